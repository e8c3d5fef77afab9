package entry

import "cmp"

// A Row is a team's line of a league table. Nil is unknown.
type Row struct {
	// Points is nil only if Won is not.
	Points *int
	Played *int
	// Won, Drawn and Lost are known together, and add up to Played.
	Won, Drawn, Lost *int
	// GoalsFor and GoalsAgainst are known together, and with GoalDifference.
	GoalsFor, GoalsAgainst, GoalDifference *int
}

// Complete fills in what follows from the rest, and says what does not add up. Matches that were neither won nor lost
// count as drawn, so a table with columns such as defeats in overtime shows whether its points fit a system.
func (row *Row) Complete(everyColumnKnown bool) (cause string) {
	if row.GoalsFor == nil || row.GoalsAgainst == nil {
		row.GoalsFor, row.GoalsAgainst = nil, nil
	} else if difference := *row.GoalsFor - *row.GoalsAgainst; row.GoalDifference == nil || *row.GoalDifference == difference {
		row.GoalDifference = &difference
	} else {
		return "does not add up: the goal difference is not goals for less goals against."
	}
	switch {
	case !row.GivesPoints():
		return "has no points."
	case row.Won == nil || row.Lost == nil:
		row.Won, row.Drawn, row.Lost = nil, nil, nil
		return ""
	}
	won, drawn, lost := *row.Won, *cmp.Or(row.Drawn, new(0)), *row.Lost
	played := *cmp.Or(row.Played, new(won+drawn+lost))
	row.Played = &played
	mayHaveOthers := row.Points != nil && (row.Drawn == nil || !everyColumnKnown)
	if others := played - won - drawn - lost; others < 0 || others > 0 && !mayHaveOthers {
		return "does not add up: played is not won, drawn and lost together."
	}
	row.Drawn = new(played - won - lost)
	return ""
}

// GivesPoints reports whether the row has its points, or the wins and defeats that make them. A nil one has not.
func (row *Row) GivesPoints() bool {
	if row == nil {
		return false
	}
	return row.Points != nil || row.Won != nil && row.Lost != nil
}
