package season

import (
	"slices"

	"referee/bot/leagues/entry"
	"referee/bot/words"
	"referee/solver/league"
)

// meetings returns the indexes of a pair's results, the earliest first.
func (s *Season) meetings(pair league.Fixture) (met []int) {
	for i, r := range s.Results {
		if r.SamePair(pair) {
			met = append(met, i)
		}
	}
	return met
}

// outcomeFor is that of one of a pair's results, the way round that the pair is given.
func (s *Season) outcomeFor(pair league.Fixture, result int) entry.Outcome {
	r := s.Results[result]
	if r.Fixture != pair {
		return r.outcome().Reversed()
	}
	return r.outcome()
}

func sameOutcome(a, b entry.Outcome) bool {
	return a.Result == b.Result && (a.Goals == nil) == (b.Goals == nil) && (a.Goals == nil || *a.Goals == *b.Goals)
}

// quoteResults quotes the latest few of some results.
func (s *Season) quoteResults(results []int, conjunction string) string {
	var lines []string
	for _, i := range slices.Backward(results) {
		lines = append(lines, s.Describe(s.Results[i]))
	}
	return words.QuoteSome(lines, 2*MaxLegs, conjunction)
}

// ifInTable never advises entering the result again, which would count it twice.
const ifInTable = "If the table that the league began with holds it, adjust the points instead, as in Ants -2."

// fix corrects the pair's latest result, unless the order of the names points to an earlier one.
func (s *change) fix(pair league.Fixture, e entry.Entry) error {
	met := s.meetings(pair)
	switch {
	case !e.Played:
		return e.Where.Refuse("fix needs the right result, as in fix Ants 1-1 Bees.")
	case met == nil && s.HasTable():
		return e.Where.Refuse("%s have no result here to fix. %s", s.both(pair), ifInTable)
	case met == nil:
		return e.Where.Refuse("%s have no result to fix. Leave fix out to add one.", s.both(pair))
	}
	latest := met[len(met)-1]
	r := &s.Results[latest]
	if r.Fixture != pair {
		if thisWay := slices.DeleteFunc(met, func(i int) bool { return s.Results[i].Fixture != pair }); len(thisWay) > 0 {
			return e.Where.Refuse("that could correct %s. For the first, which is their latest, put %s first. For the other, remove it by its score and enter it again.",
				s.quoteResults([]int{thisWay[len(thisWay)-1], latest}, "or"), s.quote(pair.Away))
		}
		e.Outcome = e.Reversed()
	}
	if err := s.checkDraw(e); err != nil {
		return err
	}
	was := s.Describe(*r)
	r.Result, r.Goals = e.Result, e.Goals
	s.didTo(latest, "Corrected: "+s.Describe(*r)+" (was "+was+")")
	return nil
}

// remove takes back the result that was named. With none named it takes the pair's latest or, if they have none, their next listed match.
func (s *change) remove(pair league.Fixture, e entry.Entry) error {
	met, isListed := s.meetings(pair), s.nextListed(pair) >= 0
	switch {
	case met == nil && !e.Played && s.hasMatchToCome(pair):
		return s.cancel(pair, e)
	case met == nil && s.HasTable():
		return e.Where.Refuse("%s have no result here to remove. %s", s.both(pair), ifInTable)
	case met == nil:
		return e.Where.Refuse("%s have no result to remove.", s.both(pair))
	case isListed && !e.Played:
		return e.Where.Refuse("%s have both a result and a match to come. To take back the result, enter: remove %s. To drop the match, enter: cancel %s.",
			s.both(pair), s.typed().Result(s.Results[met[len(met)-1]]), s.typed().Fixture(pair))
	}
	named := s.resultsLike(pair, e.Outcome, met)
	if named == nil {
		return e.Where.Refuse("%s is not one of their results, which are %s. Give the score of the one to remove.", words.Quote(e.Text), s.quoteResults(met, "and"))
	}
	// In a race, or where every match of the season is listed, this one is to come again.
	schedule, _ := s.Schedule() // a fault in it is reported once the changes are made
	isAllListed := s.Listed && s.Legs == 0 || s.Legs > 0 && s.HasTable() && schedule.Left == nil
	i := named[len(named)-1]
	r := s.Results[i]
	s.didTo(i, "Removed: "+s.Describe(r))
	s.Results = slices.Delete(s.Results, i, i+1)
	switch {
	case isAllListed, s.HasOutsiders():
		s.did("To come again: " + s.versus(r.Fixture))
		s.Fixtures = slices.Insert(s.Fixtures, 0, r.Fixture)
	case !s.IsWhole() && len(s.Fixtures) > 0 && !isListed:
		s.advise("If it is still to be played, enter: " + s.typed().Fixture(r.Fixture))
	}
	return nil
}

// cancel drops a pair's next listed match.
func (s *change) cancel(pair league.Fixture, e entry.Entry) error {
	switch {
	case e.Played:
		return e.Where.Refuse("cancel drops a match to come, as in cancel Ants v Bees. To take back a result, use remove.")
	case !s.hasMatchToCome(pair):
		return e.Where.Refuse("%s have no match to come.", s.both(pair))
	case s.Legs > 0:
		return e.Where.Refuse("every pair of this season has %s, so legs would add that one again. %s", words.Count(s.Legs, "match"), howToEndEarly)
	}
	next := s.nextListed(pair)
	dropped := s.Fixtures[next]
	s.Fixtures = slices.Delete(s.Fixtures, next, next+1)
	s.did("No longer to come: " + s.versus(dropped))
	return nil
}

// resultsLike returns those of a pair's results that an outcome names. "Ants beat Bees" names a result with goals if there is only one.
func (s *Season) resultsLike(pair league.Fixture, o entry.Outcome, met []int) []int {
	keep := func(among []int, fits func(i int) bool) []int {
		return slices.DeleteFunc(slices.Clone(among), func(i int) bool { return !fits(i) })
	}
	if !o.Played {
		return met
	}
	same := keep(met, func(i int) bool { return sameOutcome(s.outcomeFor(pair, i), o) })
	if thisWay := keep(same, func(i int) bool { return s.Results[i].Fixture == pair }); len(thisWay) > 0 {
		return thisWay
	}
	if len(same) > 0 {
		return same
	}
	if alike := keep(met, func(i int) bool { return s.outcomeFor(pair, i).Result == o.Result }); o.Goals == nil && len(alike) == 1 {
		return alike
	}
	return nil
}

// Scoring is a line for Add results that gives a result the narrowest score. Only a pair's latest can be fixed.
func (s *Season) Scoring(result int) string {
	typed, scored := s.Typed(), s.Results[result]
	scored.Goals = [...]*[2]int{league.Home: {1, 0}, league.Draw: {0, 0}, league.Away: {0, 1}}[scored.Result]
	if met := s.meetings(scored.Fixture); met[len(met)-1] != result {
		return "remove " + typed.Result(s.Results[result]) + "; " + typed.Result(scored)
	}
	return "fix " + typed.Result(scored)
}
