package rolls

import (
	"context"
	"math/big"
	"time"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

// luckPatience is how long a roll waits for a turn to work out its luck.
const luckPatience = 300 * time.Millisecond

// rareShare is the share of rolls at either end that are called lucky or unlucky.
const rareShare = 0.1

// A luck is how rare a roll was.
type luck struct {
	// share of rolls are like it, as like says: "are this high or higher".
	share       float64
	like, place string
	// word is "Lucky", "Unlucky" or "".
	word string
}

// goesByPassing reports whether the luck is that of passing, since neither a high total nor a low one is good.
func (q diceQuery) goesByPassing() bool { return q.Aim() == odds.Particular || q.battle() }

// planLuck returns nil if the odds cannot be worked out.
func planLuck(ctx context.Context, q diceQuery) *odds.Calculation {
	asked := q.Rolled()
	if q.goesByPassing() {
		asked = q.Question
	}
	calculation, _ := asked.Plan(ctx) // the roll stands without its luck
	return calculation
}

// findLuck gives the parts their luck, as far as that is quick work for all of them together.
func findLuck(ctx context.Context, shared *slash.Budget, member string, parts []*part) {
	ctx, cancel := context.WithTimeout(ctx, 2*luckPatience)
	defer cancel()
	var spent time.Duration
	for _, p := range parts {
		if p.rarity == nil || shared.For(spent+p.rarity.Time, p.rarity.Memory) == shared.Heavy {
			continue
		}
		spent += p.rarity.Time
		// Whatever goes wrong here, the roll stands without its luck.
		_ = shared.For(p.rarity.Time, p.rarity.Memory).Do(ctx, member, luckPatience, luckPatience, p.judge)
	}
}

func (p *part) judge(ctx context.Context) error {
	o, err := p.rarity.Run(ctx)
	switch {
	case err != nil:
	case p.goesByPassing():
		p.lucks = luckOfPasses(o, p.rolls)
	default:
		p.lucks = luckOfTotals(p.Question, o, p.rolls)
	}
	return err
}

// luckOfTotals places each total at the nearer end of the distribution.
func luckOfTotals(q *odds.Question, o odds.Odds, rolls []shownRoll) []luck {
	if o.Left.Min == o.Left.Max {
		return nil
	}
	atLeast, atMost := make([]float64, len(rolls)), make([]float64, len(rolls))
	for total, chance := range o.Left.Chances() {
		for i, r := range rolls {
			if total >= r.Rolled.Total {
				atLeast[i] += chance
			}
			if total <= r.Rolled.Total {
				atMost[i] += chance
			}
		}
	}
	lucks := make([]luck, len(rolls))
	for i, r := range rolls {
		high := atLeast[i] <= atMost[i]+roundingError
		lucks[i] = luck{share: atMost[i], like: "are this low or lower", place: "bottom"}
		if high {
			lucks[i] = luck{share: atLeast[i], like: "are this high or higher", place: "top"}
		}
		// A pass is never unlucky, and a fail never lucky.
		if good := high == (q.Aim() == odds.High); q.Kind() == odds.Total || good == r.Pass {
			lucks[i].word = luckWord(lucks[i].share, good)
		}
	}
	return lucks
}

// luckOfPasses goes by the chance of passing, for a test such as 2d6 = 7 in which neither high nor low is good.
func luckOfPasses(o odds.Odds, rolls []shownRoll) (lucks []luck) {
	if o.Chance.IsInt() {
		return nil
	}
	chance, _ := o.Chance.Float64()
	for _, r := range rolls {
		l := luck{share: 1 - chance, like: "fail"}
		if r.Pass {
			l = luck{share: chance, like: "pass"}
		}
		l.word = luckWord(l.share, r.Pass)
		lucks = append(lucks, l)
	}
	return lucks
}

// roundingError is more than a sum of chances in floating point is out by.
const roundingError = 1e-10

func luckWord(share float64, good bool) string {
	switch {
	case share > rareShare+roundingError:
		return ""
	case good:
		return "Lucky"
	}
	return "Unlucky"
}

// percent rounds a half up, as it does for an exact chance, whichever way the sum erred.
func (l luck) percent() string {
	return words.UncertainPercent(new(big.Rat).SetFloat64(l.share * (1 + roundingError)))
}

func (l luck) sentence() string { return l.opening(l.percent() + " of rolls " + l.like + ".") }

// opening puts "Lucky" or "Unlucky" before the text, if the roll was either.
func (l luck) opening(text string) string {
	if l.word != "" {
		return l.word + ": " + text
	}
	return words.UpperFirst(text)
}

// brief is the short form of the luck, shown after one roll of several.
func (l luck) brief() string {
	if l.place == "" {
		return " (" + l.percent() + " " + l.like + ")"
	}
	return " (" + l.place + " " + l.percent() + ")"
}
