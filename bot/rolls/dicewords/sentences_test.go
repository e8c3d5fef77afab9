package dicewords_test

import (
	"fmt"
	"maps"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"referee/bot/rolls/dicewords"
	"referee/solver/odds"
)

// A sentence has its chance worked out from what its words mean, by throwing the dice in every way.
type sentence struct {
	words  string
	chance *big.Rat
}

func chanceOf(sides []int, happens func(faces []int) bool) *big.Rat {
	var hits, all int64
	var throw func(faces []int)
	throw = func(faces []int) {
		if len(faces) == len(sides) {
			all++
			if happens(faces) {
				hits++
			}
			return
		}
		for face := 1; face <= sides[len(faces)]; face++ {
			throw(append(faces, face))
		}
	}
	throw(nil)
	return big.NewRat(hits, all)
}

func sum(faces []int) (total int) {
	for _, face := range faces {
		total += face
	}
	return total
}

func showing(faces []int, wanted ...int) int {
	return len(slices.DeleteFunc(slices.Clone(faces), func(face int) bool { return !slices.Contains(wanted, face) }))
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func anyQuantity(random *rand.Rand, n int) (words string, holds func(int) bool) {
	switch random.IntN(5) {
	case 0:
		return fmt.Sprintf(pick(random, "at least %d", "%d or more"), n), func(x int) bool { return x >= n }
	case 1:
		return fmt.Sprintf(pick(random, "at most %d", "%d or fewer"), n), func(x int) bool { return x <= n }
	case 2:
		return fmt.Sprintf(pick(random, "over %d", "more than %d"), n), func(x int) bool { return x > n }
	case 3:
		return fmt.Sprintf(pick(random, "under %d", "fewer than %d"), n), func(x int) bool { return x < n }
	}
	return fmt.Sprint("exactly ", n), func(x int) bool { return x == n }
}

func anyThrow(random *rand.Rand) sentence {
	count, sides := 2+random.IntN(3), pick(random, 4, 6, 8)
	dice := fmt.Sprintf(pick(random, "%dd%d", "%d d%ds", "%d %d-sided dice"), count, sides)
	with := func(event string, happens func([]int) bool) sentence {
		return sentence{pick(random, event+" with "+dice, event+" on "+dice, dice+", "+event), chanceOf(slices.Repeat([]int{sides}, count), happens)}
	}
	a, b, n := 1+random.IntN(sides-1), sides, 2+random.IntN(count-1)
	quantity, holds := anyQuantity(random, n)
	switch random.IntN(14) {
	case 10:
		return with(fmt.Sprintf(pick(random, "%s %d+", "%s %ds or higher", "%s %d or better"), quantity, a), func(f []int) bool {
			return holds(len(slices.DeleteFunc(slices.Clone(f), func(face int) bool { return face < a })))
		})
	case 11, 12, 13:
		return anyModified(random)
	case 0:
		quantity, holds = anyQuantity(random, count+1+random.IntN(count*(sides-1)-1))
		return with("a total of "+quantity, func(f []int) bool { return holds(sum(f)) })
	case 1:
		return with(fmt.Sprintf("sum %d or %d", count+a, count+b), func(f []int) bool { return sum(f) == count+a || sum(f) == count+b })
	case 2:
		return with(fmt.Sprintf("%s %ds", quantity, a), func(f []int) bool { return holds(showing(f, a)) })
	case 3:
		return with(fmt.Sprintf("at least one %d or %d", a, b), func(f []int) bool { return showing(f, a, b) > 0 })
	case 4:
		return with(fmt.Sprint(n, " of a kind"), func(f []int) bool {
			return slices.ContainsFunc(f, func(face int) bool { return showing(f, face) >= n })
		})
	case 5:
		return sentence{fmt.Sprintf("a d%d beats %s", a+9, dice), chanceOf(append([]int{a + 9}, slices.Repeat([]int{sides}, count)...), func(f []int) bool { return f[0] > sum(f[1:]) })}
	case 6:
		return sentence{fmt.Sprintf("a %d in %s", a+n, pick(random, "Catan", "craps", "Monopoly")), chanceOf([]int{6, 6}, func(f []int) bool { return sum(f) == a+n })}
	case 7:
		return pick(random,
			sentence{"doubles", big.NewRat(1, 6)}, sentence{"snake eyes", big.NewRat(1, 36)}, sentence{"a double six", big.NewRat(1, 36)},
			sentence{"tails", big.NewRat(1, 2)}, sentence{"a 2 or 3 with a die", big.NewRat(1, 3)}, sentence{"a 4 on a d8", big.NewRat(1, 8)})
	}
	return anyD20Test(random)
}

// anyModified throws every die that a modifier might need.
func anyModified(random *rand.Rand) sentence {
	count, picked := 2+random.IntN(3), 1
	if count > 2 {
		picked += random.IntN(2)
	}
	sorted := func(f []int) []int { return slices.Sorted(slices.Values(f)) }
	type modifier struct {
		words  string
		count  int
		thrown []int
		kept   func(faces []int) []int
	}
	d4s := slices.Repeat([]int{4}, count)
	m := pick(random,
		modifier{fmt.Sprint("drop lowest ", picked), count, d4s, func(f []int) []int { return sorted(f)[picked:] }},
		modifier{"drop the highest", count, d4s, func(f []int) []int { return sorted(f)[:count-1] }},
		modifier{fmt.Sprint("keep the ", picked, " highest"), count, d4s, func(f []int) []int { return sorted(f)[count-picked:] }},
		modifier{fmt.Sprint("keeping the lowest ", picked), count, d4s, func(f []int) []int { return sorted(f)[:picked] }},
		modifier{"reroll 1s until gone", 2, []int{3, 3}, func(f []int) []int { return []int{f[0] + 1, f[1] + 1} }},
		modifier{"and reroll twos once", 2, []int{4, 4, 4, 4}, func(f []int) []int {
			return []int{map[bool]int{false: f[0], true: f[1]}[f[0] == 2], map[bool]int{false: f[2], true: f[3]}[f[2] == 2]}
		}},
		// Three throws are enough to pass any target below.
		modifier{"exploding", 1, []int{4, 4, 4}, func(f []int) []int {
			last := slices.IndexFunc(f[:2], func(face int) bool { return face != 4 })
			return f[:(last+3)%3+1]
		}},
	)
	kept := len(m.kept(slices.Repeat([]int{4}, len(m.thrown))))
	target := kept + 1 + random.IntN(3*kept)
	event, happens := fmt.Sprint("a total of at least ", target), func(f []int) bool { return sum(m.kept(f)) >= target }
	if m.count == 1 {
		event = fmt.Sprint(target, " or more")
	} else if random.IntN(3) == 0 {
		event, happens = "at least one 3", func(f []int) bool { return showing(m.kept(f), 3) > 0 }
	}
	return sentence{fmt.Sprintf("%s on %dd4 %s", event, m.count, m.words), chanceOf(m.thrown, happens)}
}

func anyD20Test(random *rand.Rand) sentence {
	target, bonus, face := 1+random.IntN(30), random.IntN(14)-3, pick(random, 1, 20)
	tests := map[string]func(int) bool{
		fmt.Sprintf("DC %d at %+d", target, bonus):   func(roll int) bool { return roll+bonus >= target },
		fmt.Sprintf("AC %d with %+d", target, bonus): func(roll int) bool { return roll == 20 || roll != 1 && roll+bonus >= target },
		fmt.Sprint("a nat ", face):                   func(roll int) bool { return roll == face },
	}
	test := pick(random, slices.Sorted(maps.Keys(tests))...)
	mode := pick(random, "", " with advantage", " with disadvantage")
	return sentence{test + mode, chanceOf([]int{20, 20}, func(f []int) bool {
		return tests[test](map[string]int{"": f[0], " with advantage": slices.Max(f), " with disadvantage": slices.Min(f)}[mode])
	})}
}

func anySentence(random *rand.Rand) sentence {
	s, throws := anyThrow(random), 2+random.IntN(4)
	quantity, holds := anyQuantity(random, 1+random.IntN(throws))
	unit := pick(random, "throws", "rolls", "turns", "tries")
	switch random.IntN(4) {
	case 0:
		return s
	case 1:
		s.words, holds = fmt.Sprintf("%s in %d %s", s.words, throws, unit), func(x int) bool { return x > 0 }
	case 2:
		s.words, holds = fmt.Sprintf("%s %d times in a row", s.words, throws), func(x int) bool { return x == throws }
	default:
		s.words = fmt.Sprintf("%s, %s times in %d %s", s.words, quantity, throws, unit)
	}
	total := new(big.Rat)
	for outcomes := range 1 << throws {
		chance := big.NewRat(1, 1)
		for throw := range throws {
			factor := s.chance
			if outcomes>>throw&1 == 0 {
				factor = new(big.Rat).Sub(big.NewRat(1, 1), s.chance)
			}
			chance.Mul(chance, factor)
		}
		if holds(bits.OnesCount(uint(outcomes))) {
			total.Add(total, chance)
		}
	}
	return sentence{s.words, total}
}

func solve(t *testing.T, q dicewords.Reading) *big.Rat {
	t.Helper()
	question, err := odds.Parse(t.Context(), q.Notation)
	if err != nil {
		t.Fatalf("%s: %v", q.Notation, err)
	}
	calculation, err := question.Plan(t.Context())
	if err != nil {
		t.Fatalf("%s: %v", q.Notation, err)
	}
	o, err := calculation.Run(t.Context())
	if err != nil {
		t.Fatalf("%s: %v", q.Notation, err)
	}
	return o.Chance
}

func TestSentencesAgainstEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		s := anySentence(random)
		readings := dicewords.Read(s.words)
		if len(readings) != 1 || solve(t, readings[0]).Cmp(s.chance) != 0 {
			t.Fatalf("%q is read as %+v, and its chance is %v", s.words, readings, s.chance)
		}
		if again := dicewords.Read(readings[0].Name); !slices.Equal(again, readings) {
			t.Fatalf("%q is named %q, which is read as %+v", s.words, readings[0].Name, again)
		}
	}
}

var phrases = []string{
	"yahtzee in 3 rolls", "full house", "yahtzee 2 pairs", "farkle with 5 dice", "hit a blot 6 away", "risk 2 dice vs 1 dice", "craps pass line", "death saves",
	"7 armies attack 4", "risk 12 defenders vs 9 attackers", "a shared birthday among 30 people", "a 7 inch charge with a reroll", "catan robber", "field bet in craps",
}

// No number or word may be passed over, or found by a looser match.
func TestChangingANumberOrAWordChangesTheAnswerOrEndsIt(t *testing.T) {
	random, all := rand.New(rand.NewPCG(3, 4)), slices.Clone(phrases)
	for _, q := range dicewords.All() {
		all = append(all, q.Name)
	}
	for range 100 {
		all = append(all, anySentence(random).words)
	}
	for _, phrase := range all {
		answered, words := dicewords.Read(phrase), strings.Fields(phrase)
		if len(answered) != 1 {
			t.Fatalf("%q is read as %+v", phrase, answered)
		}
		for i, word := range words {
			with := func(others ...string) string { return strings.Join(slices.Concat(words[:i], others, words[i+1:]), " ") }
			for _, changed := range []string{with("not"), with("losing"), with("without"), with("never", word), with(word, "except")} {
				if got := dicewords.Read(changed); got != nil {
					t.Errorf("%q is read as %+v", changed, got)
				}
			}
			if n, err := strconv.Atoi(word); err == nil && word[0] > '-' {
				changed := with(strconv.Itoa(n + 1))
				if got := dicewords.Read(changed); len(got) == 1 && got[0].Name == answered[0].Name {
					t.Errorf("%q is read as %+v", changed, got)
				}
			}
		}
	}
}

func TestMonopolysTurnsAreAddedAgainstEnumeration(t *testing.T) {
	for target := 3; target <= 24; target++ {
		want := []*big.Rat{
			chanceOf([]int{6, 6, 6, 6}, func(f []int) bool { return max(sum(f[:2]), sum(f[2:])) >= target }),
			chanceOf([]int{6, 6, 6, 6}, func(f []int) bool { return sum(f) >= target }),
		}
		want = slices.DeleteFunc(want, func(chance *big.Rat) bool { return chance.Sign() == 0 })
		got := dicewords.Read(fmt.Sprint(target, " or more in 2 turns of Monopoly"))
		if !slices.EqualFunc(got, want, func(q dicewords.Reading, chance *big.Rat) bool { return solve(t, q).Cmp(chance) == 0 }) {
			t.Errorf("%d: got %+v, want %v", target, got, want)
		}
	}
}
