package notation

import (
	"math/big"
	"slices"

	"referee/solver/odds/distribution"
)

// Dice are some dice of one kind, with their modifiers.
type Dice struct {
	At, ExplosionAt int
	Count           int
	// Sides is 0 for dice with their own Faces.
	Sides int64
	Fudge bool
	Faces []int64

	// A face that matches any of Always is thrown again for as long as it does.
	// One that then matches any of Once is replaced, once, in the same way.
	Always, Once []Condition
	Explosion    Explosion
	// Trigger is nil for the top face.
	Trigger        *Condition
	Floor, Ceiling *int64
	Tally

	// Final and Again are the faces that stand after rerolls: those that do not
	// explode and those that do. Weights are out of their sum.
	Final, Again distribution.Die
	// Throws is how many a die takes on average, with its rerolls and explosions.
	Throws float64
}

// An Explosion is how many "!" follow the dice.
type Explosion int

// The explosions.
const (
	NoExplosion Explosion = iota
	ExtraDie              // !
	SameDie               // !!
)

// FaceCount counts a die's faces, alike or not.
func (d *Dice) FaceCount() int64 { return max(d.Sides, int64(len(d.Faces))) }

// Face returns one of a die's faces, counting from 0.
func (d *Dice) Face(i int64) int64 {
	switch {
	case d.Faces != nil:
		return d.Faces[i]
	case d.Fudge:
		return i - 1
	}
	return i + 1
}

// die is one throw, before any modifier.
func (d *Dice) die() distribution.Die {
	if d.Faces != nil {
		return distribution.WithFaces(d.Faces)
	}
	return distribution.Fair(d.Face(0), d.Face(d.Sides-1))
}

// numbered reports whether the faces are 1 and up, as on ordinary dice.
func (d *Dice) numbered() bool { return d.Faces == nil && !d.Fudge }

func (d *Dice) explodesOn() Condition {
	switch {
	case d.Trigger != nil:
		return *d.Trigger
	case d.Faces != nil:
		return Condition{"=", slices.Max(d.Faces)}
	}
	return Condition{"=", d.Face(d.Sides - 1)}
}

// Explodes reports whether the face brings another throw.
func (d *Dice) Explodes(face int64) bool {
	return d.Explosion != NoExplosion && d.explodesOn().Matches(face)
}

// Rerolls reports whether the face is always thrown again, and whether it is once.
func (d *Dice) Rerolls(face int64) (always, once bool) {
	return anyMatches(d.Always, face), anyMatches(d.Once, face)
}

// Clamp applies min and max.
func (d *Dice) Clamp(value int64) int64 {
	if d.Floor != nil {
		value = max(value, *d.Floor)
	}
	if d.Ceiling != nil {
		value = min(value, *d.Ceiling)
	}
	return value
}

// Clamped is the die after min and max.
func (d *Dice) Clamped(die distribution.Die) distribution.Die {
	if d.Floor != nil {
		die = die.Split(*d.Floor)
	}
	if d.Ceiling != nil {
		die = die.Split(*d.Ceiling + 1)
	}
	return die.Mapped(d.Clamp)
}

// Worth is the die as it adds to the total, after min, max and counting.
func (d *Dice) Worth(die distribution.Die) distribution.Die { return d.Scored(d.Clamped(die)) }

// Compounds reports whether a modifier needs each die's total with all its
// explosions. If none does, "!!" has the totals of "!".
func (d *Dice) Compounds() bool {
	return d.Explosion == SameDie && d.Again != nil && (d.Floor != nil || d.Ceiling != nil || !d.AddsAll())
}

// weigh works out Final, Again and Throws, in steps that do not grow with the sides.
func (d *Dice) weigh() {
	faces := d.die()
	for _, c := range slices.Concat(d.Always, d.Once, []Condition{d.explodesOn()}) {
		faces = faces.Split(c.edges()...)
	}
	faces = slices.DeleteFunc(faces, func(r distribution.Range) bool { return anyMatches(d.Always, r.Lo) })
	var standing, replaced int64
	for _, r := range faces {
		standing += r.Mass().Int64()
		if anyMatches(d.Once, r.Lo) {
			replaced += r.Mass().Int64()
		}
	}
	// Of standing² pairs of throws, a face comes second in replaced, and first in standing unless it is replaced.
	common := new(big.Int).GCD(nil, nil, big.NewInt(standing), big.NewInt(replaced)).Int64()
	for _, r := range faces {
		ways := replaced
		if !anyMatches(d.Once, r.Lo) {
			ways += standing
		}
		r.Weight = big.NewInt(ways / common * r.Weight.Int64())
		if d.Explodes(r.Lo) {
			d.Again = append(d.Again, r)
		} else {
			d.Final = append(d.Final, r)
		}
	}
	if d.Final != nil {
		withExplosions := 1 + distribution.Ratio(d.Again.Weight(), d.Final.Weight())
		d.Throws = float64(d.FaceCount()) / float64(standing) * (1 + float64(replaced)/float64(standing)) * withExplosions
	}
}
