package season

import (
	"slices"
	"strings"
	"unicode/utf8"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/paste"
	"referee/bot/words"
	"referee/solver/league"
)

// A builder makes a season of entries.
type builder struct {
	*Season
	report Report
	// teams maps the key of each spelling to its team.
	teams map[string]int
}

func (b *builder) build(document paste.Document) error {
	b.report.Part, b.report.Notes = strings.Clone(document.Part), document.Notes
	entries := document.Entries
	if err := b.addTeams(entries); err != nil {
		return err
	}
	leftOut := map[entry.Reason]int{}
	for _, e := range entries {
		if e.IsSkipped() || e.LeftOut != entry.Counts {
			b.report.Skipped = append(b.report.Skipped, strings.Clone(e.Text))
			leftOut[e.LeftOut]++
		} else if err := b.add(e); err != nil {
			return err
		}
	}
	b.noteLeftOut(leftOut)
	if len(b.Ranked()) < 2 {
		return b.noLeague()
	}
	b.dropEmptyTable()
	b.settleListed()
	return nil
}

// addTeams adds the ranked teams, and then the outsiders. It leaves out the matches between two of those.
func (b *builder) addTeams(entries []entry.Entry) error {
	isOutsider := map[string]bool{}
	for _, e := range entries {
		if e.Kind == entry.Outsider {
			isOutsider[entry.Key(e.Home)] = true
		}
	}
	for i, e := range entries {
		switch isHomeOutside := isOutsider[entry.Key(e.Home)]; {
		case isHomeOutside && e.Counts() && isOutsider[entry.Key(e.Away)]:
			entries[i].LeftOut = entry.BetweenOutsiders
		case isHomeOutside && (e.IsRow() || e.Kind == entry.Team || e.Kind == entry.Adjustment):
			return e.Where.Refuse("%s is listed as an outsider, and so can't be ranked or have points.", words.Quote(e.Home))
		}
	}
	b.teams = map[string]int{}
	for _, outside := range []bool{false, true} {
		for _, e := range entries {
			// An outsider that no line lists is one only through its matches.
			if e.Kind == entry.Outsider && e.Text == "" {
				continue
			}
			for _, name := range e.Teams() {
				key := entry.Key(name)
				if _, isAdded := b.teams[key]; isAdded || isOutsider[key] != outside {
					continue
				}
				b.teams[key] = len(b.Teams)
				if err := b.addTeam(Team{Name: strings.Clone(name), Outsider: outside}, e.Where); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (b *builder) add(e entry.Entry) error {
	home, away := b.teams[entry.Key(e.Home)], b.teams[entry.Key(e.Away)]
	switch {
	case e.Kind == entry.Adjustment:
		return b.adjust(home, e)
	case e.IsRow():
		return b.addRow(home, e)
	case e.Kind == entry.Match:
		return b.addMatch(league.Fixture{Home: home, Away: away}, e)
	}
	return nil
}

func (s *Season) addTeam(t Team, where entry.Where) error {
	switch {
	case len(s.Teams) == league.MaxTeams:
		return entry.TooManyTeams(t.Name, where)
	case utf8.RuneCountInString(t.Name) > entry.LongestName:
		return where.Refuse("a name passes the limit of %d characters.", entry.LongestName)
	}
	s.Teams = append(s.Teams, t)
	return nil
}

func (s *Season) adjust(team int, e entry.Entry) error {
	if s.Teams[team].Outsider {
		return e.Where.Refuse("%s is an outsider, and has no points here.", s.quote(team))
	}
	s.Teams[team].Adjustment += *e.Row.Points
	return checkPoints(s.Teams[team].Adjustment, e.Where)
}

func checkPoints(points int, where entry.Where) error {
	if max(points, -points) > maxPoints {
		return where.Refuse("the points pass the limit of %s.", words.Number(maxPoints))
	}
	return nil
}

func (b *builder) addRow(team int, e entry.Entry) error {
	t, row := &b.Teams[team], *e.Row
	if row.Points == nil {
		if *row.Drawn > 0 && !b.System.HasDraws() {
			return e.Where.Refuse("%s has draws, but the %s system has none. Under 2-1-0 a draw is half a win.", words.Quote(t.Name), b.System.Name())
		}
		row.Points = new(earned(b.System, row))
	}
	if t.Row != nil {
		isSame := *t.Row.Points == *row.Points && (t.Row.Played == nil || row.Played == nil || *t.Row.Played == *row.Played)
		if !isSame {
			return e.Where.Refuse("%s has a second row, with other figures. Give one table, or put a heading such as Group A over each. "+
				"A bonus is written with its sign: Ants +3.", words.Quote(t.Name))
		}
		if t.Row.Played != nil {
			return nil
		}
	}
	t.Row = &row
	if row.Played != nil && *row.Played > maxMatches {
		return e.Where.Refuse("the row passes the limit of 2,000 matches.")
	}
	return checkPoints(*row.Points, e.Where)
}

// addMatch appends a result, or a match to come.
func (s *Season) addMatch(f league.Fixture, e entry.Entry) error {
	if err := s.checkPair(f, e.Where); err != nil {
		return err
	}
	switch {
	case len(s.Results)+len(s.Fixtures) == maxMatches:
		return e.Where.Refuse("the season passes the limit of 2,000 matches.")
	case !e.Played:
		s.Fixtures = append(s.Fixtures, f)
	default:
		if err := s.checkDraw(e); err != nil {
			return err
		}
		s.Results = append(s.Results, Result{league.Match{Fixture: f, Result: e.Result, Goals: e.Goals}, e.Added})
	}
	return nil
}

func (s *Season) checkPair(f league.Fixture, where entry.Where) error {
	if f.Home == f.Away {
		return where.Refuse("%s can't play itself.", s.quote(f.Home))
	}
	if s.Teams[f.Home].Outsider && s.Teams[f.Away].Outsider {
		return where.Refuse("%s are both outsiders, so their match changes nothing here.", s.both(f))
	}
	return nil
}

func (s *Season) checkDraw(e entry.Entry) error {
	if e.Result == league.Draw && !s.System.HasDraws() {
		return e.Where.Refuse("the match is drawn, but the %s system has no draws.", s.System.Name())
	}
	return nil
}

func (b *builder) noteLeftOut(counts map[entry.Reason]int) {
	var kinds []string
	for reason, thing := range []string{
		entry.Bye: "bye", entry.Placeholder: "undecided match", entry.KnockOut: "play-off or knock-out match", entry.Cancelled: "cancelled match",
		entry.BetweenOutsiders: "outsiders' match",
	} {
		if n := counts[entry.Reason(reason)]; n > 0 && thing != "" {
			kinds = append(kinds, words.Count(n, thing))
		}
	}
	if kinds != nil {
		b.report.Notes = append(b.report.Notes, "Left out "+words.Series(kinds, "and")+".")
	}
}

func (b *builder) noLeague() error {
	cause := strings.Join(append([]string{"It has no league of two or more teams."}, b.report.Notes...), " ")
	return entry.Refuse("", "%s %s A table of matches needs headers such as Home, Score, Away. %s", cause, line.Shapes, line.ShortForm)
}

// dropEmptyTable takes "Ants 0" for every team as a list of names, since it stands for no results.
func (b *builder) dropEmptyTable() {
	isEmpty := func(t Team) bool {
		return t.Row == nil || *t.Row.Points == 0 && (t.Row.Played == nil || *t.Row.Played == 0)
	}
	if slices.ContainsFunc(b.Teams, func(t Team) bool { return !isEmpty(t) }) {
		return
	}
	for team := range b.Teams {
		b.Teams[team].Row = nil
	}
}
