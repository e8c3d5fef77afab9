package commands

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"referee/bot/internal/words"
)

// tiny is the least chance that is written out as a percentage.
const tiny = 1e-6

// Every figure is rounded from its exact fraction, with halves going up.

func percent(chance *big.Rat) string {
	if chance.IsInt() {
		return strconv.Itoa(100*chance.Sign()) + "%"
	}
	return uncertainPercent(chance)
}

// uncertainPercent writes a chance to three figures, or to more where three would round it to certainty.
func uncertainPercent(chance *big.Rat) string {
	p, _ := chance.Float64()
	switch {
	case p < tiny:
		return "under 0.0001%"
	case p > 1-tiny:
		return "over 99.9999%"
	}
	decimals := max(1, decimalsFor(100*p), decimalsFor(100*(1-p))-2)
	return rounded(new(big.Rat).Mul(chance, big.NewRat(100, 1)), min(decimals, 6)) + "%"
}

// decimalsFor is how many decimals show three figures of x.
func decimalsFor(x float64) int { return 2 - int(math.Floor(math.Log10(math.Abs(x)))) }

// rounded writes r to at most so many decimals, of which there must be one or more.
func rounded(r *big.Rat, decimals int) string {
	return strings.TrimSuffix(strings.TrimRight(r.FloatString(decimals), "0"), ".")
}

// oneIn writes a chance between 0 and 1 as "1 in 6" or "about 1 in 4.32", or near 1 as "all but 1 in 400".
// It returns "" for other likely things: nobody says "1 in 1.19".
func oneIn(chance *big.Rat) string {
	if chance.Cmp(big.NewRat(99, 100)) > 0 {
		return "all but " + oneIn(new(big.Rat).Sub(big.NewRat(1, 1), chance))
	}
	if chance.Cmp(big.NewRat(1, 2)) > 0 {
		return ""
	}
	odds := new(big.Rat).Inv(chance)
	n, _ := odds.Float64()
	if n >= 1e15 {
		whole := new(big.Int).Quo(odds.Num(), odds.Denom()).String()
		return fmt.Sprintf("about 1 in %s.%s × 10^%d", whole[:1], whole[1:3], len(whole)-1)
	}
	text := words.Number(int64(math.Round(n)))
	if n < 100 {
		text = rounded(odds, 2)
	}
	if shown, _ := new(big.Rat).SetString(strings.ReplaceAll(text, ",", "")); shown.Cmp(odds) != 0 {
		return "about 1 in " + text
	}
	return "1 in " + text
}

// fraction writes r in lowest terms, if that is short enough to read.
func fraction(r *big.Rat) (string, bool) {
	if r.Num().BitLen()+r.Denom().BitLen() > 100 {
		return "", false
	}
	return r.RatString(), true
}
