// Package odds reads dice notation, works out its exact odds, and rolls it.
package odds

import "fmt"

// The limits of the notation.
const (
	MaxLength = 200
	maxDice   = 1000
	maxSides  = 1_000_000
	maxTotal  = 1e15
)

// A Question is parsed notation: a roll, perhaps set against another.
type Question struct {
	// Label is the text after "#".
	Label string

	text        []rune
	left, right node
	// op is a comparison, versus, or "" when there is no right side.
	op operator
	// notes are unchecked: their spellings may not parse.
	notes []Note
}

// A Kind is what a question asks.
type Kind int

// The kinds of question.
const (
	Total   Kind = iota // 3d6
	Test                // 3d6 >= 15
	Contest             // 3d6 vs 1d20
)

// Kind says what the question asks.
func (q *Question) Kind() Kind {
	switch q.op {
	case "":
		return Total
	case versus:
		return Contest
	}
	return Test
}

// Left is the question of the left side's total alone.
func (q *Question) Left() *Question { return &Question{text: q.text, left: q.left} }

// Rolled is the question of the total that a roll reports: the left side's, unless only the right has dice.
func (q *Question) Rolled() *Question {
	if q.diceOnTheRight() {
		return &Question{text: q.text, left: q.right}
	}
	return q.Left()
}

func (q *Question) diceOnTheRight() bool { return poolsIn(q.left) == nil && poolsIn(q.right) != nil }

// An Aim is which totals the roller hopes for.
type Aim int

// The aims.
const (
	High       Aim = iota
	Low            // 1d100 <= 45
	Particular     // 2d6 = 7
)

// Aim says what is good for the total of [Question.Rolled].
func (q *Question) Aim() Aim {
	op := q.op
	if q.diceOnTheRight() {
		op = op.mirrored()
	}
	switch op {
	case "<", "<=":
		return Low
	case "=", "!=":
		return Particular
	}
	return High
}

// An Error says why a question is refused.
type Error struct {
	Cause string
	// Text is the question as typed, and At the index of the character at
	// fault. Text is "" when the fault is in no one place.
	Text string
	At   int
	// Fixes are questions that work and ask what was typed: one for each reading.
	// There are none where that would take a guess.
	Fixes []string
	// Repeat is set when the text asks for the same roll several times.
	Repeat Spelling
	// Labelled is the question with its stray words made a label, if they say nothing about dice.
	Labelled string
}

// A Spelling is notation, to be rolled so many times if Times is not 0.
type Spelling struct {
	Dice  string
	Times int
}

func (e *Error) Error() string { return e.Cause }

func errorAt(text []rune, at int, format string, args ...any) *Error {
	return &Error{Cause: fmt.Sprintf(format, args...), Text: string(text), At: at}
}

// A node is a [*number], [*pool], [*negation], [*group] or [*binary].
type node interface{ isNode() }

type (
	number   struct{ value int64 }
	negation struct{ of node }
	// A group is a node in brackets, or one with a label, or both.
	group struct {
		of        node
		bracketed bool
		label     string
	}
	binary struct {
		sign        rune // + - * /
		at          int
		left, right node
	}
)

func (*number) isNode()   {}
func (*negation) isNode() {}
func (*group) isNode()    {}
func (*binary) isNode()   {}
func (*pool) isNode()     {}

// walk visits every node, children before their parent.
func walk(n node, visit func(node)) {
	switch n := n.(type) {
	case nil:
		return
	case *negation:
		walk(n.of, visit)
	case *group:
		walk(n.of, visit)
	case *binary:
		walk(n.left, visit)
		walk(n.right, visit)
	}
	visit(n)
}

func poolsIn(nodes ...node) (pools []*pool) {
	for _, n := range nodes {
		walk(n, func(n node) {
			if p, ok := n.(*pool); ok {
				pools = append(pools, p)
			}
		})
	}
	return pools
}

func ungrouped(n node) node {
	if g, ok := n.(*group); ok {
		return ungrouped(g.of)
	}
	return n
}

// An operator is a comparison, or versus.
type operator string

const versus operator = "vs"

// holds reports whether a op b. A contest holds for the side that wins it.
func (op operator) holds(a, b int64) bool {
	switch op {
	case "<":
		return a < b
	case "<=":
		return a <= b
	case "=":
		return a == b
	case "!=":
		return a != b
	case ">=":
		return a >= b
	}
	return a > b
}

// A condition picks out some faces or totals.
type condition struct {
	op    operator
	value int64
}

func (c condition) matches(n int64) bool { return c.op.holds(n, c.value) }

// matchesAny reports whether any number from lo to hi matches.
func (c condition) matchesAny(lo, hi int64) bool {
	return c.matches(lo) || c.matches(hi) || lo <= c.value && c.value <= hi && c.matches(c.value)
}

// arithmetic rounds a division down, whatever the signs.
func arithmetic(sign rune, a, b int64) int64 {
	switch sign {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}
