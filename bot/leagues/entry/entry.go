// Package entry is what a season's readers have in common: the facts that they find,
// their one kind of error, and when two spellings are one team.
package entry

import (
	"fmt"

	"referee/bot/words"
	"referee/solver/league"
)

// An Entry is one fact of a season, in any format.
type Entry struct {
	Kind Kind
	// LeftOut is why a Match does not count, if it does not.
	LeftOut Reason
	// Added marks a result that came through a form, and so is not yet in any table.
	Added bool
	// Overtime marks a result that may give the loser a point, and Postponed a match to come that was put off.
	Overtime, Postponed bool
	// InCells marks an entry whose names stand in cells, and Quoted each of Home and Away that stands in quotation marks.
	InCells bool
	Quoted  [2]bool
	// RunIn marks a match from one team's list of opponents.
	RunIn RunIn
	// Inherited means that other headings stand between the entry and the one that names its Part.
	Inherited bool

	Where Where
	// Text is the entry as it was written.
	Text string
	// Cause says why a line was not read, in words that can follow its text.
	Cause string
	// Part is the group, division or season, or "" if none is named.
	Part string
	// Home is the only name unless this is a Match.
	Home, Away string
	Outcome
	// Row has the figures of a row, or an Adjustment's points.
	Row *Row
}

// A Kind is what an entry says.
type Kind uint8

// The kinds of entry.
const (
	// A Heading is passed over, unless it names a team.
	Heading Kind = iota
	// A Remark is passed over whatever it says.
	Remark
	Match
	Standing   // a row of a league table
	Record     // Ants 9-3
	Points     // Ants 31
	Adjustment // Ants -8
	Team       // a name from a list of them
	Outsider   // a name from a list of opponents who are not ranked
	// An Unread line can be left out, if the member says so. A Garbled one never can.
	Unread
	Garbled
)

// IsSkipped reports whether the entry says nothing of the league.
func (e Entry) IsSkipped() bool { return e.Kind == Heading || e.Kind == Remark }

// IsUnread reports whether the entry is a line that was not read.
func (e Entry) IsUnread() bool { return e.Kind == Unread || e.Kind == Garbled }

// Fault is the sentence on a line that was not read.
func (e Entry) Fault() string {
	return fmt.Sprintf("At %v, %s %s", e.Where, words.Quote(e.Text), e.Cause)
}

// Counts reports whether the entry is a result or a match to come of the league.
func (e Entry) Counts() bool { return e.Kind == Match && e.LeftOut == Counts }

// IsRow reports whether the entry gives a team's figures so far.
func (e Entry) IsRow() bool { return e.Kind == Standing || e.Kind == Record || e.Kind == Points }

// Teams are the names that the entry makes teams of. After a bye, Home is the team that has it.
func (e Entry) Teams() []string {
	switch {
	case e.IsSkipped(), e.IsUnread(), e.Home == "", e.LeftOut != Counts && e.LeftOut != Bye:
		return nil
	case e.Counts():
		return []string{e.Home, e.Away}
	}
	return []string{e.Home}
}

// A Reason is why a match is left out.
type Reason uint8

// The reasons.
const (
	Counts Reason = iota
	Bye
	Placeholder
	KnockOut
	Cancelled
	BetweenOutsiders
)

// An Outcome is how a match ended. The zero one is a match to come.
type Outcome struct {
	Played bool
	Result league.Result
	// Goals is nil if the result came without them.
	Goals *[2]int
}

// Scored is the outcome of a match with these goals.
func Scored(home, away int) Outcome {
	o := Outcome{Played: true, Result: league.Draw, Goals: &[2]int{home, away}}
	if home > away {
		o.Result = league.Home
	} else if home < away {
		o.Result = league.Away
	}
	return o
}

// Reversed is the outcome with home and away swapped.
func (o Outcome) Reversed() Outcome {
	if o.Played {
		o.Result = league.Away - o.Result
	}
	if o.Goals != nil {
		o.Goals = &[2]int{o.Goals[1], o.Goals[0]}
	}
	return o
}

// A Setting is a line such as "legs: 2".
type Setting struct {
	Where       Where
	Name, Value string
}

// Where is a line's number, or if negative that of a match in JSON.
type Where int32

func (w Where) String() string {
	if w < 0 {
		return fmt.Sprint("match ", int(-w))
	}
	return fmt.Sprint("line ", int(w))
}

// OvertimeCause is why a result that went to overtime is not read, unless the system has no draws.
const OvertimeCause = "went to overtime or a shoot-out, which may change the points. To count it as a plain win, leave the mark out."

// RejectIfNamesTeam makes an [Unread] of a heading that names one of the teams. It may be a result in a shape that is not known.
func (e *Entry) RejectIfNamesTeam(teams Index) {
	if e.Kind != Heading {
		return
	}
	if found := teams.In(e.Text); found != nil {
		e.Kind = Unread
		e.Cause = "names " + words.QuoteSome(teams.Names(found), 3, "and") + ", but is no result, match to come or row."
	}
}

// Refuse is the [*Error] of a line that was not read.
func (e Entry) Refuse() error { return &Error{Cause: e.Fault(), At: []Where{e.Where}} }
