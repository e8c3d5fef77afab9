package paste

import (
	"strings"
	"unicode"
)

// A role is what a column holds.
type role uint8

// The roles.
const (
	noRole role = iota

	partColumn
	placeColumn
	teamColumn
	playedColumn
	wonColumn
	drawnColumn
	lostColumn
	forColumn
	againstColumn
	recordColumn // won, lost and tied, as 9-3-1
	goalsColumn  // for and against, as 31:12
	differenceColumn
	pointsColumn
	formColumn
)

// columnNames are as [ColumnKey] leaves them. They serve a table's header and a row in words alike.
var columnNames = map[role]string{
	partColumn:       "group pool div division conf conference tier season",
	placeColumn:      "# pos position rank rk place currentposition leagueposition",
	teamColumn:       "team teams tm club clubs player name squad teamname",
	playedColumn:     "p pl pld mp gp m played matches games gamesplayed matchesplayed",
	wonColumn:        "w won win wins gameswon matcheswon",
	drawnColumn:      "d t drawn draw draws tied ties gamesdrawn matchesdrawn gamestied",
	lostColumn:       "l lost loss losses gameslost matcheslost",
	forColumn:        "f gf pf for goalsfor scored goalsscored pointsfor",
	againstColumn:    "a ga pa against goalsagainst conceded goalsconceded pointsagainst",
	recordColumn:     "wl wlt record rec overall",
	goalsColumn:      "goals fa gfga",
	differenceColumn: "gd +- ± df diff dif pd goaldifference goaldiff pointsdifference",
	pointsColumn:     "pts points point pt pnts totalpoints currentpoints",
	formColumn: "form last5 last6 last10 qualification notes currentform recentform ppg pointspergame maxpoints maximumpoints maxpts " +
		"gamesleft matchesleft gamesremaining matchesremaining remaininggames",
}

var roles = func() map[string]role {
	all := map[string]role{}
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
		if unicode.IsLetter(r) || isDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// roleOf looks up a column's name, however it is written.
func roleOf(name string) role { return roles[ColumnKey(name)] }

// roleOfKey looks up what [ColumnKey] has left.
func roleOfKey(key string) role { return roles[key] }

// isFigure reports whether the column holds one of a row's figures.
func (r role) isFigure() bool { return playedColumn <= r && r <= pointsColumn }
