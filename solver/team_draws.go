package solver

// A TeamRecord is one team's results against any opponents.
type TeamRecord struct{ Won, Drawn, Lost int64 }

// TeamRecords are all the records that explain one team's points. Each has one
// win fewer than the one before, and the draws that make up for it.
type TeamRecords struct {
	// Count is 0 when no results give the points.
	Count int64

	system          System
	points, matches int64
}

// TeamDraws explains one team's points in so many matches, or in [AnyMatches].
// Both run from 0 to [MaxPoints].
func TeamDraws(system System, points, matches int64) TeamRecords {
	win := int64(system)
	r := TeamRecords{Count: points/win + 1, system: system, points: points, matches: matches}
	if matches == AnyMatches {
		return r
	}
	// The record with most wins takes the fewest matches. Each swap of a win
	// for draws takes win−1 more, which come out of the defeats.
	spare := matches - points/win - points%win
	if spare < 0 {
		return TeamRecords{}
	}
	r.Count = min(r.Count, spare/(win-1)+1)
	return r
}

// At returns the record with the nth fewest draws, from 0 to Count−1. With [AnyMatches] it has no defeats.
func (r TeamRecords) At(n int64) TeamRecord {
	win := int64(r.system)
	record := TeamRecord{Won: r.points/win - n, Drawn: r.points%win + n*win}
	if r.matches != AnyMatches {
		record.Lost = r.matches - record.Won - record.Drawn
	}
	return record
}
