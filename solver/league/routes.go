package league

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
)

// A Route is some results that give a fate, however the other matches go.
type Route struct {
	Fate Fate
	// Conditions must all hold. The team's own matches come first.
	Conditions []Condition
	// Rivals are those whom a [Tied] route leaves level with the team.
	Rivals []int
}

// A Condition is the results that a route allows a match.
type Condition struct {
	// Fixture is an index into the season's.
	Fixture int
	AnyOf   []Result
}

// Routes returns those to [In], the simplest first, and then those to [Tied],
// each with one set of rivals. They cover exactly the results with those
// fates. No route could allow another result, and none could be left out.
// It fails only if ctx ends.
func (r *Race) Routes(ctx context.Context) ([]Route, error) {
	routes := []Route{}
	for _, fate := range []Fate{In, Tied} {
		boxes := r.cover(ctx, fate)
		slices.SortStableFunc(boxes, r.simpler)
		for _, b := range boxes {
			routes = append(routes, r.route(fate, b))
		}
	}
	slices.SortStableFunc(routes, func(a, b Route) int { return cmp.Compare(len(a.Rivals), len(b.Rivals)) })
	return routes, ctx.Err()
}

// A box allows each of a race's matches some results, as bits by their index in Race.results.
type box [maxRaceMatches]uint8

// cover grows each way with the fate that is not yet covered into a box, and then
// drops the boxes that the others have come to cover. Where every result that
// helps is also helped by a better one, as is usual, those left are the fewest.
func (r *Race) cover(ctx context.Context, fate Fate) (boxes []box) {
	covered := make([]int32, len(r.fates))
	count := func(b box, change int32) {
		r.every(b, func(way int) bool {
			covered[way] += change
			return true
		})
	}
	for way, o := range r.fates {
		if o == fate && covered[way] == 0 && ctx.Err() == nil {
			b := r.grow(way)
			boxes = append(boxes, b)
			count(b, 1)
		}
	}
	slices.SortStableFunc(boxes, func(a, b box) int { return cmp.Compare(r.size(a), r.size(b)) })
	var needed []box
	for _, b := range boxes {
		if ctx.Err() != nil {
			return nil
		}
		if r.every(b, func(way int) bool { return covered[way] > 1 }) {
			count(b, -1)
		} else {
			needed = append(needed, b)
		}
	}
	return needed
}

// grow allows one more result at a time while the fate stays the same. A
// result that fails once would fail in any wider box, so one pass is enough.
// The team's own matches come last, so that a route rests on them if it can.
func (r *Race) grow(way int) (b box) {
	fate, rivals := r.fates[way], r.tiedWith[way]
	isAlike := func(way int) bool { return r.fates[way] == fate && r.tiedWith[way] == rivals }
	for i := range slices.Backward(r.fixtures) {
		b[i] = 1 << (way % len(r.results))
		way /= len(r.results)
	}
	for i := range slices.Backward(r.fixtures) {
		for result := range r.results {
			extra := b
			extra[i] = 1 << result
			if b[i]&extra[i] == 0 && r.every(extra, isAlike) {
				b[i] |= extra[i]
			}
		}
	}
	return b
}

// every reports whether holds is true of each way in the box. It stops at the first that fails.
func (r *Race) every(b box, holds func(way int) bool) bool { return r.everyFrom(&b, 0, 0, holds) }

func (r *Race) everyFrom(b *box, match, way int, holds func(way int) bool) bool {
	if match == len(r.fixtures) {
		return holds(way)
	}
	for result := range r.results {
		if b[match]&(1<<result) != 0 && !r.everyFrom(b, match+1, way*len(r.results)+result, holds) {
			return false
		}
	}
	return true
}

func (r *Race) size(b box) int {
	size := 1
	for _, allowed := range b[:len(r.fixtures)] {
		size *= bits.OnesCount8(allowed)
	}
	return size
}

// simpler puts the wider box first, and of two as wide, the one that asks more of the earlier match.
func (r *Race) simpler(a, b box) int {
	return cmp.Or(cmp.Compare(r.size(b), r.size(a)), slices.CompareFunc(a[:], b[:], func(x, y uint8) int {
		return cmp.Compare(bits.OnesCount8(x), bits.OnesCount8(y))
	}))
}

func (r *Race) route(fate Fate, b box) Route {
	route := Route{Fate: fate}
	for i, fixture := range r.fixtures {
		condition := Condition{Fixture: fixture}
		for bit, result := range r.results {
			if b[i]&(1<<bit) != 0 {
				condition.AnyOf = append(condition.AnyOf, result)
			}
		}
		if len(condition.AnyOf) < len(r.results) {
			route.Conditions = append(route.Conditions, condition)
		}
	}
	r.every(b, func(way int) bool {
		route.Rivals = slices.Collect(r.tiedWith[way].All())
		return false // all have the same
	})
	return route
}
