package solver

import (
	"iter"
	"slices"
)

// MaxFinal is the highest score that [Score] takes for either side.
const MaxFinal = 999

// A Final says whether and how a game can end on a score.
type Final struct {
	Possible bool
	// ByA and ByB are the plays of one ordinary game that ends so.
	ByA, ByB []Tally
	// WaysA and WaysB count the unordered ways for a side to make its points by its own plays.
	WaysA, WaysB int64
	// Nearest lists the closest scores that can happen, when this one cannot.
	Nearest [][2]int
}

// Score says whether a game can end a to b, each from 0 to [MaxFinal].
func Score(rules *Rules, a, b int) Final {
	// The nearest possible score is less than one play away on each side.
	own := rules.mixes(max(a, b)+2*rules.largest(), commoner)
	ways := rules.ways(max(a, b))
	final := Final{WaysA: ways[a], WaysB: ways[b]}
	if g, ok := rules.explain(own, a, b); ok {
		final.Possible = true
		final.ByA = append(rules.tally(own, g.left[0], 0), g.shared[0]...)
		final.ByB = append(rules.tally(own, g.left[1], 0), g.shared[1]...)
		return final
	}
	for distance := 1; final.Nearest == nil; distance++ {
		for x := max(0, a-distance); x <= a+distance; x++ {
			for y := max(0, b-distance); y <= b+distance; y++ {
				if abs(x-a)+abs(y-b) != distance {
					continue
				}
				if _, ok := rules.explain(own, x, y); ok {
					final.Nearest = append(final.Nearest, [2]int{x, y})
				}
			}
		}
	}
	return final
}

// A game is the plays on which both sides scored, and the points they leave to each.
type game struct {
	shared [2][]Tally
	left   [2]int
}

// explain searches breadth first, so it uses as few shared plays as it can.
func (r *Rules) explain(own []mix, a, b int) (game, bool) {
	seen := map[[2]int]bool{}
	for queue := []game{{left: [2]int{a, b}}}; len(queue) > 0; queue = queue[1:] {
		g := queue[0]
		if own[g.left[0]].possible && own[g.left[1]].possible {
			return g, true
		}
		for _, play := range r.shared {
			for side := range 2 {
				next := g
				next.left[side] -= play.Points
				next.left[1-side] -= play.Conceded
				if min(next.left[0], next.left[1]) >= 0 && !seen[next.left] {
					seen[next.left] = true
					next.shared[side] = append([]Tally{{play, 1}}, g.shared[side]...)
					queue = append(queue, next)
				}
			}
		}
	}
	return game{}, false
}

func (r *Rules) ways(most int) []int64 {
	ways := make([]int64, most+1)
	ways[0] = 1
	for _, play := range r.plays {
		for points := play.Points; points <= most; points++ {
			ways[points] += ways[points-play.Points]
		}
	}
	return ways
}

func abs[N int | int64](n N) N { return max(n, -n) }

// Ways yields the unordered ways for a side to make the points by its own plays,
// each with its largest play first. [Final] counts them: there can be billions.
func (r *Rules) Ways(points int) iter.Seq[[]Play] {
	return func(yield func([]Play) bool) { extendWay(nil, r.plays, points, yield) }
}

// extendWay adds plays, none larger than the last, until the points are made. It reports whether to go on.
func extendWay(way, plays []Play, points int, yield func([]Play) bool) bool {
	if points == 0 {
		return yield(slices.Clone(way))
	}
	for i, play := range slices.Backward(plays) {
		if play.Points <= points && !extendWay(append(way, play), plays[:i+1], points-play.Points, yield) {
			return false
		}
	}
	return true
}
