package season

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"referee/bot/internal/words"

	"referee/solver/league"
)

// A header is looked for in so many lines at the top.
const mostTitleLines = 50

// The headers that each column may have, the most telling first, as [headerKey] leaves them.
var (
	homeHeaders      = []string{"hometeam", "hometeamname", "home", "team1"}
	awayHeaders      = []string{"awayteam", "awayteamname", "away", "team2", "visitor", "visitors"}
	homeGoalsHeaders = []string{"fthg", "homescore", "homegoals", "hometeamscore", "hg", "score1"}
	awayGoalsHeaders = []string{"ftag", "awayscore", "awaygoals", "awayteamscore", "ag", "score2"}
	scoreHeaders     = []string{"score", "finalscore", "ft", "fulltime", "result", "ftr", "res"}
)

func headerKey(cell string) string { return strings.ReplaceAll(loose(cell), " ", "") }

// A table is delimited text under a header. A column that it lacks is -1.
type table struct {
	delimiter                               rune
	titles                                  []string
	body                                    string
	header                                  []string
	home, away, homeGoals, awayGoals, score int
}

func findTable(text string) (table, bool) {
	lines := strings.SplitAfterN(text, "\n", mostTitleLines)
	for n, candidate := range lines[:min(len(lines), mostTitleLines-1)] {
		for _, delimiter := range ",;\t|" {
			t := table{delimiter: delimiter}
			cells, err := t.reader(candidate, true).Read()
			if err != nil || len(cells) < 2 || len(cells) > 1000 {
				continue
			}
			for _, cell := range cells {
				t.header = append(t.header, headerKey(cell))
			}
			if t.home, t.away = t.column(homeHeaders), t.column(awayHeaders); t.home < 0 || t.away < 0 {
				continue
			}
			t.homeGoals, t.awayGoals, t.score = t.column(homeGoalsHeaders), t.column(awayGoalsHeaders), t.column(scoreHeaders)
			if second := slices.Index(t.header[t.score+1:], "score"); t.score >= 0 && second >= 0 && t.homeGoals < 0 {
				t.homeGoals, t.awayGoals = t.score, t.score+1+second // a Score for each side
				if t.away < t.home {
					t.homeGoals, t.awayGoals = t.awayGoals, t.homeGoals
				}
			}
			t.titles, t.body = lines[:n], strings.Join(lines[n+1:], "")
			return t, true
		}
	}
	return table{}, false
}

func (t table) column(headers []string) int {
	for _, header := range headers {
		if i := slices.Index(t.header, header); i >= 0 {
			return i
		}
	}
	return -1
}

func (t table) reader(text string, lazy bool) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = t.delimiter, -1, lazy, t.delimiter != '\t'
	return r
}

func (t table) read() (entries []entry, warnings []string, err error) {
	if (t.homeGoals < 0) != (t.awayGoals < 0) && t.score < 0 {
		return nil, nil, refuse(line(len(t.titles)+1), "only one side has a column of goals. Name them home_score and away_score.")
	}
	if t.homeGoals < 0 && t.score < 0 {
		warnings = []string{"No column is headed Score, Result, FTHG or home_score, so every match was read as still to play."}
	}
	for n, title := range t.titles {
		if title = strings.Trim(title, " \n\""+string(t.delimiter)); title != "" {
			entries = append(entries, entry{kind: heading, where: line(n + 1), text: title})
		}
	}
	// Lazy quotes would let one that is never closed swallow the rest, so they are the second try.
	rows, err := t.rows(false)
	if errors.Is(err, csv.ErrBareQuote) {
		rows, err = t.rows(true)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		err = refuse(line(len(t.titles)+1+broken.StartLine), "a quotation mark is out of place or never closed.")
	}
	return append(entries, rows...), warnings, err
}

func (t table) rows(lazy bool) (entries []entry, err error) {
	for r := t.reader(t.body, lazy); ; {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return entries, nil
		} else if err != nil {
			return nil, err
		}
		n, _ := r.FieldPos(0)
		all := strings.Join(cells, " ")
		if lazy && strings.Contains(all, "\n") {
			return nil, &csv.ParseError{StartLine: n, Err: csv.ErrQuote}
		}
		if !strings.ContainsFunc(all, isWordly) {
			continue
		}
		e, err := t.entry(cells, line(len(t.titles)+1+n))
		if err != nil {
			return nil, err
		}
		if entries = append(entries, e); len(entries) > mostLines {
			return nil, refuse(e.where, "the table passes the limit of 2,000 matches.")
		}
	}
}

func (t table) entry(cells []string, where string) (entry, error) {
	cell := func(i int) string {
		if i < 0 || i >= len(cells) {
			return ""
		}
		return strings.TrimSpace(cells[i])
	}
	filled := slices.DeleteFunc(slices.Clone(cells), func(c string) bool { return strings.TrimSpace(c) == "" })
	e := entry{kind: fixture, where: where, home: cell(t.home), away: cell(t.away)}
	switch {
	case headerKey(e.home) == t.header[t.home] && headerKey(e.away) == t.header[t.away], strings.HasPrefix(cell(0), "# "):
		return entry{kind: heading, where: where}, nil
	case len(filled) == 1, e.home == "" && e.away == "":
		return entry{kind: heading, where: where, text: strings.Join(filled, " ")}, nil
	case e.home == "" || e.away == "":
		return e, refuse(where, "a team is missing.")
	case strings.TrimSpace(strings.Join(cells[min(len(cells), len(t.header)):], "")) != "":
		return e, refuse(where, "the row has more cells than the header. A name with %q in it needs quotation marks.", t.delimiter)
	}
	if t.homeGoals >= 0 && t.awayGoals >= 0 {
		return e.withGoals(cell(t.homeGoals), cell(t.awayGoals))
	}
	return e.withScore(cell(t.score))
}

// withGoals takes a score that is given as a number for each side.
func (e entry) withGoals(home, away string) (entry, error) {
	if noScore.MatchString(home) && noScore.MatchString(away) {
		return e, nil
	}
	if !cellScore.MatchString(home + "-" + away) {
		return e, refuse(e.where, "the goals are given as %s and %s. Give a whole number for each side, or neither for a match to come.",
			words.Quote(home), words.Quote(away))
	}
	return e.withScore(home + "-" + away)
}

var (
	noScore   = regexp.MustCompile(`(?i)^(?:|[-–—:? ]+|v|vs\.?|n/?a|#n/a|nan|null|none|tb[acd]|p ?- ?p|postponed)$`)
	cellScore = regexp.MustCompile(`^['=]?"?(\d{1,3})(?:[.,]0+)?\s*(?:` + dash + `|:)\s*'?(\d{1,3})(?:[.,]0+)?"?(?: ?\(\d+ ?[-–:] ?\d+\))?$`)
	letters   = map[string]league.Result{"H": league.Home, "D": league.Draw, "A": league.Away}
)

func (e entry) withScore(score string) (entry, error) {
	result, lettered := letters[strings.ToUpper(score)]
	match := cellScore.FindStringSubmatch(score)
	switch {
	case noScore.MatchString(score):
	case lettered:
		e.kind, e.result = played, result
	case match == nil || kickOff.MatchString(score):
		return e, refuse(e.where, "%s is not a score such as 2-1. Leave it empty for a match to come, "+
			"and check that the spreadsheet has not made a date or a time of it.", words.Quote(score))
	default:
		home, _ := strconv.Atoi(match[1])
		away, _ := strconv.Atoi(match[2])
		e.kind, e.result = played, resultOf(home, away)
	}
	return e, nil
}
