package token

import (
	"strings"
	"unicode"
)

// A Role is what a column holds.
type Role uint8

// The roles.
const (
	NoRole Role = iota

	PartColumn
	PlaceColumn
	TeamColumn
	PlayedColumn
	WonColumn
	DrawnColumn
	LostColumn
	ForColumn
	AgainstColumn
	RecordColumn // won, lost and tied, as 9-3-1
	GoalsColumn  // for and against, as 31:12
	DifferenceColumn
	PointsColumn
	FormColumn
)

// columnNames are as [ColumnKey] leaves them. They serve a table's header and a row in words alike.
var columnNames = map[Role]string{
	PartColumn:       "group pool div division conf conference tier season",
	PlaceColumn:      "# pos position rank rk place currentposition leagueposition",
	TeamColumn:       "team teams tm club clubs player name squad teamname",
	PlayedColumn:     "p pl pld mp gp m played matches games gamesplayed matchesplayed",
	WonColumn:        "w won win wins gameswon matcheswon",
	DrawnColumn:      "d t drawn draw draws tied ties gamesdrawn matchesdrawn gamestied",
	LostColumn:       "l lost loss losses gameslost matcheslost",
	ForColumn:        "f gf pf for goalsfor scored goalsscored pointsfor",
	AgainstColumn:    "a ga pa against goalsagainst conceded goalsconceded pointsagainst",
	RecordColumn:     "wl wlt record rec overall",
	GoalsColumn:      "goals fa gfga",
	DifferenceColumn: "gd +- ± df diff dif pd goaldifference goaldiff pointsdifference",
	PointsColumn:     "pts points point pt pnts totalpoints currentpoints",
	FormColumn: "form last5 last6 last10 qualification notes currentform recentform ppg pointspergame maxpoints maximumpoints maxpts " +
		"gamesleft matchesleft gamesremaining matchesremaining remaininggames",
}

var roles = func() map[string]Role {
	all := map[string]Role{}
	for r, list := range columnNames {
		for name := range strings.FieldsSeq(list) {
			all[name] = r
		}
	}
	return all
}()

// ColumnKey is a column's name in small letters and digits.
func ColumnKey(name string) string {
	const longest = 40
	name = strings.TrimSpace(name)
	switch {
	case len(name) > longest:
		return ""
	case name == "#", name == "±":
		return name
	case name == "+/-", name == "+/−":
		return "+-"
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// RoleOf looks up a column's name, however it is written.
func RoleOf(name string) Role { return roles[ColumnKey(name)] }

// RoleOfKey looks up what [ColumnKey] has left.
func RoleOfKey(key string) Role { return roles[key] }

// IsFigure reports whether the column holds one of a row's figures.
func (r Role) IsFigure() bool { return PlayedColumn <= r && r <= PointsColumn }
