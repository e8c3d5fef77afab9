package distribution

import (
	"context"
	"errors"
	"math/big"
	"testing"
)

// slowChance is that of the battle coming to a total, from the published odds of each kind of round.
func slowChance(attackers, defenders int, total int64) *big.Rat {
	if attackers == 0 || defenders == 0 {
		if int64(attackers-defenders) == total {
			return big.NewRat(1, 1)
		}
		return new(big.Rat)
	}
	byAttackersLost := map[[2]int][]int64{
		{1, 1}: {15, 21}, {2, 1}: {125, 91}, {3, 1}: {855, 441}, {1, 2}: {55, 161}, {2, 2}: {295, 420, 581}, {3, 2}: {2890, 2611, 2275},
	}[[2]int{min(attackers, 3), min(defenders, 2)}]
	sum, all := new(big.Rat), int64(0)
	for lost, ways := range byAttackersLost {
		rest := slowChance(attackers-lost, defenders-(len(byAttackersLost)-1-lost), total)
		sum.Add(sum, rest.Mul(rest, big.NewRat(ways, 1)))
		all += ways
	}
	return sum.Quo(sum, big.NewRat(all, 1))
}

func TestRiskAgainstRecursion(t *testing.T) {
	for attackers := 1; attackers <= 6; attackers++ {
		for defenders := 1; defenders <= 6; defenders++ {
			odds, err := Risk(t.Context(), attackers, defenders)
			if err != nil {
				t.Fatal(err)
			}
			for total := int64(-7); total <= 7; total++ {
				got, want := odds.Chance(func(n int64) bool { return n == total }), slowChance(attackers, defenders, total)
				if got.Cmp(want) != 0 {
					t.Errorf("%d against %d comes to %d with a chance of %v, want %v", attackers, defenders, total, got, want)
				}
			}
		}
	}
}

func TestRiskStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Risk(ctx, 100, 100); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
