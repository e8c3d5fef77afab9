package cost

import (
	"math"
	"slices"

	"referee/solver/odds/distribution"
)

// A Pool is the shape of a [distribution.Pool].
type Pool struct {
	Groups []Group
	Kept   distribution.Ranks
}

// A Group is so many dice of one shape.
type Group struct {
	Die   Die
	Count int
}

// Span holds the faces of every die.
func (p Pool) Span() distribution.Span {
	all := p.Groups[0].Die.Span
	for _, g := range p.Groups {
		all = all.Union(g.Die.Span)
	}
	return all
}

// faces is the most different faces that the dice have.
func (p Pool) faces() (faces float64) {
	for _, g := range p.Groups {
		faces += g.Die.Faces
	}
	return min(faces, p.Span().Width())
}

// DealSum is for [distribution.DealSum], with scores in a span.
func DealSum(p Pool, scores distribution.Span) Estimate {
	faces, spread := p.faces(), scores.Width()-1
	sums := func(kept, facesGone float64) float64 {
		// Scores that follow the faces spread out as those go by. A count has few faces, and reaches its whole spread at once.
		gone := max(spread*(facesGone-1)/max(faces-1, 1), min(2*(facesGone-1), spread, 2), 0)
		return min(1+kept*gone, multisets(kept, facesGone))
	}
	e := Estimate{Span: scores.Times(p.Kept.Size())}
	e.Points = min(e.Width(), multisets(float64(p.Kept.Size()), faces))
	return p.deal(e, sums, 1)
}

// DealMatch is for [distribution.DealMatch].
func DealMatch(p Pool) Estimate {
	most := func(kept, facesGone float64) float64 { return 1 + kept - kept/max(facesGone, 1) }
	if len(p.Groups) == 1 {
		return p.deal(pattern(p.Kept.Size(), 0), most, 1)
	}
	// Later groups also meet each count of the current face.
	return p.deal(pattern(p.Kept.Size(), 0), func(kept, facesGone float64) float64 { return most(kept, facesGone) * (1 + kept/6) }, 2)
}

// DealRun is for [distribution.DealRun].
func DealRun(p Pool) Estimate {
	return p.deal(pattern(p.Kept.Size(), 0), func(kept, facesGone float64) float64 {
		longest := min(kept, facesGone)
		return 1 + longest + longest*longest/4*min(float64(len(p.Groups)), 2)
	}, 2)
}

// multisets is the ways for so many dice to fall on so many faces, whichever die shows which.
func multisets(dice, faces float64) float64 {
	faces = max(faces, 1)
	all, _ := math.Lgamma(dice + faces)
	a, _ := math.Lgamma(dice + 1)
	b, _ := math.Lgamma(faces)
	return math.Ceil(math.Exp(all - a - b))
}

// sampled is how many faces, and how many numbers of dice dealt, stand for them all.
const sampled = 12

// deal counts the positions, and the moves between them of each state that the rule can have there.
// A rule with two passes goes through its states once more for each face.
func (p Pool) deal(e Estimate, states stateCount, passes float64) Estimate {
	d := dealing{Pool: p, states: states, passes: passes}
	for _, g := range p.Groups {
		d.dice += float64(g.Count)
		e.Bits += float64(g.Count) * g.Die.bits
		e.Nanos += g.Die.nanos + g.Die.Faces*150
		e.Peak += g.Die.bytes + g.Die.Faces*2*pointBytes
	}
	d.dieBits = e.Bits / d.dice
	if downwards := p.Kept.Mirrored(int(d.dice)); downwards.Hi < p.Kept.Hi {
		d.Kept = downwards
	}
	var moves, bytes float64
	dealt := 0
	for counts := range slices.Chunk(p.positions(d.Kept.Hi), (d.Kept.Hi+sampled-1)/sampled) {
		each := d.position(float64(dealt) + float64(len(counts)-1)/2)
		for _, count := range counts {
			e.Nanos += count * each.nanos
			moves += count * each.moves
			bytes += count * each.bytes
		}
		dealt += len(counts)
	}
	e.Nanos += moves*missNanos(bytes) + e.Points*1200
	e.Held = denseBytes(e.Points, e.Bits*1.5)
	// Every move leaves garbage, so the heap doubles all that is live before it is collected.
	e.Peak = 2 * (e.Peak + bytes + e.Held + e.Points*mapBytes)
	return e
}

// A stateCount is about how many states a rule has with so many dice kept, once so many faces are dealt.
type stateCount func(kept, facesGone float64) float64

type dealing struct {
	Pool
	states        stateCount
	passes        float64
	dice, dieBits float64
}

// A positionCost is what one position takes over the whole deal.
type positionCost struct{ nanos, moves, bytes float64 }

func (d dealing) position(dealt float64) (c positionCost) {
	faces, groups, end := d.faces(), float64(len(d.Groups)), float64(d.Kept.Hi)
	// A position is visited for each face of each group that has dice left, and deals each number of them.
	var visits, deals float64
	for _, g := range d.Groups {
		left := float64(g.Count) * (d.dice - dealt) / d.dice
		visits += g.Die.Faces * min(left, 1)
		deals += g.Die.Faces * min(left, end-dealt)
	}
	if groups == 1 {
		deals *= max(faces-2, 0) / faces // at the first face it has no state, and at the last there is no choice
	}
	kept := max(dealt-float64(d.Kept.Lo), 0)
	meanStates := meanOver(faces, func(gone float64) float64 { return d.states(kept, gone) })
	last := d.states(kept, faces)

	// A weight has a die's bits for each die, and about one more for the choice of it.
	weightBits, waysBits, restBits := dealt*(d.dieBits+1), (end-dealt)*(d.dieBits+1)/2, (d.dice-dealt)*d.dieBits
	c.moves = deals * meanStates
	c.nanos = c.moves*(mulNanos(weightBits, waysBits)+mapNanos) + deals*(350+divNanos(waysBits, 0)+4*mulNanos(waysBits, d.dieBits))
	c.nanos += visits*((2+groups/2)*expNanos(restBits)+meanStates*mulNanos(weightBits, restBits)) + last*500
	c.nanos += (d.passes-1)*faces*(600+meanStates*mapNanos) + groups*(400+groups*80)
	c.bytes = d.passes*last*(weightBytes(weightBits*1.5)+mapBytes) + 300 + groups*32
	return c
}

// positions counts, for each number of dice below most, the ways to take that many from the groups.
func (p Pool) positions(most int) []float64 {
	ways := make([]float64, most)
	ways[0] = 1
	for _, g := range p.Groups {
		// This multiplies by 1 + x + … + x^Count, as (1 − x^(Count+1)) / (1 − x).
		for i := most - 1; i > g.Count; i-- {
			ways[i] -= ways[i-g.Count-1]
		}
		for i := 1; i < most; i++ {
			ways[i] += ways[i-1]
		}
	}
	return ways
}

// meanOver averages f over the faces from the second to the last but one.
func meanOver(faces float64, f func(facesGone float64) float64) (mean float64) {
	for i := range sampled {
		mean += f(1+max(faces-3, 0)*(float64(i)+0.5)/sampled) / sampled
	}
	return mean
}
