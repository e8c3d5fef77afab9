package league

import (
	"context"
	"slices"

	"referee/solver/league/fit"
)

// maxRaceMatches gives 59,049 ways for the matches to go, which take milliseconds to try.
const maxRaceMatches = 10

// A Fate is where some results leave a team.
type Fate uint8

// The fates.
const (
	Out Fate = iota
	// Tied means level on points for the last place that counts, with scores or something beyond them to decide.
	Tied
	In
)

// A Race is a team's fate for every way that the matches which matter can go.
type Race struct {
	// fixtures are indexes into the season's, with the team's own first.
	fixtures []int
	// results are those that a match can have.
	results []Result
	// fates is indexed by a number in base len(results), whose first digit is the first fixture's result.
	fates []Fate
	// tiedWith has the same index, and holds for a Tied fate the rivals that may end on either side of the team.
	tiedWith []fit.Set
}

// Race tries every way for a team to finish in or out of the top places. It returns nil if more than 10 matches
// can matter, or if the team can be left tied with more than so many sets of rivals, each of which needs
// a route of its own. It fails if the season is not valid or ctx ends.
func (t Table) Race(ctx context.Context, team, top, maxTies int) (*Race, error) {
	ties := map[fit.Set]bool{}
	return t.raceWhile(ctx, team, top, func(o tieFate) bool {
		if o.fate == Tied {
			ties[o.undecided] = true
		}
		return len(ties) <= maxTies
	})
}

// Certain returns [In] or [Out] if all results and scores give a team that fate.
// It returns [Tied] if they do not, or more than 10 matches can matter. It fails as [Table.Race] does.
func (t Table) Certain(ctx context.Context, team, top int) (Fate, error) {
	var seen [In + 1]bool
	race, err := t.raceWhile(ctx, team, top, func(o tieFate) bool {
		seen[o.fate] = true
		return !seen[Tied] && seen[In] != seen[Out]
	})
	if race == nil {
		return Tied, err
	}
	return race.fates[0], err
}

// raceWhile stops, and returns nil, at the first way whose fate is not wanted.
func (t Table) raceWhile(ctx context.Context, team, top int, wanted func(tieFate) bool) (*Race, error) {
	if err := t.checkQuestion(team, top); err != nil {
		return nil, err
	}
	race := &Race{fixtures: t.matter(team), results: t.System.Results()}
	if len(race.fixtures) > maxRaceMatches {
		return nil, nil
	}
	e := enumeration{
		Table: t, ctx: ctx, race: race, team: team, top: top, wanted: wanted,
		points: slices.Clone(t.Points), records: newRecords(t), ties: map[tie]tieFate{},
	}
	if !e.play(0) {
		return nil, ctx.Err()
	}
	return race, ctx.Err()
}

// Can reports whether any results give the fate.
func (r *Race) Can(fate Fate) bool { return slices.Contains(r.fates, fate) }

// Rivals reports of each team whether it can still end level with this one, or on
// either side of it. Any other ends on the side where it stands now.
func (s Season) Rivals(team int) []bool {
	most, rivals := s.most(), make([]bool, len(s.Points))
	for other := range rivals {
		rivals[other] = s.Points[other] <= most[team] && most[other] >= s.Points[team]
	}
	return rivals
}

// matter lists the team's fixtures, and then those of its rivals.
func (s Season) matter(team int) (fixtures []int) {
	isRival := s.Rivals(team)
	var others []int
	for i, f := range s.Fixtures {
		if f.Has(team) {
			fixtures = append(fixtures, i)
		} else if isRival[f.Home] || isRival[f.Away] {
			others = append(others, i)
		}
	}
	return append(fixtures, others...)
}

// An enumeration fills in a race.
type enumeration struct {
	Table
	ctx       context.Context
	race      *Race
	team, top int
	wanted    func(tieFate) bool

	points []int
	// records has the fixtures played so far at the end of its open matches.
	records *records
	ties    map[tie]tieFate
}

// A tie is all that a tie-break depends on. Many ways for the matches to go share one.
type tie struct {
	rivals fit.Set
	places int
	// results are those of the level teams' matches, two bits each.
	results uint32
}

type tieFate struct {
	fate      Fate
	undecided fit.Set
}

// play tries every way for the matches after those played, and reports whether it got to the end.
func (e *enumeration) play(played int) bool {
	if played == len(e.race.fixtures) {
		return e.wanted(e.judge())
	}
	// The last few matches take microseconds between them.
	if len(e.race.fixtures)-played > 4 && e.ctx.Err() != nil {
		return false
	}
	f, open := e.Fixtures[e.race.fixtures[played]], len(e.records.open)
	for _, result := range e.race.results {
		home, away := e.System.Points(result)
		e.points[f.Home] += home
		e.points[f.Away] += away
		e.records.open = append(e.records.open[:open], Match{Fixture: f, Result: result})
		if !e.play(played + 1) {
			return false
		}
		e.points[f.Home] -= home
		e.points[f.Away] -= away
	}
	return true
}

func (e *enumeration) judge() (o tieFate) {
	above, level := compare(e.points, e.team)
	switch places := e.top - above; {
	case places > level.Size():
		o.fate = In
	case places > 0:
		o = e.breakTie(level, places)
	}
	e.race.fates = append(e.race.fates, o.fate)
	e.race.tiedWith = append(e.race.tiedWith, o.undecided)
	return o
}

// breakTie finds the fate for a team that is level with some rivals, when there are not places for them all.
func (e *enumeration) breakTie(rivals fit.Set, places int) tieFate {
	key, level := tie{rivals: rivals, places: places}, rivals|fit.Only(e.team)
	for i, m := range e.records.open[len(e.records.open)-len(e.race.fixtures):] {
		if level.Has(m.Home) || level.Has(m.Away) {
			key.results |= uint32(m.Result) << (2 * i)
		}
	}
	if known, ok := e.ties[key]; ok {
		return known
	}
	broken := e.breakTieBy(max(e.Tiebreak, GoalDifference), rivals, places)
	if e.Tiebreak == EitherTiebreak {
		if other := e.breakTieBy(HeadToHead, rivals, places); other.fate != broken.fate || other.fate == Tied {
			broken = tieFate{Tied, rivals}
		}
	}
	e.ties[key] = broken
	return broken
}

func (e *enumeration) breakTieBy(tiebreak Tiebreak, rivals fit.Set, places int) tieFate {
	ahead, undecided := e.records.order(tiebreak, e.team, rivals)
	switch {
	case ahead.Size() >= places:
		return tieFate{fate: Out}
	case ahead.Size()+undecided.Size() < places:
		return tieFate{fate: In}
	}
	return tieFate{Tied, undecided}
}
