package notation

import (
	"slices"

	"referee/solver/odds/distribution"
)

// A Pool is several sums, each rolled by itself and counted as one die.
type Pool struct {
	At   int
	Form Form
	// Each of the Members is rolled Repeats times.
	Members []Node
	Repeats int
	Tally
}

// A Form is how a pool was written.
type Form int

// The forms.
const (
	Listed   Form = iota // {1d8, 1d6}
	Repeated             // 6 of (4d6)
	Highest              // max(1d8, 1d6)
	Lowest               // min(1d8, 1d6)
)

// Size is how many dice the pool counts as.
func (p *Pool) Size() int { return len(p.Members) * p.Repeats }

// A Tally turns several dice into one total. It keeps some of them, and then
// counts those that match, or looks for a pattern, or else adds them up.
type Tally struct {
	Picks []Pick
	// Failure is only set along with Success, and a Pattern only without.
	Success, Failure *Condition
	Pattern          Pattern
	PatternAt        int
}

// A Pick keeps or drops so many dice at one end.
type Pick struct {
	Keep, Highest bool
	Count         int
}

// A Pattern is written as its name.
type Pattern string

// The patterns.
const (
	NoPattern Pattern = ""
	Match     Pattern = "match" // the most dice that show one face
	Run       Pattern = "run"   // the longest run of consecutive faces
)

// AddsAll reports whether the tally only adds up every die.
func (t *Tally) AddsAll() bool { return t.Picks == nil && !t.Counts() }

// Counts reports whether the result is a number of dice, in place of their sum.
func (t *Tally) Counts() bool { return t.Success != nil || t.Pattern != NoPattern }

// Kept returns the ranks that count among n dice.
func (t *Tally) Kept(n int) distribution.Ranks {
	kept := distribution.Ranks{Hi: n}
	for _, k := range t.Picks {
		switch {
		case k.Keep && k.Highest:
			kept.Lo = kept.Hi - k.Count
		case k.Keep:
			kept.Hi = kept.Lo + k.Count
		case k.Highest:
			kept.Hi -= k.Count
		default:
			kept.Lo += k.Count
		}
	}
	return kept
}

// Score is what a kept die of this value adds to the total, where there is no pattern.
func (t *Tally) Score(value int64) (score int64) {
	if t.Success == nil {
		return value
	}
	if t.Success.Matches(value) {
		score++
	}
	if t.Failure != nil && t.Failure.Matches(value) {
		score--
	}
	return score
}

// Edges are the values that a count scores differently from the one before, in rising order.
func (t *Tally) Edges() []int64 {
	edges := t.Success.edges()
	if t.Failure != nil {
		edges = append(edges, t.Failure.edges()...)
	}
	slices.Sort(edges)
	return slices.DeleteFunc(slices.Compact(edges), func(edge int64) bool { return t.Score(edge-1) == t.Score(edge) })
}

// Scored is the die with each face's score in its place.
func (t *Tally) Scored(d distribution.Die) distribution.Die {
	if t.Success == nil {
		return d
	}
	return d.Split(t.Edges()...).Mapped(t.Score)
}

// Banded is the die with one face for all those between two edges of a count.
// Unlike [Tally.Scored], that keeps their order, which keeping and dropping go by.
func (t *Tally) Banded(d distribution.Die) distribution.Die {
	if t.Success == nil {
		return d
	}
	edges := t.Edges()
	return d.Split(edges...).Mapped(func(face int64) int64 {
		for _, edge := range edges {
			if face < edge {
				return edge - 1
			}
		}
		return slices.Max(append(edges, t.Success.Value))
	})
}

// ScoreSpan holds the scores of a count.
func (t *Tally) ScoreSpan() distribution.Span {
	if t.Failure != nil {
		return distribution.Span{Lo: -1, Hi: 1}
	}
	return distribution.Span{Hi: 1}
}
