package games

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
)

// enumerated throws the dice in every order.
func enumerated(dice int, happens func(faces []int) bool) *big.Rat {
	total, hits := int(math.Pow(6, float64(dice))), 0
	for n := range total {
		faces := make([]int, dice)
		for i := range faces {
			faces[i], n = 1+n%6, n/6
		}
		if happens(faces) {
			hits++
		}
	}
	return big.NewRat(int64(hits), int64(total))
}

// pattern writes the sizes of the sets of like faces in rising order: "122" is two pairs.
func pattern(faces []int) (sizes string) {
	for size := 1; size <= len(faces); size++ {
		for face := 1; face <= 6; face++ {
			if len(slices.DeleteFunc(slices.Clone(faces), func(f int) bool { return f != face })) == size {
				sizes += fmt.Sprint(size)
			}
		}
	}
	return sizes
}

func same(t *testing.T, what string, got, want *big.Rat) {
	t.Helper()
	if got.Cmp(want) != 0 {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestSingleThrowsAgainstEnumeration(t *testing.T) {
	same(t, "full house", FullHouse(), enumerated(5, func(faces []int) bool { return pattern(faces) == "23" }))
	same(t, "two pairs", TwoPairs(), enumerated(5, func(faces []int) bool { return pattern(faces) == "122" }))
	scoring := regexp.MustCompile(`[3-6]|222`)
	for dice := 1; dice <= 6; dice++ {
		same(t, fmt.Sprint("farkle with ", dice), Farkle(dice), enumerated(dice, func(faces []int) bool {
			return !slices.Contains(faces, 1) && !slices.Contains(faces, 5) && !scoring.MatchString(pattern(faces))
		}))
	}
}

func TestRiskThrowsAgainstEnumeration(t *testing.T) {
	for attack := 1; attack <= 3; attack++ {
		for defence := 1; defence <= 2; defence++ {
			chances, pairs := RiskThrow(attack, defence), min(attack, defence)
			if len(chances) != pairs+1 {
				t.Fatalf("%d against %d has the outcomes %v", attack, defence, chances)
			}
			for lost, chance := range chances {
				same(t, fmt.Sprint(attack, " against ", defence, " loses ", lost), chance, enumerated(attack+defence, func(faces []int) bool {
					a, d := slices.Sorted(slices.Values(faces[:attack])), slices.Sorted(slices.Values(faces[attack:]))
					won := 0
					for i := 1; i <= pairs; i++ {
						if a[attack-i] > d[defence-i] {
							won++
						}
					}
					return pairs-won == lost
				}))
			}
		}
	}
}

func TestShotsAreThoseOfTheUsualTable(t *testing.T) {
	for i, shots := range []int64{11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3, 0} {
		same(t, fmt.Sprint(i+1, " away"), Shot(i+1), big.NewRat(shots, 36))
	}
}

func TestOtherNumbersOfDiceHaveNoAnswer(t *testing.T) {
	if Farkle(0) != nil || Farkle(7) != nil || RiskThrow(0, 1) != nil || RiskThrow(4, 1) != nil || RiskThrow(1, 0) != nil || RiskThrow(1, 3) != nil {
		t.Error("got an answer")
	}
}

func playYahtzee(d func(sides int) int) bool {
	var kept []int
	for range 3 {
		for len(kept) < 5 {
			kept = append(kept, d(6))
		}
		var most []int
		for _, face := range kept {
			if alike := slices.DeleteFunc(slices.Clone(kept), func(f int) bool { return f != face }); len(alike) > len(most) {
				most = alike
			}
		}
		kept = most
	}
	return len(kept) == 5
}

func playCraps(d func(sides int) int) bool {
	point := d(6) + d(6)
	if slices.Contains([]int{2, 3, 7, 11, 12}, point) {
		return point == 7 || point == 11
	}
	for {
		if total := d(6) + d(6); total == point || total == 7 {
			return total == point
		}
	}
}

func playDeathSaves(d func(sides int) int) bool {
	successes, failures := 0, 0
	for successes < 3 && failures < 3 {
		switch save := d(20); {
		case save == 20:
			return true
		case save >= 10:
			successes++
		case save == 1:
			failures += 2
		default:
			failures++
		}
	}
	return successes == 3
}

// The fractions are the published ones. The simulation allows four standard deviations.
func TestWholeGamesAgainstSimulation(t *testing.T) {
	const games = 40_000
	for name, c := range map[string]struct {
		got, want *big.Rat
		play      func(d func(sides int) int) bool
	}{
		"Yahtzee":     {Yahtzee(), big.NewRat(2783176, 60466176), playYahtzee},
		"pass line":   {PassLine(), big.NewRat(244, 495), playCraps},
		"death saves": {DeathSaves(), big.NewRat(595125, 1000000), playDeathSaves},
	} {
		same(t, name, c.got, c.want)
		random, wins := rand.New(rand.NewPCG(1, 2)), 0.0
		for range games {
			if c.play(func(sides int) int { return 1 + random.IntN(sides) }) {
				wins++
			}
		}
		if p, _ := c.got.Float64(); math.Abs(wins-games*p) > 4*math.Sqrt(games*p*(1-p)) {
			t.Errorf("%s: %v wins in %d games, at a chance of %v", name, wins, games, p)
		}
	}
}
