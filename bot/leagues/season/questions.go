package season

import (
	"fmt"
	"slices"
	"strconv"

	"referee/bot/leagues/entry"
	"referee/bot/words"
	"referee/solver/league"
)

// These are the questions about a paste that take its whole season to ask. Package paste has those that come before them.

// askAboutResults settles whether a table holds the results that stand beside it.
func (b *builder) askAboutResults(assumed entry.Assumed) error {
	lacksRow := func(r Result) bool {
		return slices.ContainsFunc([]Team{b.Teams[r.Home], b.Teams[r.Away]}, func(t Team) bool { return t.Row == nil && !t.Outsider })
	}
	if len(b.Results) == 0 || !b.HasTable() || slices.ContainsFunc(b.Results, lacksRow) {
		return nil
	}
	alone := b.withoutTable()
	makeTable, exceedTable := compareRows(b.Teams, alone.Standings())
	switch {
	case makeTable:
		b.Teams = alone.Teams
	case exceedTable, assumed[entry.New]:
	case assumed[entry.Counted]:
		b.report.Notes = append(b.report.Notes, "Took "+words.Count(len(b.Results), "result")+" as already in the table.")
		b.Results = nil
	default:
		return &entry.Error{
			Question: "Does the table hold these results?",
			Cause:    "It has a table, and " + words.Count(len(b.Results), "result") + " beside it: " + b.quoteSomeResults() + ".",
			Answers:  []entry.Answer{entry.Counted.Answer("Already in the table"), entry.New.Answer("Add them")},
		}
	}
	return nil
}

func (s *Season) quoteSomeResults() string {
	var lines []string
	for _, r := range s.Results {
		lines = append(lines, s.Describe(r))
	}
	return words.QuoteSome(lines, 3, "and")
}

func (s *Season) withoutTable() *Season {
	alone := *s
	alone.Teams = slices.Clone(s.Teams)
	for team := range alone.Teams {
		alone.Teams[team].Row = nil
	}
	return &alone
}

// compareRows holds a table against the standings of the results alone. Those make it if every figure agrees, and exceed it if a team has more of some kind.
func compareRows(teams []Team, ofResults []Row) (makeTable, exceedTable bool) {
	makeTable = true
	for team, t := range teams {
		if t.Row == nil {
			continue
		}
		own := ofResults[team]
		makeTable = makeTable && *t.Row.Points == *own.Points-t.Adjustment
		for _, pair := range [][2]*int{{t.Row.Played, own.Played}, {t.Row.Won, own.Won}, {t.Row.Drawn, own.Drawn}, {t.Row.Lost, own.Lost}} {
			if inTable := pair[0]; inTable != nil {
				makeTable, exceedTable = makeTable && *inTable == *pair[1], exceedTable || *inTable < *pair[1]
			}
		}
	}
	return makeTable, exceedTable
}

// askAboutSystem is for a table whose points come about in some other way. With no match to come nothing rests on
// that yet, and a system that fits is taken for the results that may be added, unless the member has named one.
func (b *builder) askAboutSystem(isGiven bool) error {
	if b.fits(b.System) {
		return nil
	}
	others := slices.DeleteFunc(league.Systems(), func(system league.System) bool { return !b.fits(system) })
	if schedule, _ := b.Schedule(); schedule.Count() == 0 && len(b.Results) == 0 {
		if len(others) > 0 && !isGiven {
			b.System = others[0]
			b.report.Notes = append(b.report.Notes, "The table's points are those of "+b.System.Name()+".")
		}
		return nil
	}
	if len(others) == 0 {
		return entry.Refuse("system", "%s Bonus and overtime points are not modelled.", b.misfit())
	}
	name := others[0].Name()
	return &entry.Error{
		Question: "Is it another scoring system?", Cause: b.misfit() + " They fit " + name + ".",
		Answers: []entry.Answer{{Label: "Use " + name, Option: "system", Value: name}},
	}
}

func (s *Season) misfit() string {
	return "The table's points are not those of " + s.System.Name() + ", so more matches would be counted wrongly."
}

// fits reports whether most rows' points are what the system gives, which allows for a few deductions.
func (s *Season) fits(system league.System) bool {
	rows, misfits := 0, 0
	for _, t := range s.Teams {
		if t.Row == nil || t.Row.Won == nil || *t.Row.Won == 0 {
			continue
		}
		rows++
		if *t.Row.Points != earned(system, *t.Row) {
			misfits++
		}
	}
	return 2*misfits <= rows
}

// earned is the points for a row's wins and draws, which must be known.
func earned(system league.System, row Row) int {
	draw, _ := system.Points(league.Draw)
	return *row.Won*system.Win() + *row.Drawn*draw
}

// askAboutLegs is for a list of matches to come that still holds one whose result stands below it.
func (b *builder) askAboutLegs(entries []entry.Entry) error {
	if b.Legs > 0 {
		return nil
	}
	pair, where := b.repeatedMatch(entries)
	if where == 0 {
		return nil
	}
	question := &entry.Error{Cause: fmt.Sprintf("At %v, %s have a result below their match to come. That may be one match, or two.", where, b.both(pair))}
	for _, legs := range b.LegsThatFit() {
		question.Question = "How often do pairs meet?"
		question.Answers = append(question.Answers, entry.Answer{Label: Meetings(legs), Option: "legs", Value: strconv.Itoa(legs)})
	}
	if question.Answers == nil {
		question.Cause += " If it is one, take it off the list. If two, put the result above it."
	}
	return question
}

// repeatedMatch finds a result below the same pair's match to come: with the same home team, or in a list that has every pair once.
func (b *builder) repeatedMatch(entries []entry.Entry) (league.Fixture, entry.Where) {
	played, listed := b.hosted()
	everyPairListed, everyPairPlayed := true, true
	for home := range b.Teams {
		for away := range home {
			everyPairListed = everyPairListed && listed.meetings(home, away) == 1
			everyPairPlayed = everyPairPlayed && played.meetings(home, away) > 0
		}
	}
	var above hosted
	for _, e := range entries {
		if !e.Counts() || e.InCells || e.RunIn != entry.NoRunIn {
			continue
		}
		home, away := b.teams[entry.Key(e.Home)], b.teams[entry.Key(e.Away)]
		// Halfway through a season of home and away, every pair has both a result and a match to come.
		eitherWay := everyPairListed && !everyPairPlayed && above.meetings(home, away) > 0
		switch {
		case !e.Played:
			above[home][away]++
		case above[home][away] > 0, eitherWay:
			return league.Fixture{Home: home, Away: away}, e.Where
		}
	}
	return league.Fixture{}, 0
}

// Meetings says in words how often every pair meets.
func Meetings(legs int) string {
	return "Every pair meets " + words.Times(legs)
}
