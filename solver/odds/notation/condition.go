package notation

import (
	"fmt"
	"slices"

	"referee/solver/odds/distribution"
)

// An Operator is a comparison, or Versus.
type Operator string

// Versus sets two rolls against each other.
const Versus Operator = "vs"

// Holds reports whether a op b. A contest holds for the side that wins it.
func (op Operator) Holds(a, b int64) bool {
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

// Mirrored is the operator that says the same with the sides swapped.
func (op Operator) Mirrored() Operator {
	switch op {
	case "<":
		return ">"
	case "<=":
		return ">="
	case ">=":
		return "<="
	case ">", Versus:
		return "<"
	}
	return op
}

// A Condition picks out some faces or totals.
type Condition struct {
	Op    Operator
	Value int64
}

// Matches reports whether n is picked out.
func (c Condition) Matches(n int64) bool { return c.Op.Holds(n, c.Value) }

// edges are the numbers that may be matched differently from the one before.
func (c Condition) edges() []int64 { return []int64{c.Value, c.Value + 1} }

func (c Condition) matchesAnyFace(d distribution.Die) bool {
	return slices.ContainsFunc(d.Split(c.edges()...), func(r distribution.Range) bool { return c.Matches(r.Lo) })
}

func anyMatches(conditions []Condition, face int64) bool {
	return slices.ContainsFunc(conditions, func(c Condition) bool { return c.Matches(face) })
}

func (c Condition) String() string {
	if c.Op == "=" && c.Value >= 0 {
		return itoa(c.Value)
	}
	return string(c.Op) + itoa(c.Value)
}

var conditionWords = map[Operator]string{
	"<": "less than %d", "<=": "%d or less", "=": "%d", "!=": "anything but %d", ">=": "%d or more", ">": "more than %d", Versus: "more than %d",
}

// Words is such as "15 or more".
func (c Condition) Words() string { return fmt.Sprintf(conditionWords[c.Op], c.Value) }
