// Package odds reads dice notation, works out its exact odds, and rolls it.
//
// It joins three packages: notation is the language, distribution the
// mathematics, and cost the prediction of time and memory. Its own work is to
// choose an algorithm for each part of a question (the plan files), to decide
// how far to follow explosions (cutoff.go), and to roll (the roll files).
package odds

import (
	"context"
	"time"

	"referee/solver/odds/notation"
)

// MaxLength is the most characters in a question.
const MaxLength = notation.MaxLength

// A Question is parsed notation: a roll, perhaps set against another.
type Question struct {
	// Label is the text after "#".
	Label string

	tree notation.Tree
}

// Parse reads dice notation. It never drops any of the text: what it cannot
// read in exactly one way, it refuses. Its error is an [*Error], or that of ctx.
func Parse(ctx context.Context, text string) (*Question, error) {
	q, fault := parse(ctx, text)
	if fault != nil {
		fault = fault.WithFixes(func(fix string) bool { return works(ctx, fix) })
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case fault != nil:
		return nil, fault
	}
	return q, nil
}

// IsNotation is a quick look at whether [Parse] can read the text. It leaves out only the test for a divisor that can be zero.
func IsNotation(text string) bool {
	_, err := notation.Parse(text)
	return err == nil
}

func parse(ctx context.Context, text string) (*Question, *notation.Error) {
	tree, err := notation.Parse(text)
	if err != nil {
		return nil, err
	}
	check := func(n notation.Node, _ int) {
		if b, ok := n.(*notation.Binary); ok && b.Sign == '/' && err == nil {
			err = checkDivisor(ctx, tree, b)
		}
	}
	tree.Walk(check)
	return &Question{Label: tree.Label, tree: *tree}, err
}

func works(ctx context.Context, text string) bool {
	_, err := parse(ctx, text)
	return err == nil
}

// checkDivisor needs the odds, since zero may fall in a gap, as it does between the totals of 2*1d2-3.
func checkDivisor(ctx context.Context, tree *notation.Tree, b *notation.Binary) *notation.Error {
	if divisor := notation.Span(b.Right); divisor.Lo > 0 || divisor.Hi < 0 {
		return nil
	}
	isZero := &Question{tree: notation.Tree{Text: tree.Text, Left: b.Right, Op: "=", Right: &notation.Number{}}}
	var odds Odds
	if calculation, err := isZero.plan(ctx); err == nil && calculation.Time <= 2*time.Millisecond {
		odds, _ = calculation.Run(ctx) // only ctx can fail it, which the caller sees
	}
	switch {
	case odds.Chance != nil && odds.Chance.Sign() > 0:
		return tree.ErrorAt(b.At, "What this divides by can be zero.")
	case !odds.Exact:
		return tree.ErrorAt(b.At, "What this divides by may be zero. Keep it above zero, or below.")
	}
	return nil
}

// String is the question in standard notation, without its label.
func (q *Question) String() string { return q.tree.String() }

// Words says how the question was read.
func (q *Question) Words() string { return q.tree.Words() }

// Plain reports whether the question only adds up ordinary dice and numbers, and so needs no words.
func (q *Question) Plain() bool { return q.tree.Plain() }

// HasDice reports whether anything in the question is rolled.
func (q *Question) HasDice() bool {
	return !notation.Fixed(q.tree.Left) || !notation.Fixed(q.tree.Right)
}

// MaxDice is the most dice in a question, as [Question.Dice] counts them.
const MaxDice = notation.MaxDice

// Dice counts them with their repeats, and without rerolls or explosions.
func (q *Question) Dice() (count int) {
	q.tree.Walk(func(n notation.Node, times int) {
		if d, ok := n.(*notation.Dice); ok {
			count += d.Count * times
		}
	})
	return count
}

// Counts reports whether any dice are counted, matched or put in a run, so that a side is no sum of faces.
func (q *Question) Counts() (counts bool) {
	q.tree.Walk(func(n notation.Node, _ int) {
		switch n := n.(type) {
		case *notation.Dice:
			counts = counts || n.Counts()
		case *notation.Pool:
			counts = counts || n.Counts()
		}
	})
	return counts
}

// A Kind is what a question asks.
type Kind int

// The kinds of question.
const (
	Total   Kind = iota // 3d6
	Test                // 3d6 >= 15, 2d6 = 6 or 8, risk 12 vs 9
	Contest             // 3d6 vs 1d20
)

// Kind says what the question asks.
func (q *Question) Kind() Kind {
	switch q.tree.Op {
	case "":
		return Total
	case notation.Versus:
		return Contest
	}
	return Test
}

// Battle returns the armies in a battle of Risk. Its total is the armies that the
// attacker has left, or minus the defender's, and it passes when the attacker wins.
func (q *Question) Battle() (attackers, defenders int, ok bool) {
	if b, ok := q.tree.Left.(*notation.Battle); ok {
		return b.Attackers, b.Defenders, true
	}
	return 0, 0, false
}

// Left is the question of the left side's total alone.
func (q *Question) Left() *Question { return q.totalOf(q.tree.Left) }

// Rolled is the question of the total that a roll reports: the left side's, unless only the right has dice.
func (q *Question) Rolled() *Question {
	if q.diceOnTheRight() {
		return q.totalOf(q.tree.Right)
	}
	return q.Left()
}

func (q *Question) totalOf(side notation.Node) *Question {
	return &Question{tree: notation.Tree{Text: q.tree.Text, Left: side}}
}

func (q *Question) diceOnTheRight() bool {
	return notation.Fixed(q.tree.Left) && !notation.Fixed(q.tree.Right)
}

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
	op := q.tree.Op
	if q.diceOnTheRight() {
		op = op.Mirrored()
	}
	switch op {
	case "<", "<=":
		return Low
	case "=", "!=":
		return Particular
	}
	return High
}
