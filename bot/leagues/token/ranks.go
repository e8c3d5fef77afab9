package token

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A rank is what may hold a line's place: "3.", "3)", "(3)", "3rd", "=3", "T3", "3t" or "3".
type rank struct {
	line  *Line
	place int
	rest  string
	// mark is what follows the digits. A certain rank is one that no name starts with, and a lettered one opens as "T3" does.
	mark              string
	certain, lettered bool
	// mayBeDate is set for "1. June".
	mayBeDate bool
}

var rankPattern = regexp.MustCompile(`^([(=#]*|\p{Lu}-?)(\d{1,4})(st|nd|rd|th|[tT]\b)?([)=.*]*)`)

func rankOf(l *Line) (r rank, ok bool) {
	if !strings.ContainsFunc(l.Text[:min(len(l.Text), 4)], IsDigit) {
		return r, false
	}
	parts := rankPattern.FindStringSubmatch(l.Text)
	if parts == nil {
		return r, false
	}
	after := l.Text[len(parts[0]):]
	r = rank{line: l, rest: strings.TrimLeftFunc(after, IsGap), mark: parts[4], lettered: startsWithLetter(parts[1])}
	r.place, _ = strconv.Atoi(parts[2])
	gap := after[:len(after)-len(r.rest)]
	r.certain = !r.lettered && (strings.ContainsAny(parts[0], "()=") || strings.ContainsFunc(gap, isBorder))

	first, _, _ := strings.Cut(r.rest, " ")
	standsApart := gap != "" || r.mark == "." && startsWithLetter(after)
	r.mayBeDate = !r.certain && Classify(first).Is(Month)
	opensRow := startsWithLetter(r.rest) && !Classify(first).Is(Versus|Beat|Drew|Lost|AtWord) && strings.ContainsFunc(r.rest, IsDigit)
	if r.place == 0 || r.rest == "" {
		return r, false
	}
	fitsItsLine := !Classify(first).Is(RoundWord|GroupWord) && (opensRow || !r.lettered)
	return r, r.certain || standsApart && fitsItsLine
}

// takeRanks takes off the numbers that count up from line to line. Level teams may share one, and the next then skips some.
func takeRanks(lines []Line) {
	var ranks []rank
	for i := range lines {
		if r, ok := rankOf(&lines[i]); ok {
			ranks = append(ranks, r)
		}
	}
	ranks = withoutDates(ranks)
	for len(ranks) > 0 {
		run := ranks[:runLength(ranks)]
		isList := run[len(run)-1].place > run[0].place || len(run) > 1 && run[0].lettered
		for _, r := range run {
			switch l := r.line; {
			case r.certain, isList && !namesRepeat(run):
				l.Text, l.Rank = r.rest, strings.TrimSuffix(l.Text, r.rest)
			case !r.lettered:
				l.Unnumbered = r.rest
			}
		}
		ranks = ranks[len(run):]
	}
}

// withoutDates keeps "2. June" only where it counts on from the line above it, or up to the one below.
func withoutDates(ranks []rank) (kept []rank) {
	follows := func(above, below rank) bool {
		countsOn := below.line.Where == above.line.Where+1 && below.place == above.place+1
		return countsOn && above.mark == below.mark && above.mayBeDate != below.mayBeDate
	}
	for i, r := range ranks {
		followsOne := i > 0 && follows(ranks[i-1], r)
		leadsOne := i+1 < len(ranks) && follows(r, ranks[i+1])
		if !r.mayBeDate || followsOne || leadsOne {
			kept = append(kept, r)
		}
	}
	return kept
}

func runLength(ranks []rank) int {
	for n := 1; n < len(ranks); n++ {
		last, next := ranks[n-1], ranks[n]
		countsUp := last.place <= next.place && next.place <= max(last.place+1, ranks[0].place+n)
		// A part of a table may leave places out.
		keepsRising := ranks[0].place < last.place && last.place < next.place
		skips := keepsRising && next.place < 100 && next.mark == last.mark
		isAlike := next.line.Where == last.line.Where+1 || next.mark == last.mark
		if !skips && (!countsUp || !isAlike) {
			return n
		}
	}
	return len(ranks)
}

// namesRepeat tells "U12 Lions" and "U13 Lions" from ranks.
func namesRepeat(run []rank) bool {
	name := func(r rank) string {
		return strings.TrimRightFunc(r.rest, func(c rune) bool { return !unicode.IsLetter(c) })
	}
	return run[0].lettered && name(run[0]) == name(run[1])
}
