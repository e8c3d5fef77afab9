package commands

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"time"

	"referee/bot/internal/words"

	"referee/bot/internal/budget"
	"referee/bot/internal/chart"
	"referee/bot/internal/slash"
	"referee/solver/odds"
)

// A question waits up to oddsPatience for its turn, and then has oddsDeadline.
// That is three times what its estimate allows, which leaves room for a slow machine.
const (
	oddsPatience = 10 * time.Second
	oddsDeadline = 6 * time.Second
)

type oddsResult struct {
	Probability string `json:"probability,omitempty"`
	Win         string `json:"win,omitempty"`
	Tie         string `json:"tie,omitempty"`
	Lose        string `json:"lose,omitempty"`
	Mean        string `json:"mean"`
	Exact       bool   `json:"exact"`
}

func oddsCommand(shared *budget.Budget) *slash.Command {
	c := &slash.Command{
		Name:     "odds",
		Question: "What are the chances?",
		Summary:  "Exact odds for any dice, with a chart",
		About: "Compare a roll with a number for its chance, set two rolls against each other with vs, or give one roll for its mean and range. " +
			"Dice take modifiers in this order: ro1 or r1 (reroll), ! or !! (explode), min2 and max5, kh3 or dl1 (keep or drop), cs>=7 (count).",
		Examples: []string{"dice:4d6kh3 >= 15", "dice:2d6 vs 1d12", "dice:3d6!", "dice:1d20+5 adv >= 18", "dice:8d10cs>=7 >= 3"},
	}
	dice := notationOption(c, "A dice question, such as 4d6kh3 >= 15 or 2d6 vs 1d12")
	c.Handle = func(ctx context.Context, req *slash.Request) (reply slash.Reply, err error) {
		q, err := odds.Parse(dice.Get(req))
		if err != nil {
			return reply, explain(c, err)
		}
		calculation, err := q.Plan()
		if err != nil {
			return reply, explain(c, err)
		}
		err = shared.For(calculation.Time, calculation.Memory).Do(ctx, req.Member.ID, oddsPatience, oddsDeadline, func(ctx context.Context) error {
			o, err := calculation.Run(ctx)
			if err == nil {
				reply = oddsReply(q, o, reading(c, q, 2000))
			}
			return err
		})
		return reply, explain(c, err)
	}
	return c
}

func oddsReply(q *odds.Question, o odds.Odds, read []slash.Line) slash.Reply {
	reply, result := slash.Reply{Chart: oddsChart(o)}, oddsResult{Mean: o.Left.Mean.String(), Exact: o.Exact}
	name := func(text string) string { return words.Shorten(text, 50) }
	switch q.Kind() {
	case odds.Total:
		reply.Title = name(o.Left.Name) + " averages " + average(o.Left)
		reply.Body = spread(o.Left)
	case odds.Test:
		result.Probability = o.Chance.String()
		reply.Title, reply.Tone = testVerdict(name(q.String()), o)
		reply.Body = []slash.Line{chanceLine("Chance", o.Chance, o.Exact), averages(o)}
	case odds.Contest:
		result.Win, result.Tie, result.Lose = o.Win.String(), o.Tie.String(), o.Lose.String()
		share := func(chance *big.Rat) string { return boundedPercent(chance, o.Exact) }
		reply.Title = fmt.Sprintf("%s vs %s: wins %s, ties %s, loses %s", name(o.Left.Name), name(o.Right.Name), share(o.Win), share(o.Tie), share(o.Lose))
		reply.Body = []slash.Line{chanceLine("Wins", o.Win, o.Exact), chanceLine("Ties", o.Tie, o.Exact), chanceLine("Loses", o.Lose, o.Exact), averages(o)}
	}
	reply.Title, reply.Body, reply.Result = labelled(q, reply.Title), slash.Paragraphs(reply.Body, read), result
	if bound := fmt.Sprintf("%g", odds.ErrorBound); !o.Exact {
		reply.Footer = "Not exact, as these dice can explode without end: the error is under " + bound
	} else if !o.Left.ExactMean || o.Right != nil && !o.Right.ExactMean {
		reply.Footer = "The chances are exact, and the error in a mean is under " + bound
	}
	return reply
}

func testVerdict(question string, o odds.Odds) (string, slash.Tone) {
	switch {
	case o.Exact && o.Chance.Sign() == 0:
		return question + " is impossible", slash.No
	case o.Exact && o.Chance.IsInt():
		return question + " is certain", slash.Yes
	}
	return words.UpperFirst(boundedPercent(o.Chance, o.Exact) + " chance of " + question), slash.Maybe
}

// boundedPercent never claims certainty for a chance that is not exact.
func boundedPercent(chance *big.Rat, exact bool) string {
	if exact {
		return percent(chance)
	}
	return uncertainPercent(chance)
}

func chanceLine(what string, chance *big.Rat, exact bool) slash.Line {
	figures := []string{boundedPercent(chance, exact)}
	if text, short := fraction(chance); short && exact && !chance.IsInt() {
		figures = append([]string{text}, figures...)
	}
	// An error of 1e-13 spoils the figures of "1 in N" long before it shows in a percentage.
	if p, _ := chance.Float64(); !chance.IsInt() && (exact || tiny < p && p < 1-tiny) {
		figures = append(figures, oneIn(chance))
	}
	figures = slices.DeleteFunc(figures, func(figure string) bool { return figure == "" })
	line := slash.Line{slash.Plain(what + ": "), slash.Bold(figures[0])}
	if len(figures) > 1 {
		line = append(line, slash.Plain(" ("+strings.Join(figures[1:], ", ")+")"))
	}
	return line
}

func averages(o odds.Odds) slash.Line {
	if o.Goal != nil {
		return slash.Linef("The roll averages %s, and runs %s.", average(o.Goal.Roll), extent(o.Goal.Roll))
	}
	return slash.Linef("They average %s and %s.", average(o.Left), average(o.Right))
}

// average writes a mean to two decimals, or to three figures if it is small.
func average(d *odds.Distribution) string {
	mean, _ := d.Mean.Float64()
	text := rounded(d.Mean, 2)
	switch size := math.Abs(mean); {
	case size == 0 || size >= 1:
	case size >= tiny:
		text = rounded(d.Mean, decimalsFor(mean))
	default:
		text = fmt.Sprintf("%.3g", mean)
	}
	shown, _ := new(big.Rat).SetString(text)
	if !d.ExactMean || shown.Cmp(d.Mean) != 0 {
		return "about " + words.Decimal(text)
	}
	return words.Decimal(text)
}

func extent(d *odds.Distribution) string {
	number := func(end float64) string { return words.Decimal(fmt.Sprintf("%.0f", end+0)) }
	switch low, high := math.IsInf(d.Min, 0), math.IsInf(d.Max, 0); {
	case low && high:
		return "without limit either way"
	case low:
		return "from " + number(d.Max) + " down, without limit"
	case high:
		return "from " + number(d.Min) + " up, without limit"
	}
	return "from " + number(d.Min) + " to " + number(d.Max)
}

func spread(d *odds.Distribution) []slash.Line {
	if d.Min == d.Max {
		return []slash.Line{slash.Linef("It always comes to %s.", average(d))}
	}
	mean := average(d)
	if text, short := fraction(d.Mean); short && d.ExactMean && !d.Mean.IsInt() {
		mean += " (" + text + ")"
	}
	peak := d.Likeliest()
	likeliest, each := words.Number(peak.First), " each"
	switch {
	case peak.Count == 1:
		each = ""
	case peak.Count == 2:
		likeliest += " and " + words.Number(peak.Last)
	case int64(peak.Count) == peak.Last-peak.First+1:
		likeliest += " to " + words.Number(peak.Last)
	default:
		likeliest = fmt.Sprintf("%s from %s to %s", words.Count(peak.Count, "total"), likeliest, words.Number(peak.Last))
	}
	lo, hi := d.Middle()
	return []slash.Line{
		slash.Linef("Mean: %s", mean),
		slash.Linef("Range: %s", extent(d)),
		slash.Linef("Likeliest: %s (%s%s)", likeliest, uncertainPercent(peak.Chance), each),
		slash.Linef("Middle 90%%: %s to %s", words.Number(lo), words.Number(hi)),
	}
}

func oddsChart(o odds.Odds) *chart.Chart {
	series := func(d *odds.Distribution) chart.Series { return chart.Series{Name: d.Name, Chances: d.Chances()} }
	switch {
	case o.Goal != nil:
		return chart.Marked(series(o.Goal.Roll), o.Goal.Words, o.Goal.Meets)
	case o.Right != nil:
		return chart.New(series(o.Left), series(o.Right))
	}
	return chart.New(series(o.Left))
}
