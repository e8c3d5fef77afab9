// Package chart draws the distribution of a roll, as a PNG or in block characters.
package chart

import (
	"cmp"
	"iter"
	"math"
	"strconv"
	"strings"
)

const (
	// maxBars still leaves each a few pixels on a phone.
	maxBars = 60
	// tail is the share of rolls that may be left off either end.
	tail = 0.0005
)

// A Series is one roll to draw.
type Series struct {
	Name string
	// Chances yields each total with its chance, in rising order. It is read more than once.
	Chances iter.Seq2[int64, float64]
}

// A Chart is one or two rolls, reduced to bars.
type Chart struct {
	names []string
	// goal describes the marked totals, or is "" when none are marked.
	goal string
	// rest describes the other totals. On a chart of two sides, caption says what the totals are.
	rest, caption string
	bars          []bar
	// step is the distance between bars. When grouped, each holds all the totals up to the next.
	step    int64
	grouped bool
	trimmed bool
}

type bar struct {
	total int64
	// chances has one for each series. On a marked chart they are the totals
	// that meet the goal and those that do not.
	chances [2]float64
}

// New charts one roll, or two side by side.
func New(series ...Series) *Chart {
	c := layOut(series)
	for i, s := range series {
		c.fill(s, func(int64) int { return i })
	}
	return c
}

// Marked charts one roll, and marks the totals that meet a goal such as "15 or more".
func Marked(s Series, goal string, meets func(total int64) bool) *Chart {
	c := layOut([]Series{s})
	c.goal, c.rest = goal, "the rest"
	c.fill(s, func(total int64) int {
		if meets(total) {
			return 0
		}
		return 1
	})
	return c
}

// TwoSided charts a contest in which totals above zero are one side's win, and
// those below it the other's. Both are labelled without a sign.
func TwoSided(s Series, above, below, caption string) *Chart {
	c := Marked(s, above, func(total int64) bool { return total > 0 })
	c.rest, c.caption = below, caption
	return c
}

func (c *Chart) label(total int64) string {
	if c.caption != "" {
		total = max(total, -total)
	}
	return strconv.FormatInt(total, 10)
}

func layOut(series []Series) *Chart {
	c := &Chart{}
	first, last := int64(math.MaxInt64), int64(math.MinInt64)
	for _, s := range series {
		from, to, trimmed := body(s)
		first, last, c.trimmed = min(first, from), max(last, to), c.trimmed || trimmed
		c.names = append(c.names, s.Name)
	}
	// Totals that come only in steps, as those of 1d6*10 do, get a bar a step.
	for _, s := range series {
		for total := range s.Chances {
			c.step = gcd(c.step, total-first)
			if c.step == 1 {
				break
			}
		}
	}
	c.step = max(c.step, 1)
	if steps := (last-first)/c.step + 1; steps > int64(maxBars/len(series)) {
		c.grouped = true
		c.step *= round((steps*int64(len(series))-1)/maxBars + 1)
		// Groups start on round numbers, unless that would halve the first and last bars of a flat roll.
		if c.trimmed {
			first -= (first%c.step + c.step) % c.step
		}
	}
	for total := first; total <= last; total += c.step {
		c.bars = append(c.bars, bar{total: total})
	}
	return c
}

// body returns the range of totals worth drawing. A short range is drawn whole.
func body(s Series) (first, last int64, trimmed bool) {
	var least, most int64
	count, below := 0, 0.0
	for total, chance := range s.Chances {
		count++
		if count == 1 {
			least = total
		}
		if below <= tail {
			first = total
		}
		if below < 1-tail {
			last = total
		}
		most, below = total, below+chance
	}
	// Trimming a twentieth of the width gains nothing.
	if count <= maxBars/2 || last-first > (most-least)/20*19+19 {
		return least, most, false
	}
	return first, last, first != least || last != most
}

func (c *Chart) fill(s Series, slot func(total int64) int) {
	for total, chance := range s.Chances {
		if i := (total - c.bars[0].total) / c.step; total >= c.bars[0].total && i < int64(len(c.bars)) {
			c.bars[i].chances[slot(total)] += chance
		}
	}
}

func (c *Chart) paired() bool { return len(c.names) == 2 }

func (c *Chart) tallest() (chance float64) {
	for _, b := range c.bars {
		if c.paired() {
			chance = max(chance, b.chances[0], b.chances[1])
		} else {
			chance = max(chance, b.chances[0]+b.chances[1])
		}
	}
	return chance
}

// note says how the bars differ from the whole distribution.
func (c *Chart) note() string {
	note := c.caption
	if c.grouped {
		note = cmp.Or(note, "totals") + " in groups of " + strconv.FormatInt(c.step, 10)
	}
	if c.trimmed {
		note = strings.TrimPrefix(note+", rare tails left off", ", ")
	}
	return note
}

// round returns the first of 1, 2, 5, 10, 20, 50… that is at least n.
func round(n int64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, digit := range []int64{1, 2, 5} {
			if digit*power >= n {
				return digit * power
			}
		}
	}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
