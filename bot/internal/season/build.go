package season

import (
	"context"
	"slices"
	"strings"

	"referee/bot/internal/season/names"
	"referee/bot/internal/season/syntax"
	"referee/bot/internal/words"
	"referee/solver/league"
)

// A builder makes a season of entries.
type builder struct {
	*Season
	report Report
	// teams maps the key of each spelling to its team.
	teams map[string]int
	// sameAs maps the key of "Ants FC" to that of "Ants", where they are one team.
	sameAs map[string]string
}

func (b *builder) build(ctx context.Context, entries []syntax.Entry) error {
	b.teams = map[string]int{}
	b.joinClubNames(entries)
	leftOut := map[syntax.Reason]int{}
	for _, e := range entries {
		if e.Kind <= syntax.Remark || e.LeftOut != syntax.Counts {
			b.report.Skipped = append(b.report.Skipped, e.Text)
			leftOut[e.LeftOut]++
		}
		if err := b.add(e); err != nil {
			return err
		}
	}
	b.noteLeftOut(leftOut)
	if len(b.Teams) < 2 {
		return b.noLeague()
	}
	if err := b.checkHeadings(ctx, entries); err != nil {
		return err
	}
	b.dropEmptyTable()
	return nil
}

func (b *builder) add(e syntax.Entry) error {
	if e.Kind <= syntax.Remark || e.LeftOut != syntax.Counts && e.LeftOut != syntax.Bye {
		return nil
	}
	home, err := b.team(e.Home, e.Where)
	switch {
	case err != nil || e.Kind == syntax.Team || e.LeftOut == syntax.Bye:
		return err
	case e.Kind == syntax.Adjustment:
		return b.adjust(home, e)
	case e.Kind == syntax.Standing:
		return b.addRow(home, e)
	}
	away, err := b.team(e.Away, e.Where)
	if err != nil {
		return err
	}
	return b.addMatch(league.Fixture{Home: home, Away: away}, e)
}

func (b *builder) team(name string, where syntax.Where) (int, error) {
	key := names.Key(name)
	if bare, ok := b.sameAs[key]; ok {
		key = bare
	}
	if team, known := b.teams[key]; known {
		if t := &b.Teams[team]; t.Name == name+"." { // it ended a sentence
			t.Name = name
		}
		return team, nil
	}
	b.teams[key] = len(b.Teams)
	return len(b.Teams), b.addTeam(name, where)
}

func (s *Season) addTeam(name string, where syntax.Where) error {
	if len(s.Teams) == league.MaxTeams {
		return where.Refuse("%s passes the limit of %d teams. Is a name spelt in more than one way?", words.Quote(name), league.MaxTeams)
	}
	s.Teams = append(s.Teams, Team{Name: name})
	return nil
}

func (s *Season) adjust(team int, e syntax.Entry) error {
	s.Teams[team].Adjustment += *e.Row.Points
	return checkPoints(s.Teams[team].Adjustment, e.Where)
}

func checkPoints(points int, where syntax.Where) error {
	if max(points, -points) > mostPoints {
		return where.Refuse("the points pass the limit of %s.", words.Number(mostPoints))
	}
	return nil
}

func (b *builder) addRow(team int, e syntax.Entry) error {
	t, row := &b.Teams[team], *e.Row
	if row.Points == nil {
		if *row.Drawn > 0 && b.System == league.NoDraws {
			return e.Where.Refuse("the row has draws, but the 1-0 system has none.")
		}
		row.Points = new(b.earned(row))
	}
	if t.Row != nil {
		if t.Row.Played != nil || row.Played != nil {
			return e.Where.Refuse("%s has a second row. Give one table, or put a heading such as Group A over each.", words.Quote(t.Name))
		}
		if warning := words.Quote(t.Name) + " has points on more than one line, and they were added up."; !slices.Contains(b.report.Warnings, warning) {
			b.report.Warnings = append(b.report.Warnings, warning)
		}
		row = Row{Points: new(*t.Row.Points + *row.Points)}
	}
	t.Row = &row
	if row.Played != nil && *row.Played > mostMatches {
		return e.Where.Refuse("the row passes the limit of 2,000 matches.")
	}
	return checkPoints(*row.Points, e.Where)
}

// earned is the points for a row's wins and draws, which must be known.
func (s *Season) earned(row Row) int { return *row.Won*int(s.System) + *row.Drawn }

// addMatch appends a result, or a match to come.
func (s *Season) addMatch(f league.Fixture, e syntax.Entry) error {
	if err := s.checkPair(f, e.Where); err != nil {
		return err
	}
	switch {
	case len(s.Results)+len(s.Fixtures) == mostMatches:
		return e.Where.Refuse("the season passes the limit of 2,000 matches.")
	case !e.Played:
		s.Fixtures, s.Listed = append(s.Fixtures, f), true
	default:
		if err := s.checkDraw(e); err != nil {
			return err
		}
		s.Results = append(s.Results, Result{league.Match{Fixture: f, Result: e.Result, Goals: e.Goals}, e.Added})
	}
	return nil
}

func (s *Season) checkPair(f league.Fixture, where syntax.Where) error {
	if f.Home == f.Away {
		return where.Refuse("%s can't play itself.", s.quote(f.Home))
	}
	return nil
}

func (s *Season) checkDraw(e syntax.Entry) error {
	if e.Result == league.Draw && s.System == league.NoDraws {
		return e.Where.Refuse("the match is drawn, but the 1-0 system has no draws.")
	}
	return nil
}

func (b *builder) noteLeftOut(counts map[syntax.Reason]int) {
	var kinds []string
	for reason, thing := range []string{
		syntax.Bye: "bye", syntax.Placeholder: "undecided match", syntax.KnockOut: "play-off or knock-out match", syntax.Cancelled: "cancelled match",
	} {
		if n := counts[syntax.Reason(reason)]; n > 0 && thing != "" {
			kinds = append(kinds, words.Count(n, thing))
		}
	}
	if kinds != nil {
		b.report.Notes = append(b.report.Notes, "Left out "+words.Series(kinds, "and")+".")
	}
}

func (b *builder) noLeague() error {
	cause := strings.Join(append([]string{"It has no league of two or more teams."}, b.report.Notes...), " ")
	return refuse("", "%s %s A table of matches needs headers such as Home, Score, Away, and a list of names can start with Teams:", cause, syntax.Forms)
}

// checkHeadings refuses a line that was taken for a heading, yet names a team: it may be a result in a shape that is not known.
func (s *Season) checkHeadings(ctx context.Context, entries []syntax.Entry) error {
	var teams []string
	for _, t := range s.Teams {
		teams = append(teams, names.WithoutClubWord(names.Loose(t.Name)))
	}
	for _, e := range entries {
		if e.Kind != syntax.Heading || ctx.Err() != nil {
			continue
		}
		heading := names.Loose(e.Text)
		if slices.ContainsFunc(teams, func(team string) bool { return names.HasWords(heading, team) }) {
			return e.Where.Refuse("%s names a team, but is not a result, a match to come or points. %s Start a remark with #, and a list of names with Teams:",
				words.Quote(e.Text), syntax.Forms)
		}
	}
	return ctx.Err()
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
