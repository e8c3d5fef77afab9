package line

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// decidedBy matches what follows "Winner" or "Loser" in a draw that has not been made.
var decidedBy = regexp.MustCompile(`^(?:of |match|game|group|pool|semi|quarter|play|[sq]f|\d|[a-l]$)`)

// isNumberedSlot matches the winner or the loser of a match with a number: W49.
var isNumberedSlot = regexp.MustCompile(`^[wl]\d\d+$`).MatchString

// placeholder says whether a name only stands in for a team.
func placeholder(name string) entry.Reason {
	if name == "" || len(name) > token.LongestFigure || strings.IndexByte("bBfFnNtTwWlLrR?(", name[0]) < 0 {
		return entry.Counts
	}
	name = token.PlainSpelling(name)
	first, rest, _ := strings.Cut(strings.Replace(name, " up ", "-up ", 1), " ")
	if token.ClassOf(strings.ReplaceAll(strings.Trim(name, "()"), " ", "-"))&token.ByeWord != 0 {
		return entry.Bye
	}
	switch first {
	case "tba", "tbc", "tbd", "?", "??", "???":
		return entry.Placeholder
	case "to":
		if slices.Contains([]string{"be announced", "be confirmed", "be decided", "be determined"}, rest) {
			return entry.Placeholder
		}
	case "winner", "winners", "loser", "losers", "runner-up", "runners-up":
		if decidedBy.MatchString(rest) {
			return entry.Placeholder
		}
	}
	if isNumberedSlot(name) {
		return entry.Placeholder
	}
	return entry.Counts
}

// LeaveOutPlaceholders marks a match that lacks a real team.
func LeaveOutPlaceholders(e *entry.Entry) { leaveOutPlaceholders(e, [2]bool{}) }

// leaveOutPlaceholders takes a name that is quoted or listed as real, whatever it says.
func leaveOutPlaceholders(e *entry.Entry, isReal [2]bool) {
	var reasons [2]entry.Reason
	for side, name := range [2]string{e.Home, e.Away} {
		if !isReal[side] {
			reasons[side] = placeholder(name)
		}
	}
	if reasons[0] == entry.Bye {
		e.Home, e.Away = e.Away, e.Home
	}
	e.LeftOut = cmp.Or(max(reasons[0], reasons[1]), e.LeftOut)
	if min(reasons[0], reasons[1]) != entry.Counts {
		e.LeftOut = entry.Placeholder
	}
}

// IsPlainName reports whether a name can stand on a line of a paste without quotation marks, whatever stands round it.
func IsPlainName(name string) bool {
	const maxWords = 4
	parts := strings.Split(name, " ")
	for _, part := range parts {
		t := token.Classify(part)
		hasMeaning := t.Kind != token.Word || t.Class&^(token.AndWord|token.ResultWord|token.SentenceWord|token.EndsPair) != 0
		if hasMeaning || strings.TrimFunc(part, unicode.IsLetter) != "" {
			return false
		}
	}
	return len(parts) <= maxWords && placeholder(name) == entry.Counts && token.RoleOf(parts[0]) == token.NoRole
}
