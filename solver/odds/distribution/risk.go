package distribution

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
)

// A battle in the board game Risk is fought until one side has no
// armies: its exact odds, and one battle played out.
//
// A battle comes to one number: the armies that the attacker has left, or minus
// the defender's. The attacker's armies leave out the one that must stay behind.

// Each side throws a die for each army, up to these many.
const (
	attackDice  = 3
	defenceDice = 2
	riskSides   = 6
)

// losses sorts both throws, highest first, and compares them in pairs. Ties go to the defender.
func losses(attack, defence []int) (attackers, defenders int) {
	for _, throw := range [][]int{attack, defence} {
		slices.Sort(throw)
		slices.Reverse(throw)
	}
	for i := range min(len(attack), len(defence)) {
		if attack[i] > defence[i] {
			defenders++
		} else {
			attackers++
		}
	}
	return attackers, defenders
}

// A RiskRound is one throw by each side, and the armies left after it.
type RiskRound struct {
	Attack, Defence      []int
	Attackers, Defenders int
}

// FightRisk plays out a battle.
func FightRisk(attackers, defenders int, random *rand.Rand) (rounds []RiskRound) {
	throw := func(dice int) []int {
		faces := make([]int, dice)
		for i := range faces {
			faces[i] = 1 + random.IntN(riskSides)
		}
		return faces
	}
	for attackers > 0 && defenders > 0 {
		attack, defence := throw(min(attackers, attackDice)), throw(min(defenders, defenceDice))
		lostAttacking, lostDefending := losses(attack, defence)
		attackers -= lostAttacking
		defenders -= lostDefending
		rounds = append(rounds, RiskRound{attack, defence, attackers, defenders})
	}
	return rounds
}

// RiskPerArmy is what all weights are multiplied by for each army that is lost. A
// round that costs one army has at most four dice, and one that costs two has
// at most five, so the weights stay whole.
const RiskPerArmy = riskSides * riskSides * riskSides * riskSides

// roundWeights has a round's weights by attacking dice, defending dice and attackers lost.
var roundWeights = sync.OnceValue(func() (weights [attackDice + 1][defenceDice + 1][defenceDice + 1]int64) {
	for a := 1; a <= attackDice; a++ {
		for d := 1; d <= defenceDice; d++ {
			throws, faces := power(riskSides, a+d).Int64(), make([]int, a+d)
			each := power(RiskPerArmy, min(a, d)).Int64() / throws
			for throw := range throws {
				for i := range faces {
					faces[i] = int(throw % riskSides)
					throw /= riskSides
				}
				lost, _ := losses(faces[:a], faces[a:])
				weights[a][d][lost] += each
			}
		}
	}
	return weights
})

// RiskLosses has the chances that the attacker loses 0, 1 or 2 armies in one round, or is nil if the rules allow no such round.
func RiskLosses(attack, defence int) (chances []*big.Rat) {
	if attack < 1 || attack > attackDice || defence < 1 || defence > defenceDice {
		return nil
	}
	atStake := min(attack, defence)
	for lost := range atStake + 1 {
		chances = append(chances, big.NewRat(roundWeights()[attack][defence][lost], power(RiskPerArmy, atStake).Int64()))
	}
	return chances
}

// Risk is the distribution of what a battle comes to. It fails only if ctx ends.
//
// Armies only ever fall, so going down through the attacker's and then the
// defender's, each position has all its weight before it is passed on.
func Risk(ctx context.Context, attackers, defenders int) (Dist, error) {
	rounds := roundWeights()
	reach := make([][]big.Int, attackers+1)
	for a := range reach {
		reach[a] = make([]big.Int, defenders+1)
	}
	reach[attackers][defenders].SetInt64(1)
	var product, factor big.Int
	for a := attackers; a > 0; a-- {
		if ctx.Err() != nil {
			return Dist{}, ctx.Err()
		}
		for d := defenders; d > 0; d-- {
			attack, defence := min(a, attackDice), min(d, defenceDice)
			atStake := min(attack, defence)
			for lost := range atStake + 1 {
				next := &reach[a-lost][d-(atStake-lost)]
				factor.SetInt64(rounds[attack][defence][lost])
				next.Add(next, product.Mul(&reach[a][d], &factor))
			}
		}
	}
	// The armies that are left were never lost, so their share of the scale is made up here.
	ends := map[int64]*big.Int{}
	for a := 1; a <= attackers; a++ {
		ends[int64(a)] = new(big.Int).Mul(&reach[a][0], power(RiskPerArmy, a))
	}
	for d := 1; d <= defenders; d++ {
		ends[-int64(d)] = new(big.Int).Mul(&reach[0][d], power(RiskPerArmy, d))
	}
	return FromWeights(ends, power(RiskPerArmy, attackers+defenders)), nil
}

func power(base int64, n int) *big.Int {
	return exp(big.NewInt(base), n)
}
