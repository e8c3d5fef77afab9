package season

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/bot/internal/season/syntax"
	"referee/solver/league"
)

// Text writes the season as a season.txt, which [Read] gives back as it is. It
// fails with an [*Error] if that would be too long to read.
//
// Seasons are stored in this form, so what it has ever written must stay readable.
func (s *Season) Text() (string, error) {
	names := s.Names()
	for team, name := range names {
		names[team] = quoted(name)
	}
	var results, added, fixtures []string
	for _, r := range s.Results {
		line := resultLine(names[r.Home], names[r.Away], r)
		if r.Added {
			added = append(added, line)
		} else {
			results = append(results, line)
		}
	}
	if added != nil {
		added = slices.Insert(added, 0, syntax.AddedLine)
	}
	for _, f := range s.Fixtures {
		fixtures = append(fixtures, names[f.Home]+" v "+names[f.Away])
	}
	var text strings.Builder
	for _, lines := range [][]string{s.settingLines(), {"Teams: " + strings.Join(names, ", ")}, s.adjustmentLines(names), s.tableLines(names), results, added, fixtures} {
		if lines != nil {
			text.WriteString(strings.Join(lines, "\n") + "\n\n")
		}
	}
	if text.Len() > MostBytes {
		return "", refuse("", "The season would be over the limit of 1 MB as a file.")
	}
	return strings.TrimSuffix(text.String(), "\n"), nil
}

func quoted(name string) string {
	if syntax.IsPlainName(name) {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

func resultLine(home, away string, r Result) string {
	if r.Goals != nil {
		return fmt.Sprintf("%s %d-%d %s", home, r.Goals[0], r.Goals[1], away)
	}
	return home + []string{league.Home: " beat ", league.Draw: " drew with ", league.Away: " lost to "}[r.Result] + away
}

func keyOf[V comparable](choices map[string]V, value V) string {
	for key, v := range choices {
		if v == value {
			return key
		}
	}
	return ""
}

func (s *Season) settingLines() []string {
	lines := []string{syntax.FormatLine}
	write := func(name, value string, isSet bool) {
		if isSet {
			lines = append(lines, name+": "+value)
		}
	}
	write("system", keyOf(Systems, s.System), true)
	write("legs", strconv.Itoa(s.Legs), s.Legs > 0)
	write("schedule", "listed", s.Listed)
	write("tiebreak", keyOf(Tiebreaks, s.Tiebreak), s.Tiebreak != league.EitherTiebreak)
	write("top", strconv.Itoa(s.Top), s.Top > 0)
	write("bottom", strconv.Itoa(s.Bottom), s.Bottom > 0)
	write("team", quoted(s.Team), s.Team != "")
	write("editors", s.Editors, s.Editors != "")
	return lines
}

func (s *Season) adjustmentLines(names []string) (lines []string) {
	for team, t := range s.Teams {
		if t.Adjustment != 0 {
			lines = append(lines, fmt.Sprintf("%s %+d", names[team], t.Adjustment))
		}
	}
	return lines
}

// tableLines has the columns that any row has, and a dash for a figure that is not known.
func (s *Season) tableLines(names []string) []string {
	if !s.hasTable() {
		return nil
	}
	header := []string{"P", "W", "D", "L", "GF", "GA", "GD", "Pts"}
	figures := func(r *Row) []*int {
		return []*int{r.Played, r.Won, r.Drawn, r.Lost, r.GoalsFor, r.GoalsAgainst, r.GoalDifference, r.Points}
	}
	used := make([]bool, len(header))
	for _, t := range s.Teams {
		if t.Row == nil {
			continue
		}
		used[0] = used[0] || *t.Row.Points < 0 // or the row would read as a deduction
		for i, figure := range figures(t.Row) {
			used[i] = used[i] || figure != nil
		}
	}
	line := func(name string, cell func(column int) string) string {
		for i := range header {
			if used[i] {
				name += " " + cell(i)
			}
		}
		return name
	}
	lines := []string{line("Team", func(i int) string { return header[i] })}
	for team, t := range s.Teams {
		if t.Row == nil {
			continue
		}
		lines = append(lines, line(names[team], func(i int) string {
			if figure := figures(t.Row)[i]; figure != nil {
				return strconv.Itoa(*figure)
			}
			return "-"
		}))
	}
	return lines
}
