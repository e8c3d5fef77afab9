package rest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"referee/bot/words"
)

// ErrToken means that Discord does not take the bot's token.
var ErrToken = errors.New("the token in DISCORD_TOKEN (or DISCORD_TOKEN_FILE) was refused by Discord. " +
	"Get a new one at https://discord.com/developers/applications: your application, Bot, Reset Token")

// Discord's error codes that the bot acts on.
const (
	UnknownMessage      = 10008
	UnknownInteraction  = 10062
	AlreadyAcknowledged = 40060
	UploadsLimited      = 400001
	unauthorized        = 40001
	unknownWebhook      = 10015
	deadToken           = 50027
	dailyCreateLimit    = 30034
)

// plainCauses are the refusals that a member can make sense of.
var plainCauses = map[int]string{
	UnknownMessage: "the message has been deleted",
	UploadsLimited: "this reply needs a file, and Discord has limited file uploads in this server",
	50083:          "the thread is archived",
	160005:         "the thread is locked",
	200000:         "the server's AutoMod blocked the message",
	200001:         "the server's AutoMod blocked the message",
}

// meanings are those of other refusals, for the host.
var meanings = map[int]string{
	deadToken:           "the interaction's 15 minutes are over",
	unknownWebhook:      "the interaction was never acknowledged, or its 15 minutes are over",
	30032:               "the application has as many commands as Discord allows",
	30046:               "the message is over an hour old, and has been edited too often",
	50001:               "the bot has no access",
	50035:               "Discord finds the request not valid",
	UnknownInteraction:  "the interaction was over 3 s old, as one that is replayed after a lost connection can be",
	AlreadyAcknowledged: "it had been answered already: it was delivered twice, or a second copy of the bot runs with this token",
	dailyCreateLimit:    "the day's 200 new commands have been created",
}

// An Error is a refusal by Discord.
type Error struct {
	Status, Code int
	RetryAfter   time.Duration
	message      string
	// fields are those that Discord found not valid, each as its path and a code.
	fields []string
}

// IsOfToken reports whether a request as the bot was refused for its token.
func (e Error) IsOfToken() bool { return e.Status == http.StatusUnauthorized || e.Code == unauthorized }

// PlainCause says why in words for a member, or is "" if the cause is nothing that they could see or mend.
func (e Error) PlainCause() string { return plainCauses[e.Code] }

// LeavesAnotherTry reports whether Discord refused what was sent, and may yet take some other answer to the interaction.
func (e Error) LeavesAnotherTry() bool {
	ended := slices.Contains([]int{UnknownInteraction, AlreadyAcknowledged, unknownWebhook, deadToken}, e.Code)
	return !ended && (e.PlainCause() != "" || e.Status == http.StatusBadRequest || e.Status == http.StatusRequestEntityTooLarge)
}

func (e Error) Error() string {
	text := fmt.Sprintf("HTTP %d %s", e.Status, http.StatusText(e.Status))
	if e.Code != 0 {
		text += fmt.Sprintf(", Discord error %d", e.Code)
	}
	if e.fields != nil {
		text += ": " + words.Shorten(strings.Join(e.fields, ", "), 500)
	}
	if meaning := cmp.Or(e.PlainCause(), meanings[e.Code], e.message); meaning != "" {
		return meaning + " (" + text + ")"
	}
	return text
}

// faultyFields walks the "errors" of a refusal. It leaves out their messages, which can quote a member's text.
func faultyFields(path string, node json.RawMessage) (fields []string) {
	var children map[string]json.RawMessage
	_ = json.Unmarshal(node, &children) // anything else names no field
	for _, key := range slices.Sorted(maps.Keys(children)) {
		if key != "_errors" {
			fields = append(fields, faultyFields(path+"."+key, children[key])...)
			continue
		}
		var faults []struct{ Code string }
		_ = json.Unmarshal(children[key], &faults)
		for _, fault := range faults {
			fields = append(fields, strings.TrimLeft(path+" "+fault.Code, ". "))
		}
	}
	return fields
}

// Refusal returns Discord's refusal in err, or the zero one.
func Refusal(err error) Error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return *refusal
	}
	return Error{}
}

// WithoutURL drops the address, and any token in it, from an error of the HTTP client.
func WithoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
