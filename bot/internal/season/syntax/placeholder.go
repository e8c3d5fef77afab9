package syntax

import (
	"regexp"
	"slices"
	"strings"
)

// decidedBy matches what follows "Winner" or "Loser" in a draw that has not been made.
var decidedBy = regexp.MustCompile(`^(?:of |match|game|group|pool|semi|quarter|play|[sq]f|\d|[a-l]$)`)

// placeholder says whether a name only stands in for a team.
func placeholder(name string) Reason {
	if name == "" || len(name) > longestFigure || strings.IndexByte("bBtTwWlLrR?(", name[0]) < 0 {
		return Counts
	}
	name = plainSpelling(name)
	first, rest, _ := strings.Cut(strings.Replace(name, " up ", "-up ", 1), " ")
	switch first {
	case "bye", "(bye)":
		if rest == "" {
			return Bye
		}
	case "tba", "tbc", "tbd", "?", "??", "???":
		return Placeholder
	case "to":
		if slices.Contains([]string{"be announced", "be confirmed", "be decided", "be determined"}, rest) {
			return Placeholder
		}
	case "winner", "winners", "loser", "losers", "runner-up", "runners-up":
		if decidedBy.MatchString(rest) {
			return Placeholder
		}
	}
	if len(name) > 2 && (name[0] == 'w' || name[0] == 'l') && strings.TrimFunc(name[1:], isDigit) == "" { // W49
		return Placeholder
	}
	return Counts
}

// leaveOutPlaceholders marks a match that lacks a real team. After a bye, Home is the team that has it.
func (e *Entry) leaveOutPlaceholders() {
	home, away := placeholder(e.Home), placeholder(e.Away)
	if e.Kind != Match || e.LeftOut != Counts {
		return
	}
	if home == Bye {
		e.Home, e.Away = e.Away, e.Home
	}
	e.LeftOut = max(home, away)
	if home != Counts && away != Counts {
		e.LeftOut = Placeholder
	}
}
