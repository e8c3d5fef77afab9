package rest

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"
)

// ErrToken means that Discord does not take the bot's token.
var ErrToken = errors.New("the token in DISCORD_TOKEN (or DISCORD_TOKEN_FILE) was refused by Discord. " +
	"Get a new one at https://discord.com/developers/applications: your application, Bot, Reset Token")

// Discord's error codes that the bot acts on.
const (
	UnknownInteraction  = 10062
	AlreadyAcknowledged = 40060
	dailyCreateLimit    = 30034
	entryPointRemoved   = 50240
)

var meanings = map[int]string{
	10008:               "the message has been deleted",
	10015:               "the interaction was never acknowledged, or its 15 minutes are over",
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
}

func (e *Error) Error() string {
	text := fmt.Sprintf("HTTP %d %s", e.Status, http.StatusText(e.Status))
	if e.Code != 0 {
		text += fmt.Sprintf(", Discord error %d", e.Code)
	}
	if meaning := cmp.Or(meanings[e.Code], e.message); meaning != "" {
		return meaning + " (" + text + ")"
	}
	return text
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
