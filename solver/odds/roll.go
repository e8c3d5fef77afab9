package odds

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A Roll is a question rolled once.
type Roll struct {
	// Right is the zero Side for a [Total].
	Left, Right Side
	// Pass reports whether a [Test] was passed or a [Contest] won.
	Pass bool
	// Rolled is the side whose total the roll reports. See [Question.Rolled].
	Rolled Side
}

// A Side is one side of a question, as it fell.
type Side struct {
	Total int64
	// Parts is its notation from left to right, with the dice in place.
	Parts []Part
	// Natural is the face of the side's only d20, or 0 if it has none or several.
	Natural int64
}

// A Part is either some dice, or the numbers and signs between them.
type Part struct {
	Text string
	Dice []Die
}

// A Die is one die of a roll.
type Die struct {
	// Throws has more than one after a reroll, or an explosion with "!!".
	Throws []Throw
	// Value is the sum of the throws that stand, after min and max.
	Value   int64
	Dropped bool
	// Success marks a die that was counted by "cs".
	Success bool
}

// A Throw is one face that came up.
type Throw struct {
	Face               int64
	Rerolled, Exploded bool
}

// Throws is how many throws a roll takes on average. Rerolls and explosions can make it huge.
func (q *Question) Throws() (throws float64) {
	for _, p := range poolsIn(q.left, q.right) {
		throws += float64(p.count) * p.throws
	}
	return throws
}

// Roll rolls the question. It fails if ctx ends, or with an [*Error] if explosions overflow the total.
func (q *Question) Roll(ctx context.Context, random *rand.Rand) (r Roll, err error) {
	if r.Left, err = rollSide(ctx, q.left, random); err != nil {
		return r, err
	}
	r.Rolled = r.Left
	if q.right == nil {
		return r, nil
	}
	r.Right, err = rollSide(ctx, q.right, random)
	r.Pass = q.op.holds(r.Left.Total, r.Right.Total)
	if q.diceOnTheRight() {
		r.Rolled = r.Right
	}
	return r, err
}

func rollSide(ctx context.Context, n node, random *rand.Rand) (side Side, err error) {
	totals := map[*pool]int64{}
	var d20s []Die
	write(n, func(text string) { side.Parts = append(side.Parts, Part{Text: text}) }, func(p *pool) {
		dice := p.roll(ctx, random)
		for _, d := range dice {
			if !d.Dropped {
				totals[p] += p.score(d.Value)
			}
			if !d.Dropped && p.sides == 20 {
				d20s = append(d20s, d)
			}
		}
		side.Parts = append(side.Parts, Part{Dice: dice})
	})
	if ctx.Err() != nil {
		return Side{}, ctx.Err()
	}
	if len(d20s) == 1 {
		throws := d20s[0].Throws
		side.Natural = throws[slices.IndexFunc(throws, func(t Throw) bool { return !t.Rerolled })].Face
	}
	side.Total, err = evaluate(n, totals)
	return side, err
}

func evaluate(n node, totals map[*pool]int64) (int64, error) {
	switch n := ungrouped(n).(type) {
	case *number:
		return n.value, nil
	case *negation:
		total, err := evaluate(n.of, totals)
		return -total, err
	case *binary:
		a, errA := evaluate(n.left, totals)
		b, errB := evaluate(n.right, totals)
		if err := cmp.Or(errA, errB); err != nil {
			return 0, err
		}
		if (span{float64(a), float64(a)}).with(n.sign, span{float64(b), float64(b)}).size() > math.MaxInt64/2 {
			return 0, &Error{Cause: "The explosions took the total past what can be counted. Use smaller numbers."}
		}
		return arithmetic(n.sign, a, b), nil
	default:
		return totals[n.(*pool)], nil
	}
}

// roll returns too few dice if ctx ends.
func (p *pool) roll(ctx context.Context, random *rand.Rand) []Die {
	dice := make([]Die, 0, p.count)
	for owed := p.count; owed > 0; {
		var d Die
		for again := true; again; {
			if ctx.Err() != nil {
				return nil
			}
			d.Throws = p.throw(ctx, d.Throws, random)
			last := &d.Throws[len(d.Throws)-1]
			d.Value, last.Exploded = d.Value+last.Face, p.explodes(last.Face)
			if again = last.Exploded && p.explosion == sameDie; !last.Exploded {
				owed--
			}
		}
		d.Value = p.clamp(d.Value)
		dice = append(dice, d)
	}
	ranked := make([]*Die, len(dice))
	for i := range dice {
		ranked[i] = &dice[i]
	}
	if p.picks != nil {
		slices.SortStableFunc(ranked, func(a, b *Die) int { return cmp.Compare(a.Value, b.Value) })
	}
	lo, hi := p.kept(len(dice))
	for rank, d := range ranked {
		d.Dropped = rank < lo || rank >= hi
		d.Success = !d.Dropped && p.success != nil && p.success.matches(d.Value)
	}
	return dice
}

// throw appends throws until one stands.
func (p *pool) throw(ctx context.Context, throws []Throw, random *rand.Rand) []Throw {
	for replaced := false; ; {
		t := Throw{Face: p.lowestFace() + random.Int64N(p.sides)}
		t.Rerolled = matchesOne(p.always, t.Face)
		if !t.Rerolled && !replaced && matchesOne(p.once, t.Face) {
			t.Rerolled, replaced = true, true
		}
		if throws = append(throws, t); !t.Rerolled || ctx.Err() != nil {
			return throws
		}
	}
}
