package dicewords

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/bot/words"
)

// A test is notation in two halves, so that a repeat can count the throws that pass it.
type test struct {
	value string
	bound bound
}

// notation returns "" for a roll that none can ask. The note explains notation that does not look like its words.
func (r roll) notation() (notation, note string) {
	t, ok := r.test()
	switch {
	case !ok:
		return "", ""
	case r.kind == beating && r.throws == 0:
		return r.dice.notation() + " > " + r.rival.notation(), ""
	case r.throws == 0:
		return t.value + t.bound.notation(), ""
	case r.count == 1 && r.isUnmodified() && t.value == r.dice.notation():
		counted, ok := dice{count: r.throws, sides: r.sides, coins: r.coins}.counting(t.bound)
		if !ok {
			return "", ""
		}
		return counted + r.times.notation(), ""
	case t.bound.others == nil:
		return fmt.Sprintf("%d of (%s) %s%s", r.throws, t.value, t.bound.condition(), r.times.notation()), ""
	}
	// A count takes one condition, so a list of totals becomes a die with a face for each way that the dice can fall.
	hits, all := r.waysToTotal(t.bound.numbers())
	if all == 0 || r.advantage != "" || !r.isUnmodified() {
		return "", ""
	}
	note = fmt.Sprintf("That is %s of the %s ways that the dice can fall, so each throw is written as a d%d.", words.Number(hits), words.Number(all), all)
	return fmt.Sprintf("%dd%dcs<=%d%s", r.throws, all, hits, r.times.notation()), note
}

func (r roll) test() (t test, ok bool) {
	t, ok = test{r.dice.notation(), r.bound}, true
	switch r.kind {
	case count:
		t.value, ok = r.counting(r.face)
	case match:
		t.value += "match"
	case beating:
		t = test{t.value + " - " + r.rival.notation(), bound{op: ">", n: 0}}
	case check, attack:
		// A 20 always hits, and a 1 never.
		if needed := r.bound.n - r.plus(); r.kind == attack && (needed < 2 || needed > 20) {
			t.bound.n = min(max(needed, 2), 20)
		} else if r.plus() != 0 {
			t.value += fmt.Sprintf("%+d", r.plus())
		}
	default:
	}
	t.value = strings.TrimSpace(t.value + " " + r.advantage)
	return t, ok
}

func (r roll) plus() int {
	if r.bonus == nil {
		return 0
	}
	return *r.bonus
}

func (d dice) notation() string {
	if d.coins {
		return fmt.Sprintf("%dd{%d,%d}", d.count, tails, heads)
	}
	return fmt.Sprintf("%dd%d%s", d.count, d.sides, d.modifiers.notation())
}

// counting counts the dice that show a face. For a list, the other faces are blank.
func (d dice) counting(face bound) (string, bool) {
	const maxListed = 20
	if face.others == nil {
		return d.notation() + face.condition(), true
	}
	faces := slices.Repeat([]string{"0"}, min(d.sides, maxListed))
	for _, n := range face.numbers() {
		if 1 <= n && n <= len(faces) {
			faces[n-1] = strconv.Itoa(n)
		}
	}
	return fmt.Sprintf("%dd{%s}cs>0", d.count, strings.Join(faces, ",")), d.sides <= maxListed && d.isUnmodified()
}

// waysToTotal counts the ways for the dice to have one of the totals, and all their ways. It returns zeros if those are many.
func (d dice) waysToTotal(totals []int) (hits, all int) {
	const maxWays = 10_000
	ways, all := []int{1}, 1
	for range d.count {
		if all *= d.sides; all > maxWays || d.sides == 1 {
			return 0, 0
		}
		next := make([]int, len(ways)+d.sides)
		for sum, n := range ways {
			for face := 1; face <= d.sides; face++ {
				next[sum+face] += n
			}
		}
		ways = next
	}
	for sum, n := range ways {
		if slices.Contains(totals, sum) {
			hits += n
		}
	}
	return hits, all
}

// notation is the end of a question, or "" for the zero bound.
func (b bound) notation() string {
	if b.op == "" {
		return ""
	}
	return " " + b.op + " " + b.list()
}

func (b bound) condition() string { return "cs" + strings.TrimPrefix(b.op, "=") + strconv.Itoa(b.n) }

func (b bound) list() string {
	var numbers []string
	for _, n := range b.numbers() {
		numbers = append(numbers, strconv.Itoa(n))
	}
	return strings.Join(numbers, " or ")
}
