package dicewords

import (
	"cmp"
	"slices"
)

// A roll is a question of the grammar: some dice, what is to happen, and how often.
type roll struct {
	dice
	event
	repeat
	// game has the dice of the game that is named. In those games a number is the total.
	game dice
	// movesByTotal is set for Monopoly, where the totals of several turns add up to a distance.
	movesByTotal bool
	// advantage is "adv" or "dis", for a d20.
	advantage string
	bonus     *int
}

// The zero dice are those that the words do not name.
type dice struct {
	count, sides int
	coins        bool
	modifiers
}

var (
	aDie    = dice{count: 1, sides: 6}
	twoDice = dice{count: 2, sides: 6}
	aD20    = dice{count: 1, sides: 20}
	aCoin   = dice{count: 1, coins: true}
)

// The faces of a coin.
const (
	tails = 0
	heads = 1
)

type event struct {
	kind kind
	// bound is on the total, on how many dice show the face, or on how many match.
	bound bound
	// face is which dice count.
	face bound
	// rival are the dice to beat, if it is no number.
	rival dice
	// brings are the dice that its words imply.
	brings dice
}

type kind int

const (
	none   kind = iota // the dice are only thrown
	unsaid             // a number, which may be a total or a face
	total
	count
	match
	double // both of two dice show the face
	beating
	natural
	check  // against a DC
	attack // against an AC
)

type repeat struct {
	// times is on how many of the throws have the event. It is the zero bound where the words do not say.
	times  bound
	throws int
	inARow bool
	// ofTheDice is set by "4 throws of 2 dice", in which a count may be of all eight.
	ofTheDice bool
}

func (r repeat) isRepeated() bool { return r.throws > 0 || r.inARow }

// A bound is a comparison with a number. Its op is "" where the words give none. With "=", other numbers may do as well.
type bound struct {
	op     string
	n      int
	others []int
}

// every is the op of "all", until it is known how many there are.
const every = "all"

func exactly(n int) bound { return bound{op: "=", n: n} }

func (b bound) orExactly() bound { return bound{cmp.Or(b.op, "="), b.n, b.others} }

func (b bound) is(op string, n int) bool { return b.op == op && b.n == n && b.others == nil }

func (b bound) isSaid() bool { return !b.is("", 0) }

func (b bound) numbers() []int { return append([]int{b.n}, b.others...) }

// outOf takes a quantity with no qualifier as at least so many and as exactly so many, where those differ.
func (b bound) outOf(all int) []bound {
	switch {
	case b.op == every:
		return []bound{exactly(all)}
	case b.op == "" && 0 < b.n && b.n < all:
		return []bound{{op: ">=", n: b.n}, exactly(b.n)}
	}
	return []bound{b.orExactly()}
}

func (d dice) areNamed() bool { return d != dice{} }

func (d dice) hasFaces(b bound) bool {
	return d.coins || !slices.ContainsFunc(b.numbers(), func(n int) bool { return n < 1 || n > d.sides })
}
