package odds

import (
	"math/big"
	"slices"
)

// A slow is a random expression with its distribution by plain enumeration.
// It shares no code with the package. Explosions are followed so far that what
// is lost from all is under 1e-18 a die.
type slow struct {
	text     string
	weights  map[int64]*big.Int
	all      *big.Int
	exploded bool
}

func newSlow(text string, all *big.Int) slow {
	return slow{text: text, weights: map[int64]*big.Int{}, all: all}
}

func (s slow) add(total int64, factors ...*big.Int) {
	weight := big.NewInt(1)
	for _, f := range factors {
		weight.Mul(weight, f)
	}
	if old := s.weights[total]; old != nil {
		weight.Add(weight, old)
	}
	if weight.Sign() > 0 {
		s.weights[total] = weight
	}
}

func (s slow) mapped(suffix string, f func(int64) int64) slow {
	out := newSlow(s.text+suffix, s.all)
	out.exploded = s.exploded
	for total, weight := range s.weights {
		out.add(f(total), weight)
	}
	return out
}

func (s slow) with(other slow, text string, f func(a, b int64) int64) slow {
	out := newSlow(text, new(big.Int).Mul(s.all, other.all))
	out.exploded = s.exploded || other.exploded
	for a, x := range s.weights {
		for b, y := range other.weights {
			out.add(f(a, b), x, y)
		}
	}
	return out
}

func (s slow) mean() *big.Rat {
	sum := new(big.Int)
	for total, weight := range s.weights {
		sum.Add(sum, new(big.Int).Mul(weight, big.NewInt(total)))
	}
	return new(big.Rat).SetFrac(sum, s.all)
}

var slowComparisons = map[string]func(a, b int64) bool{
	"<": func(a, b int64) bool { return a < b }, "<=": func(a, b int64) bool { return a <= b },
	">": func(a, b int64) bool { return a > b }, ">=": func(a, b int64) bool { return a >= b },
	"=": func(a, b int64) bool { return a == b }, "!=": func(a, b int64) bool { return a != b },
}

func asNumber(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// exploding follows a die's explosions on one face, adding up the worth of each throw.
func (s slow) exploding(text string, trigger int64, worth func(int64) int64) slow {
	const depth = 48
	out := newSlow(text, new(big.Int).Exp(s.all, big.NewInt(depth), nil))
	out.exploded = true
	for explosions := range int64(depth) {
		sofar := new(big.Int).Exp(s.weights[trigger], big.NewInt(explosions), nil)
		unthrown := new(big.Int).Exp(s.all, big.NewInt(depth-1-explosions), nil)
		for face, weight := range s.weights {
			if face != trigger {
				out.add(explosions*worth(trigger)+worth(face), sofar, weight, unthrown)
			}
		}
	}
	return out
}

// together goes through every way for the dice to fall.
func together(text string, dice []slow, total func(sorted []int64) int64) slow {
	out := newSlow(text, big.NewInt(1))
	for _, d := range dice {
		out.all.Mul(out.all, d.all)
		out.exploded = out.exploded || d.exploded
	}
	var fall func(values []int64, weights []*big.Int)
	fall = func(values []int64, weights []*big.Int) {
		if len(values) == len(dice) {
			out.add(total(slices.Sorted(slices.Values(values))), weights...)
			return
		}
		for value, weight := range dice[len(values)].weights {
			fall(append(values, value), append(weights, weight))
		}
	}
	fall(nil, nil)
	return out
}

func sum(values []int64) (total int64) {
	for _, value := range values {
		total += value
	}
	return total
}

func countIf(values []int64, matches func(int64) bool) (n int64) {
	for _, value := range values {
		n += asNumber(matches(value))
	}
	return n
}

func mostAlike(values []int64) (most int64) {
	for _, value := range values {
		most = max(most, countIf(values, func(other int64) bool { return other == value }))
	}
	return most
}

func longestRun(values []int64) (longest int64) {
	for _, first := range values {
		for length := int64(1); slices.Contains(values, first+length-1); length++ {
			longest = max(longest, length)
		}
	}
	return longest
}
