// Package solver answers Referee's scoring questions exactly: comebacks,
// final scores, draws between two teams and the robot's dice challenge.
package solver

import (
	"cmp"
	"slices"
)

// A Play is one way to score. A touchdown with its conversion is one play.
type Play struct {
	// Name never changes, since programs match it. [Play.String] is for people.
	Name   string
	Points int
	// Conceded is what the other side scores on the same play.
	Conceded int

	// rarity ranks ways of scoring: the one with the lowest sum is the most
	// ordinary. A safety's outweighs any difference among the other plays.
	rarity int
	// spoken is what a fan calls the play, where that is not its Name.
	spoken string
}

// String names the play as a fan would.
func (p Play) String() string { return cmp.Or(p.spoken, p.Name) }

// ordinaryRarity is the most that an everyday play has: a field goal, a try, a penalty.
const ordinaryRarity = 4

// Rules is one game's ways to score. Get one from [AllRules] or [RulesNamed].
type Rules struct {
	Name  string // as typed: "rugby-union"
	Title string // as read: "Rugby union"
	Where string // as in a sentence: "in rugby union"
	// Gridiron games count a deficit in possessions.
	Gridiron bool

	plays  []Play // by one side, fewest points first
	shared []Play // on which both sides score
	fewest []mix  // the shortest way to each small number of points
}

var (
	rouge       = Play{Name: "rouge", Points: 1, rarity: 6}
	safety      = Play{Name: "safety", Points: 2, rarity: 100}
	fieldGoal   = Play{Name: "field goal", Points: 3, rarity: 3}
	longKick    = Play{Name: "field goal of 60+ yards", Points: 4, rarity: 12}
	touchdown   = Play{Name: "touchdown alone", Points: 6, rarity: 9, spoken: "touchdown with no conversion"}
	extraPoint  = Play{Name: "touchdown + extra point", Points: 7, rarity: 2}
	twoPoints   = Play{Name: "touchdown + two-point conversion", Points: 8, rarity: 7}
	threePoints = Play{Name: "touchdown + three-point conversion", Points: 9, rarity: 11}

	tryReturned = Play{Name: "touchdown, try returned by the defence", Points: 6, Conceded: 2, spoken: "touchdown, conversion returned by the defence"}
	trySafety   = Play{Name: "touchdown, one-point safety conceded on the try", Points: 6, Conceded: 1, spoken: "touchdown, one-point safety on the conversion"}
)

var allRules = tabulate([]*Rules{
	{
		Name: "classic", Title: "Classic", Where: "under classic rules", Gridiron: true,
		plays: []Play{fieldGoal, extraPoint, twoPoints},
	},
	{
		Name: "nfl", Title: "NFL", Where: "in the NFL", Gridiron: true,
		plays:  []Play{safety, fieldGoal, touchdown, extraPoint, twoPoints},
		shared: []Play{tryReturned, trySafety},
	},
	{
		Name: "cfl", Title: "CFL", Where: "in the CFL", Gridiron: true,
		plays:  []Play{rouge, safety, fieldGoal, touchdown, extraPoint, twoPoints},
		shared: []Play{tryReturned},
	},
	{
		Name: "ufl", Title: "UFL", Where: "in the UFL", Gridiron: true,
		plays: []Play{safety, fieldGoal, longKick, touchdown, extraPoint, twoPoints, threePoints},
	},
	{
		Name: "rugby-union", Title: "Rugby union", Where: "in rugby union",
		plays: []Play{
			{Name: "penalty or drop goal", Points: 3, rarity: 3},
			{Name: "try", Points: 5, rarity: 4},
			{Name: "converted try", Points: 7, rarity: 3},
		},
	},
	{
		Name: "rugby-league", Title: "Rugby league", Where: "in rugby league",
		plays: []Play{
			{Name: "drop goal", Points: 1, rarity: 9},
			{Name: "penalty", Points: 2, rarity: 4},
			{Name: "try", Points: 4, rarity: 3},
			{Name: "converted try", Points: 6, rarity: 2},
		},
	},
})

// AllRules lists every set of rules, "classic" first.
func AllRules() []*Rules { return slices.Clone(allRules) }

// RulesNamed returns the rules with that name, or nil.
func RulesNamed(name string) *Rules {
	for _, rules := range allRules {
		if rules.Name == name {
			return rules
		}
	}
	return nil
}

// Plays lists the ways for one side to score, fewest points first.
func (r *Rules) Plays() []Play { return slices.Clone(r.plays) }

// SharedPlays lists the plays on which both sides score.
func (r *Rules) SharedPlays() []Play { return slices.Clone(r.shared) }

func (r *Rules) largest() int { return r.plays[len(r.plays)-1].Points }

// tabulate fills in each set's table of shortest ways.
//
// With a largest play worth L, any L smaller plays hold some that add up to a
// multiple of L, and those could be swapped for fewer. A shortest way therefore
// has under L smaller plays, and above L² points it includes the largest.
func tabulate(all []*Rules) []*Rules {
	for _, r := range all {
		r.fewest = r.mixes(r.largest()*r.largest(), shorter)
	}
	return all
}
