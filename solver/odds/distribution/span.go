package distribution

import "math"

// A Span holds every total that something can come to. Its ends may be
// infinite, and are exact up to 2^53.
type Span struct{ Lo, Hi float64 }

// Point is the span of one total.
func Point(total int64) Span { return Span{float64(total), float64(total)} }

// Width counts the whole numbers in the span.
func (s Span) Width() float64 { return s.Hi - s.Lo + 1 }

// Size is how far the span reaches from zero.
func (s Span) Size() float64 { return max(-s.Lo, s.Hi) }

// Negated is the span of the totals with their signs changed.
func (s Span) Negated() Span { return Span{-s.Hi, -s.Lo} }

// Union is the least span that holds both.
func (s Span) Union(other Span) Span { return Span{min(s.Lo, other.Lo), max(s.Hi, other.Hi)} }

// Times is the span of n such totals added up.
func (s Span) Times(n int) Span { return s.With('*', Point(int64(n))) }

// With does [Arithmetic] on spans. A divisor is taken never to be zero.
func (s Span) With(sign rune, other Span) Span {
	switch sign {
	case '+':
		return Span{s.Lo + other.Lo, s.Hi + other.Hi}
	case '-':
		return s.With('+', other.Negated())
	}
	// A product or a quotient is greatest and least at the ends, or at the divisors nearest zero.
	ends := []float64{other.Lo, other.Hi}
	if sign == '/' && other.Lo < 0 && other.Hi >= 0 {
		ends = append(ends, -1)
	}
	if sign == '/' && other.Lo <= 0 && other.Hi > 0 {
		ends = append(ends, 1)
	}
	out := Span{math.Inf(1), math.Inf(-1)}
	for _, a := range []float64{s.Lo, s.Hi} {
		for _, b := range ends {
			var corner float64
			switch {
			case sign == '/' && b == 0:
				continue
			case a == 0 || b == 0:
			case sign == '*':
				corner = a * b
			case !math.IsInf(b, 0):
				corner = math.Floor(a / b)
			case a*b < 0:
				corner = -1
			}
			out = out.Union(Span{corner, corner})
		}
	}
	return out
}

// Arithmetic applies one of + - * /. It rounds a division down, whatever the signs.
func Arithmetic(sign rune, a, b int64) int64 {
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

// Holds reports whether n lies within the span.
func (s Span) Holds(n int64) bool { return s.Lo <= float64(n) && float64(n) <= s.Hi }
