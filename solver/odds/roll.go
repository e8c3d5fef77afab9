package odds

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"referee/solver/odds/distribution"
	"referee/solver/odds/notation"
)

// A Roll is a question rolled once.
type Roll struct {
	// Right is the zero Side for a [Total].
	Left, Right Side
	// Pass reports whether a [Test] was passed or a [Contest] won.
	Pass bool
	// Rolled is the side whose total the roll reports. See [Question.Rolled].
	Rolled Side
	// Rounds are those of a [Question.Battle].
	Rounds []Round
}

// A Side is one side of a question, or one sum in a pool, as it fell.
type Side struct {
	Total int64
	// Parts is its notation from left to right, with the dice in place. It is nil in a pool that is too large to show them.
	Parts []Part
	// Natural is the face of the side's only d20, or 0 if it has none or several.
	Natural int64
}

// A Part is either some dice, or the numbers and signs between them.
type Part struct {
	Text string
	// Dice are the first that were thrown, and More counts the rest.
	Dice []Die
	More int
}

// A Die is one die of a roll, or one sum of a pool.
type Die struct {
	// Throws has more than one after a reroll, or an explosion with "!!". Past MaxThrows, it has the first few and the last.
	Throws []Throw
	// Thrown is the sum of the throws that stand, and Value is that after min and max.
	Thrown, Value int64
	Dropped       bool
	// Success marks a die that was counted by "cs", or that is in the match or the run. Failure marks one counted by "f".
	Success, Failure bool
	// Sum is set in a pool. Its total is the face of the only throw.
	Sum *Side
}

// These are more than a message has room for. A roll records no more, however long its dice explode.
const (
	maxRecordedDice = 1000
	// The members of a pool share those. With less than minShare each, only their totals are recorded.
	minShare = 10
	// MaxThrows is how many are recorded of one die.
	MaxThrows = 8
)

// A Throw is one face that came up.
type Throw struct {
	Face               int64
	Rerolled, Exploded bool
}

// A Round of a battle is each side's throw, highest die first, and the armies left after it.
type Round struct {
	Attack, Defence      []int
	Attackers, Defenders int
}

// One of [Question.Throws] takes at most about this much.
const (
	ThrowTime  = 300 * time.Nanosecond
	ThrowBytes = 250
)

// Throws is about how many throws a roll takes on average, with each number and sum in a
// pool as one. Rerolls and explosions can make it huge.
func (q *Question) Throws() (throws float64) {
	count := func(n notation.Node, times int) {
		switch n := n.(type) {
		case *notation.Dice:
			throws += float64(times*n.Count) * n.Throws
		case *notation.Pool:
			throws += float64(times * n.Size())
		case *notation.Number:
			throws += float64(times - 1)
		case *notation.Battle:
			throws += 2.5 * float64(n.Attackers+n.Defenders) // five dice for every two armies
		}
	}
	q.tree.Walk(count)
	return throws
}

// Roll rolls the question. It fails if ctx ends, or with an [*Error] if explosions overflow the total.
func (q *Question) Roll(ctx context.Context, random *rand.Rand) (r Roll, err error) {
	dice := roller{ctx, random, maxRecordedDice}
	if attackers, defenders, ok := q.Battle(); ok {
		r = rollBattle(attackers, defenders, random)
		r.Left.Parts = []Part{{Text: q.String()}}
	} else {
		r.Left, _, err = dice.side(q.tree.Left)
	}
	r.Rolled = r.Left
	if err != nil || q.tree.Right == nil {
		return r, err
	}
	r.Right, _, err = dice.side(q.tree.Right)
	r.Pass = q.tree.Passes(r.Left.Total, r.Right.Total)
	if q.diceOnTheRight() {
		r.Rolled = r.Right
	}
	return r, err
}

func rollBattle(attackers, defenders int, random *rand.Rand) (r Roll) {
	for _, round := range distribution.FightRisk(attackers, defenders, random) {
		r.Rounds = append(r.Rounds, Round(round))
		r.Left.Total = int64(round.Attackers - round.Defenders)
	}
	return r
}

type roller struct {
	ctx    context.Context
	random *rand.Rand
	// recorded is how many of each set of dice are recorded.
	recorded int
}

// side also returns the natural faces of the d20s that count.
func (r roller) side(n notation.Node) (side Side, d20s []int64, err error) {
	totals := map[notation.Node]int64{}
	text := func(text string) { side.Parts = append(side.Parts, Part{Text: text}) }
	notation.Write(n, text, func(n notation.Node) {
		var part Part
		var naturals []int64
		var failure error
		switch n := n.(type) {
		case *notation.Dice:
			part, naturals, totals[n] = r.dice(n)
		case *notation.Pool:
			part.Dice, naturals, totals[n], failure = r.pool(n)
		}
		side.Parts = append(side.Parts, part)
		d20s = append(d20s, naturals...)
		err = cmp.Or(err, failure)
	})
	if err := cmp.Or(r.ctx.Err(), err); err != nil {
		return Side{}, nil, err
	}
	if len(d20s) == 1 {
		side.Natural = d20s[0]
	}
	side.Total, err = evaluate(n, totals)
	return side, d20s, err
}

func (r roller) pool(p *notation.Pool) (dice []Die, d20s []int64, total int64, err error) {
	var naturals [][]int64
	var size float64
	share := r.recorded / p.Size()
	r.recorded = max(share, minShare)
	for _, member := range slices.Repeat(p.Members, p.Repeats) {
		sum, faces, err := r.side(member)
		if err != nil {
			return nil, nil, 0, err
		}
		if share < minShare {
			sum.Parts = nil
		}
		dice = append(dice, Die{Throws: []Throw{{Face: sum.Total}}, Thrown: sum.Total, Value: sum.Total, Sum: &sum})
		naturals = append(naturals, faces)
		size += distribution.Point(sum.Total).Size()
	}
	if size > largestTotal {
		return nil, nil, 0, overflow()
	}
	total = tally(&p.Tally, dice, nil)
	for i, d := range dice {
		if !d.Dropped {
			d20s = append(d20s, naturals[i]...)
		}
	}
	return dice, d20s, total, nil
}

const largestTotal = math.MaxInt64 / 2

func overflow() error {
	return &Error{Cause: "The explosions took the total past what can be counted. Use smaller numbers."}
}

// evaluate does the arithmetic, given the totals of the dice and the pools.
func evaluate(n notation.Node, totals map[notation.Node]int64) (int64, error) {
	switch n := notation.Ungrouped(n).(type) {
	case *notation.Number:
		return n.Value, nil
	case *notation.Targets:
		return n.Ranges[0].Lo, nil
	case *notation.Negation:
		total, err := evaluate(n.Of, totals)
		return -total, err
	case *notation.Binary:
		a, errA := evaluate(n.Left, totals)
		b, errB := evaluate(n.Right, totals)
		if err := cmp.Or(errA, errB); err != nil {
			return 0, err
		}
		if distribution.Point(a).With(n.Sign, distribution.Point(b)).Size() > largestTotal {
			return 0, overflow()
		}
		return distribution.Arithmetic(n.Sign, a, b), nil
	default:
		return totals[n], nil
	}
}
