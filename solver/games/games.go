// Package games has the exact chances in named dice games that no notation can ask.
// Each is small enough to enumerate, or follows from a short recurrence.
package games

import (
	"math/big"
	"slices"

	"referee/solver/odds/distribution"
)

const sides = 6

// A throw is how many dice show each face, from 1 to 6.
type throw [sides]int

// eachThrow visits each throw of so many dice, with the number of orders in which it can fall, and returns their total.
func eachThrow(dice int, visit func(t throw, ways int64)) (total int64) {
	var deal func(t throw, face, left int, ways int64)
	deal = func(t throw, face, left int, ways int64) {
		if face == sides-1 {
			t[face] = left
			total += ways
			visit(t, ways)
			return
		}
		for n := 0; n <= left; n++ {
			t[face] = n
			deal(t, face+1, left-n, ways)
			ways = ways * int64(left-n) / int64(n+1) // from "left choose n" to "left choose n+1"
		}
	}
	deal(throw{}, 0, dice, 1)
	return total
}

func chanceOf(dice int, happens func(throw) bool) *big.Rat {
	var hits int64
	total := eachThrow(dice, func(t throw, ways int64) {
		if happens(t) {
			hits += ways
		}
	})
	return big.NewRat(hits, total)
}

// sets is how many faces show exactly so many times.
func (t throw) sets(size int) (n int) {
	for _, count := range t {
		if count == size {
			n++
		}
	}
	return n
}

func (t throw) mostOfAKind() int { return slices.Max(t[:]) }

// FullHouse is the chance that five dice show three of one face and two of another.
func FullHouse() *big.Rat {
	return chanceOf(5, func(t throw) bool { return t.sets(3) == 1 && t.sets(2) == 1 })
}

// TwoPairs is the chance that five dice show two of one face, two of another and one of a third.
func TwoPairs() *big.Rat {
	return chanceOf(5, func(t throw) bool { return t.sets(2) == 2 })
}

// Yahtzee is the chance of five of a kind within three rolls, keeping the most of a kind after each.
//
// Faces are alike, so all that matters between rolls is how many dice are kept.
func Yahtzee() *big.Rat {
	const dice, rolls = 5, 3
	keeping := make([]big.Rat, dice+1)
	keeping[0].SetInt64(1)
	for range rolls {
		next := make([]big.Rat, dice+1)
		for kept := range keeping {
			var ways [dice + 1]int64
			total := eachThrow(dice-kept, func(t throw, n int64) {
				t[0] += kept
				ways[t.mostOfAKind()] += n
			})
			for most, n := range ways {
				next[most].Add(&next[most], times(&keeping[kept], big.NewRat(n, total)))
			}
		}
		keeping = next
	}
	return &keeping[dice]
}

// Farkle is the chance that a throw of 1 to 6 dice scores nothing, where ones, fives,
// three of a kind and three pairs score. It is nil for any other number of dice.
func Farkle(dice int) *big.Rat {
	if dice < 1 || dice > 6 {
		return nil
	}
	return chanceOf(dice, func(t throw) bool {
		ones, fives := t[0], t[4]
		return ones == 0 && fives == 0 && t.mostOfAKind() < 3 && t.sets(2) < 3
	})
}

// Shot is the chance of hitting a backgammon blot so many points away, with nothing in between.
// A checker can move by either die or by both, and a double moves up to four times.
func Shot(points int) *big.Rat {
	var hits int64
	for a := 1; a <= sides; a++ {
		for b := 1; b <= sides; b++ {
			moves := []int{a, b, a + b}
			if a == b {
				moves = append(moves, 3*a, 4*a)
			}
			if slices.Contains(moves, points) {
				hits++
			}
		}
	}
	return big.NewRat(hits, sides*sides)
}

// RiskThrow has the chances that the attacker loses no army, one and perhaps two, in one throw
// of 1 to 3 dice against 1 or 2. Ties go to the defender. It is nil for any other numbers of dice.
func RiskThrow(attack, defence int) []*big.Rat { return distribution.RiskLosses(attack, defence) }

// PassLine is the chance that a bet on the pass line wins at craps.
//
// Once there is a point, only the point or a 7 ends the game, so the two share all the chance between them.
func PassLine() *big.Rat {
	ways := func(total int64) int64 { return min(total-1, 2*sides+1-total) }
	win := big.NewRat(ways(7)+ways(11), sides*sides)
	for _, point := range []int64{4, 5, 6, 8, 9, 10} {
		comeOut := big.NewRat(ways(point), sides*sides)
		beforeSeven := big.NewRat(ways(point), ways(point)+ways(7))
		win.Add(win, times(comeOut, beforeSeven))
	}
	return win
}

// DeathSaves is the chance that a character of D&D's fifth edition survives death saves unaided. A d20 succeeds
// on 10 or more, and three successes must come before three failures. A 1 is two failures, and a 20 ends it well.
func DeathSaves() *big.Rat { return survives(0, 0) }

func survives(successes, failures int) *big.Rat {
	switch {
	case successes >= 3:
		return big.NewRat(1, 1)
	case failures >= 3:
		return new(big.Rat)
	}
	chance := big.NewRat(1, 20)                                                    // 20
	chance.Add(chance, times(big.NewRat(10, 20), survives(successes+1, failures))) // 10 to 19
	chance.Add(chance, times(big.NewRat(8, 20), survives(successes, failures+1)))  // 2 to 9
	chance.Add(chance, times(big.NewRat(1, 20), survives(successes, failures+2)))  // 1
	return chance
}

func times(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }
