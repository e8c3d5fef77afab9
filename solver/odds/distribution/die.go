package distribution

import (
	"math/big"
	"slices"
)

var one = big.NewInt(1)

// A Die is weighted faces in rising ranges, so that a million sides cost no more than six.
// Its weights are never changed, and may be shared.
type Die []Range

// A Range is the faces from Lo to Hi, each with the same weight.
type Range struct {
	Lo, Hi int64
	Weight *big.Int
}

// Fair is the die with one face of each value from lo to hi.
func Fair(lo, hi int64) Die { return Die{{lo, hi, one}} }

// WithFaces is the die with these faces, which may repeat.
func WithFaces(faces []int64) (d Die) {
	for _, face := range faces {
		d = append(d, Range{face, face, one})
	}
	return d.Tidied()
}

// Faces counts the range's values.
func (r Range) Faces() int64 { return r.Hi - r.Lo + 1 }

// Mass is the weight of the whole range.
func (r Range) Mass() *big.Int { return new(big.Int).Mul(r.Weight, big.NewInt(r.Faces())) }

// Lo is the lowest face.
func (d Die) Lo() int64 { return d[0].Lo }

// Hi is the highest face.
func (d Die) Hi() int64 { return d[len(d)-1].Hi }

// Span is from the lowest face to the highest.
func (d Die) Span() Span { return Span{float64(d.Lo()), float64(d.Hi())} }

// Faces counts the different values.
func (d Die) Faces() (n int64) {
	for _, r := range d {
		n += r.Faces()
	}
	return n
}

// Weight is that of all the faces together.
func (d Die) Weight() *big.Int {
	sum := new(big.Int)
	for _, r := range d {
		sum.Add(sum, r.Mass())
	}
	return sum
}

// Even reports whether every face is as likely as any other.
func (d Die) Even() bool {
	return !slices.ContainsFunc(d, func(r Range) bool { return r.Weight.Cmp(d[0].Weight) != 0 })
}

// moment is the sum of each face times its weight.
func (d Die) moment() *big.Int {
	sum := new(big.Int)
	for _, r := range d {
		mass := r.Mass()
		sum.Add(sum, mass.Mul(mass, big.NewInt(r.Lo+r.Hi)))
	}
	return sum.Rsh(sum, 1)
}

// Mean is the average face.
func (d Die) Mean() *big.Rat { return new(big.Rat).SetFrac(d.moment(), d.Weight()) }

// Split makes each of the values the start of a range.
func (d Die) Split(values ...int64) Die {
	for _, value := range values {
		if i := slices.IndexFunc(d, func(r Range) bool { return r.Lo < value && value <= r.Hi }); i >= 0 {
			d = slices.Concat(d[:i], Die{{d[i].Lo, value - 1, d[i].Weight}, {value, d[i].Hi, d[i].Weight}}, d[i+1:])
		}
	}
	return d
}

// Mapped applies f, which on each range must be either constant or the identity.
func (d Die) Mapped(f func(int64) int64) Die {
	out := slices.Clone(d)
	for i, r := range out {
		if value := f(r.Lo); value == f(r.Hi) {
			out[i] = Range{value, value, r.Mass()}
		}
	}
	return out.Tidied()
}

// Tidied sorts the ranges, adds up those that overlap and joins those that are alike.
func (d Die) Tidied() (out Die) {
	steps, weight := d.steps(0), new(big.Int)
	for i := 0; i+1 < len(steps); i++ {
		weight = new(big.Int).Add(weight, steps[i].factor)
		if weight.Sign() > 0 {
			out = append(out, Range{steps[i].power, steps[i+1].power - 1, weight})
		}
	}
	return out
}

// Negated changes the sign of every face.
func (d Die) Negated() Die {
	out := make(Die, len(d))
	for i, r := range d {
		out[len(d)-1-i] = Range{-r.Hi, -r.Lo, r.Weight}
	}
	return out
}

// steps is (1−x) times the die's polynomial in x^(face−origin): two terms for a range of any length.
func (d Die) steps(origin int64) sparse {
	var terms sparse
	for _, r := range d {
		terms = append(terms, term{r.Lo - origin, r.Weight}, term{r.Hi + 1 - origin, new(big.Int).Neg(r.Weight)})
	}
	return terms.collected()
}

// Steps counts the places at which the weight changes from one value to the next.
func (d Die) Steps() int { return len(d.steps(0)) }

// Dist lists the faces one by one.
func (d Die) Dist() Dist {
	out := Dist{Totals: make([]int64, 0, d.Faces()), Weights: make([]*big.Int, 0, d.Faces()), All: d.Weight()}
	for _, r := range d {
		for face := r.Lo; face <= r.Hi; face++ {
			out.add(face, r.Weight)
		}
	}
	return out
}
