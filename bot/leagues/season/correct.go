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
func (s *Season) fix(pair league.Fixture, e entry.Entry) ([]string, error) {
	met := s.meetings(pair)
	switch {
	case !e.Played:
		return nil, e.Where.Refuse("fix needs the right result, as in fix Ants 1-1 Bees.")
	case met == nil && s.HasTable():
		return nil, e.Where.Refuse("%s have no result here to fix. %s", s.both(pair), ifInTable)
	case met == nil:
		return nil, e.Where.Refuse("%s have no result to fix. Leave fix out to add one.", s.both(pair))
	}
	latest := met[len(met)-1]
	r := &s.Results[latest]
	if r.Fixture != pair {
		if thisWay := slices.DeleteFunc(met, func(i int) bool { return s.Results[i].Fixture != pair }); len(thisWay) > 0 {
			return nil, e.Where.Refuse("that could correct %s. For the first, which is their latest, put %s first. For the other, remove it by its score and enter it again.",
				s.quoteResults([]int{thisWay[len(thisWay)-1], latest}, "or"), s.quote(pair.Away))
		}
		e.Outcome = e.Reversed()
	}
	if err := s.checkDraw(e); err != nil {
		return nil, err
	}
	was := s.Describe(*r)
	r.Result, r.Goals = e.Result, e.Goals
	return []string{"Corrected: " + s.Describe(*r) + " (was " + was + ")"}, nil
}

// remove takes back the result that was named. With none named it takes the pair's latest or, if they have none, their next listed match.
func (s *Season) remove(pair league.Fixture, e entry.Entry) ([]string, error) {
	met, isListed := s.meetings(pair), s.nextListed(pair) >= 0
	switch {
	case met == nil && !e.Played && s.hasMatchToCome(pair):
		return s.cancel(pair, e)
	case met == nil && s.HasTable():
		return nil, e.Where.Refuse("%s have no result here to remove. %s", s.both(pair), ifInTable)
	case met == nil:
		return nil, e.Where.Refuse("%s have no result to remove.", s.both(pair))
	case isListed && !e.Played:
		return nil, e.Where.Refuse("%s have both a result and a match to come. To take back the result, enter: remove %s. To drop the match, enter: cancel %s.",
			s.both(pair), s.ResultLine(s.Results[met[len(met)-1]]), s.FixtureLine(pair))
	}
	named := s.resultsLike(pair, e.Outcome, met)
	if named == nil {
		return nil, e.Where.Refuse("%s is not one of their results, which are %s. Give the score of the one to remove.", words.Quote(e.Text), s.quoteResults(met, "and"))
	}
	// Where every match of the season is listed, this one is to come again.
	schedule, _ := s.Schedule() // a fault in it is reported once the changes are made
	isAllListed := s.Listed && s.Legs == 0 || s.Legs > 0 && s.HasTable() && schedule.Left == nil
	i := named[len(named)-1]
	r := s.Results[i]
	s.Results = slices.Delete(s.Results, i, i+1)
	done := []string{"Removed: " + s.Describe(r)}
	switch {
	case isAllListed:
		s.Fixtures = slices.Insert(s.Fixtures, 0, r.Fixture)
	case !s.IsWhole() && len(s.Fixtures) > 0 && !isListed:
		done = append(done, "If it is still to be played, enter: "+s.FixtureLine(r.Fixture))
	}
	return done, nil
}

// cancel drops a pair's next listed match.
func (s *Season) cancel(pair league.Fixture, e entry.Entry) ([]string, error) {
	switch {
	case e.Played:
		return nil, e.Where.Refuse("cancel drops a match to come, as in cancel Ants v Bees. To take back a result, use remove.")
	case !s.hasMatchToCome(pair):
		return nil, e.Where.Refuse("%s have no match to come.", s.both(pair))
	case s.Legs > 0:
		return nil, e.Where.Refuse("every pair of this season has %s, so legs would add that one again. %s", words.Count(s.Legs, "match"), howToEndEarly)
	}
	next := s.nextListed(pair)
	dropped := s.Fixtures[next]
	s.Fixtures = slices.Delete(s.Fixtures, next, next+1)
	return []string{"No longer to come: " + s.versus(dropped)}, nil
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
