package solver

import "math"

// MaxPoints is the highest score or points total that [Football] and [Draws] take.
const MaxPoints = 1_000_000_000

// A Comeback says how a side can finish on an exact margin while the other scores no more.
type Comeback struct {
	// Deficit is how far behind the side is; negative when it is ahead.
	Deficit int
	// Possible reports whether the margin can be hit exactly.
	Possible bool
	// Scores is the fewest scores that hit it.
	Scores int
	// Plays is the most ordinary of the ways that take so few.
	Plays []Tally

	// CanTie reports whether the sides can be drawn level, which takes ToTie scores.
	CanTie bool
	ToTie  int
	// ToLead is the fewest scores that put the side ahead by anything.
	ToLead int
	// Possessions is the fewest scores that at least draw level.
	Possessions int
}

// Football finds the fewest scores with which us ends exactly margin ahead of
// them. All three run from 0 to [MaxPoints], and the cost does not depend on them.
func Football(rules *Rules, them, us, margin int) Comeback {
	c := Comeback{Deficit: them - us}
	if rest, extra, ok := rules.shortest(c.Deficit + margin); ok {
		c.Possible, c.Scores = true, rules.fewest[rest].count+extra
		c.Plays = rules.tally(rules.fewest, rest, extra)
	}
	if rest, extra, ok := rules.shortest(c.Deficit); ok {
		c.CanTie, c.ToTie = true, rules.fewest[rest].count+extra
	}
	if c.Deficit >= 0 {
		c.ToLead = c.Deficit/rules.largest() + 1
		c.Possessions = (c.Deficit + rules.largest() - 1) / rules.largest()
	}
	return c
}

// WayToLead returns one of the shortest ways for us to go ahead of them: the
// one with the least need of rare plays, and then the one of fewest points.
func WayToLead(rules *Rules, them, us int) (way []Tally) {
	least := int64(math.MaxInt64)
	// A shortest way leads by no more than its last play is worth.
	for margin := 1; margin <= rules.largest(); margin++ {
		c := Football(rules, them, us, margin)
		if !c.Possible || c.Scores != c.ToLead {
			continue
		}
		var rarity int64
		for _, play := range c.Plays {
			rarity += int64(play.Count) * int64(max(play.rarity, ordinaryRarity))
		}
		if rarity < least {
			way, least = c.Plays, rarity
		}
	}
	return way
}

// NearestMargin returns the least margin, from the one given up, that us can end on.
func NearestMargin(rules *Rules, them, us, margin int) int {
	for margin = max(margin, us-them); ; margin++ {
		if _, _, ok := rules.shortest(them - us + margin); ok {
			return margin
		}
	}
}

// shortest splits points into some of the largest play and a rest that the table holds.
func (r *Rules) shortest(points int) (rest, extra int, ok bool) {
	if points < 0 {
		return 0, 0, false
	}
	if over := points - (len(r.fewest) - 1); over > 0 {
		extra = (over-1)/r.largest() + 1
	}
	rest = points - extra*r.largest()
	return rest, extra, r.fewest[rest].possible
}
