// Package records reads tables of matches: CSV and its kin, and JSON. Columns are found by
// their names, so nothing is guessed from a row's shape. Package line reads a cell's words.
package records

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
	"referee/bot/words"
	"referee/solver/league"
)

// Read returns the matches of a text's tables, and the text with their lines left blank.
// A row that it cannot read is an [entry.Unread]. Its error is an [*entry.Error], or that of ctx.
func Read(ctx context.Context, text string) (entries []entry.Entry, rest string, err error) {
	if isJSON(text) {
		entries, err = readJSON(ctx, text)
		return entries, "", err
	}
	return readCSV(ctx, text)
}

// A record is one row, or one object of JSON.
type record struct {
	where   entry.Where
	text    string
	columns *columns
	cells   []string
	// under names the part whose key a match of JSON stands under.
	under string
}

func (r record) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// readTable makes an entry of each record. What a score or a stage means depends on the table's other rows.
func readTable(ctx context.Context, table []record) ([]entry.Entry, error) {
	if err := checkForScores(table); err != nil {
		return nil, err
	}
	var style line.Style
	for _, r := range table {
		for _, column := range r.columns.scores {
			style.See(r.cell(column))
		}
	}
	outside := outsideTheLeague(table)
	entries := make([]entry.Entry, len(table))
	for i, r := range table {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		entries[i] = r.read(style, outside[i])
	}
	return entries, nil
}

func (r record) read(style line.Style, isKnockOut bool) entry.Entry {
	c := r.columns
	e := entry.Entry{
		Kind: entry.Match, Where: r.where, Text: r.text, InCells: true, Part: r.part(),
		Home: entry.Tidy(r.cell(c.home)), Away: entry.Tidy(r.cell(c.away)),
	}
	line.LeaveOutPlaceholders(&e)
	switch {
	case e.LeftOut != entry.Counts:
	case slices.ContainsFunc(r.cells, func(cell string) bool { return strings.EqualFold(cell, "bye") }):
		e.LeftOut = entry.Bye
	case e.Home == "" && e.Away == "":
		e.Kind = entry.Heading
	case isKnockOut:
		e.LeftOut = entry.KnockOut
	case len(r.cells) > len(c.keys):
		e.Cause = "has more cells than the header. A name that holds the separator needs quotation marks."
	case e.Home == "" || e.Away == "":
		e.Cause = "lacks a team."
	default:
		r.readResult(&e, style)
	}
	if e.Cause != "" {
		e.Kind = entry.Unread
	}
	return e
}

func (r record) part() string {
	labels := []string{r.under}
	for _, column := range r.columns.parts {
		labels = append(labels, r.cell(column))
	}
	for _, column := range r.columns.stages {
		if text := r.cell(column); r.columns.group < 0 && token.NamesGroup(text) {
			labels = append(labels, text)
		}
	}
	return entry.PartName(labels...)
}

// readResult goes by the status, and then by the goals, or else a score or the winner.
func (r record) readResult(e *entry.Entry, style line.Style) {
	c := r.columns
	status := line.ReadStatus(r.cell(c.status))
	home, away := r.cell(c.homeGoals), r.cell(c.awayGoals)
	switch {
	case isNo(r.cell(c.played)):
		return
	case status.VoidsScore():
	case c.homeGoals >= 0 && c.awayGoals >= 0 && (!isBlank(home) || !isBlank(away)):
		var ok bool
		if e.Outcome, ok = readGoals(asText(home), asText(away)); !ok {
			e.Cause = fmt.Sprintf("gives the goals as %s and %s. Give a whole number for each side, or neither for a match to come.", words.Quote(home), words.Quote(away))
		}
	default:
		r.readScoreOrWinner(e, style)
	}
	if text := r.cell(c.status); status == (line.Status{}) && e.Played && line.MayAffectResult(text, e.Outcome) {
		e.Cause = "has the status " + words.Quote(text) + ", so its score may not be the result."
	}
	status.Apply(e)
}

func (r record) readScoreOrWinner(e *entry.Entry, style line.Style) {
	unread := ""
	for _, column := range append(slices.Clip(r.columns.scores), r.columns.winner) {
		text := asText(r.cell(column))
		if isBlank(text) {
			continue
		}
		if readWinner(e, text) || line.ReadScore(e, text, style) {
			return
		}
		unread = cmp.Or(unread, text)
	}
	if unread != "" {
		e.Cause = "has " + words.Quote(unread) + ", which is not a score such as 2-1, nor one of the teams. Leave it empty for a match to come, " +
			"and check that the spreadsheet has not made a date or a time of it."
	}
}

// asText takes off the marks with which spreadsheets keep a cell as text.
func asText(cell string) string { return strings.Trim(cell, `'="`) }

// isBlank reports whether a cell says only that there is no result yet.
func isBlank(text string) bool {
	switch token.ColumnKey(text) {
	case "":
		return !strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsFunc(text, unicode.IsNumber)
	case "v", "vs", "na", "nan", "null", "none", "tba", "tbc", "tbd", "p", "pp", "aa":
		return true
	}
	return false
}

func isNo(cell string) bool {
	return slices.Contains([]string{"false", "no", "n", "0"}, strings.ToLower(cell))
}

func isYes(cell string) bool {
	return slices.Contains([]string{"true", "yes", "y", "x", "1"}, strings.ToLower(cell))
}

var resultWords = map[string]league.Result{
	"h": league.Home, "home": league.Home, "hometeam": league.Home, "homewin": league.Home,
	"a": league.Away, "away": league.Away, "awayteam": league.Away, "awaywin": league.Away,
	"d": league.Draw, "x": league.Draw, "draw": league.Draw, "drawn": league.Draw, "tie": league.Draw, "tied": league.Draw, "noresult": league.Draw,
}

func readWinner(e *entry.Entry, text string) bool {
	result, found := resultWords[token.ColumnKey(text)]
	switch entry.Key(entry.Tidy(text)) {
	case entry.Key(e.Home):
		result, found = league.Home, true
	case entry.Key(e.Away):
		result, found = league.Away, true
	}
	if found {
		e.Outcome = entry.Outcome{Played: true, Result: result}
	}
	return found
}

// checkForScores refuses a table with no column of results, if its results seem to stand in some other. They would all be read as still to play.
func checkForScores(table []record) error {
	if slices.ContainsFunc(table, func(r record) bool { return r.columns.hasResults() }) {
		return nil
	}
	type contents struct{ cells, scores, numbers int }
	unread := map[string]contents{}
	for _, r := range table {
		for _, column := range r.columns.others {
			name, text := r.columns.names[column], asText(r.cell(column))
			if isBlank(text) {
				continue
			}
			c := unread[name]
			c.cells++
			if _, isNumber := readGoals(text, text); isNumber {
				c.numbers++
			} else if line.IsScoreAlone(text) {
				c.scores++
			}
			unread[name] = c
		}
	}
	var numeric []string
	for _, name := range slices.Sorted(maps.Keys(unread)) {
		switch c := unread[name]; c.cells {
		case c.scores:
			return table[0].where.Refuse("the column %s holds scores, under a name that I don't know. Name it Score.", words.Quote(name))
		case c.numbers:
			numeric = append(numeric, name)
		}
	}
	if len(numeric) > 1 {
		return table[0].where.Refuse("no column is named as a score, and %s hold only numbers. Name the goals home_score and away_score, or add an empty Score column.",
			words.QuoteSome(numeric, 4, "and"))
	}
	return nil
}
