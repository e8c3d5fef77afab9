package odds

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
)

// A generator makes random notation, each with its odds by enumeration.
type generator struct {
	*rand.Rand
	// explosions is how many more dice may explode.
	explosions int
}

func (g *generator) often(in int) bool { return g.IntN(in) == 0 }

func (g *generator) comparison() string { return []string{"<", "<=", ">", ">=", "=", "!="}[g.IntN(6)] }

func (g *generator) expression(depth int) slow {
	switch {
	case depth == 0 && g.often(4):
		n := g.Int64N(12)
		s := newSlow(fmt.Sprint(n), big.NewInt(1))
		s.add(n)
		return s
	case depth == 0:
		return g.dice()
	case g.often(3):
		return g.pool(depth - 1)
	}
	a, b := g.expression(g.IntN(depth)), g.expression(g.IntN(depth))
	if g.often(6) {
		b = b.mapped("", func(n int64) int64 { return -n })
		b.text = "-" + b.text
	}
	sign := "++--*/"[g.IntN(6)]
	if sign == '/' && b.weights[0] != nil {
		sign = '*'
	}
	return a.with(b, fmt.Sprintf("(%s %c %s)", a.text, sign, b.text), func(x, y int64) int64 {
		switch sign {
		case '+':
			return x + y
		case '-':
			return x - y
		case '*':
			return x * y
		}
		quotient := big.NewRat(x, y)
		return new(big.Int).Div(quotient.Num(), quotient.Denom()).Int64()
	})
}

// faces returns a kind of die as it is written, and its faces in rising order.
func (g *generator) faces() (kind string, faces []int64) {
	switch sides := 1 + g.Int64N(6); {
	case g.often(8):
		return "F", []int64{-1, 0, 1}
	case g.often(4):
		stride := []int64{1, 1, 1, 50}[g.IntN(4)]
		for range sides {
			faces = append(faces, (g.Int64N(7)-2)*stride)
		}
		kind = "{" + strings.ReplaceAll(strings.Trim(fmt.Sprint(faces), "[]"), " ", ", ") + "}"
		slices.Sort(faces)
		return kind, faces
	default:
		for face := range sides {
			faces = append(faces, face+1)
		}
		return fmt.Sprint(sides), faces
	}
}

func (g *generator) oneOf(faces []int64) int64 { return faces[g.IntN(len(faces))] }

// throw is one throw after rerolls.
func (g *generator) throw(faces []int64) slow {
	banned, once, text := int64(-999), int64(-999), ""
	if faces[0] != faces[len(faces)-1] && g.often(4) {
		banned = g.oneOf(faces)
		text += fmt.Sprint("r=", banned)
	}
	if g.often(4) {
		once = g.oneOf(faces)
		text += fmt.Sprint("ro<=", once)
	}
	s := newSlow("", new(big.Int))
	for _, face := range faces {
		if face != banned {
			s.add(face)
			s.all.Add(s.all, big.NewInt(1))
		}
	}
	return s.with(s, text, func(first, second int64) int64 {
		if first <= once {
			return second
		}
		return first
	})
}

func (g *generator) dice() slow {
	count := 1 + g.IntN(4)
	kind, faces := g.faces()
	d := g.throw(faces)
	floor, ceiling, clampText := int64(-999), int64(1e9), ""
	if g.often(5) {
		floor = faces[0] + g.Int64N(3)
		clampText += fmt.Sprint("min", floor)
	}
	if g.often(5) {
		ceiling = faces[0] + 2 + g.Int64N(7)
		clampText += fmt.Sprint("max", ceiling)
	}
	clamp := func(n int64) int64 { return min(max(n, floor), ceiling) }

	trigger := max(g.oneOf(faces), 0)
	weight := d.weights[trigger]
	explodes := g.explosions > 0 && weight != nil && trigger < 10 && new(big.Rat).SetFrac(weight, d.all).Cmp(big.NewRat(1, 3)) <= 0
	countText, total := g.count(faces, !explodes)
	if explodes {
		g.explosions--
		count = min(count, 2)
		if worth := func(n int64) int64 { return total([]int64{clamp(n)}) }; g.often(2) && worth(trigger) >= 0 {
			d = d.exploding(fmt.Sprint(d.text, "!", trigger, clampText), trigger, worth)
			return together(fmt.Sprint(count, "d", kind, d.text, countText), slices.Repeat([]slow{d}, count), sum)
		}
		d = d.exploding(fmt.Sprint(d.text, "!!", trigger), trigger, func(n int64) int64 { return n })
	}
	d = d.mapped(clampText, clamp)
	pickText, keep := g.picks(count)
	text := fmt.Sprint(count, "d", kind, d.text, pickText, countText)
	return together(text, slices.Repeat([]slow{d}, count), func(sorted []int64) int64 { return total(keep(sorted)) })
}

func (g *generator) pool(depth int) slow {
	var members []slow
	var texts []string
	for ways := 1; ways < 40 && len(members) < 4 && (members == nil || !g.often(5)); ways *= len(members[len(members)-1].weights) {
		if len(members) > 0 && g.often(4) {
			members = append(members, members[0])
		} else {
			members = append(members, g.expression(g.IntN(depth+1)))
		}
		texts = append(texts, members[len(members)-1].text)
	}
	text := "{" + strings.Join(texts, ", ") + "}"
	switch form := g.IntN(8); {
	case form == 0:
		return together("max("+strings.Join(texts, ", ")+")", members, slices.Max)
	case form == 1:
		return together("min("+strings.Join(texts, ", ")+")", members, slices.Min)
	case form < 4 && len(members[0].weights) < 200:
		repeats := 2
		if len(members[0].weights) < 10 {
			repeats = 1 + g.IntN(4)
		}
		members, text = slices.Repeat(members[:1], repeats), fmt.Sprint(repeats, " of (", texts[0], ")")
	}
	pickText, keep := g.picks(len(members))
	countText, total := g.count([]int64{0, 1, 2, 3, 4, 5, 6, 8}, true)
	return together(text+pickText+countText, members, func(sorted []int64) int64 { return total(keep(sorted)) })
}

// count is a way to turn the kept dice into a total.
func (g *generator) count(near []int64, patterns bool) (text string, total func(kept []int64) int64) {
	condition := func(name string) (string, func([]int64) int64) {
		op, target := g.comparison(), g.oneOf(near)+g.Int64N(3)
		return fmt.Sprint(name, op, target), func(kept []int64) int64 {
			return countIf(kept, func(n int64) bool { return slowComparisons[op](n, target) })
		}
	}
	switch choice := g.IntN(12); {
	case choice < 2:
		return condition("cs")
	case choice == 2:
		successText, successes := condition("cs")
		failureText, failures := condition("f")
		return successText + failureText, func(kept []int64) int64 { return successes(kept) - failures(kept) }
	case choice == 3 && patterns:
		return "match", mostAlike
	case choice == 4 && patterns:
		return "run", longestRun
	}
	return "", sum
}

func (g *generator) picks(count int) (text string, keep func(sorted []int64) []int64) {
	from, to := 0, count
	for to-from > 1 && g.often(2) {
		switch n := 1 + g.IntN(to-from-1); g.IntN(4) {
		case 0:
			text, from = fmt.Sprint(text, "kh", n), to-n
		case 1:
			text, to = fmt.Sprint(text, "kl", n), from+n
		case 2:
			text, to = fmt.Sprint(text, "dh", n), to-n
		default:
			text, from = fmt.Sprint(text, "dl", n), from+n
		}
	}
	return text, func(sorted []int64) []int64 { return sorted[from:to] }
}
