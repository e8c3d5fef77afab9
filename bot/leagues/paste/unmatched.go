package paste

import (
	"regexp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/words"
)

// heading reads a statement that fits no shape. Whether it names a team is asked once the teams are settled.
func heading(l line, named phrase, k Known) Statement {
	switch {
	case isAside(l.phrase):
		return readingOf(entry.Remark, "")
	case isBye(l.phrase):
		return &reading{Entry: entry.Entry{Kind: entry.Match, LeftOut: entry.Bye}}
	case looksBroken(named.tokens):
		return &reading{Entry: entry.Entry{Kind: entry.Unread, Cause: fault(l.phrase)}, isUnmatched: true}
	}
	if label := leftLabel(named, k); label != nil {
		return label
	}
	if name := named.listedName(); name != "" {
		return &fragment{Kind: nameAlone, Team: Name{Text: name}}
	}
	return &reading{}
}

// isAside reports whether a phrase may name teams and yet says nothing of the league: goalscorers, or Football.TXT's "Group A | Ants Bees".
func isAside(p phrase) bool {
	if p.has(func(t token) bool { return t.kind == score || t.is(versus) }) {
		return false
	}
	if strings.ContainsAny(p.line, "'’") && hasMinute(p.line) {
		return true
	}
	n := labelLength(p.tokens)
	opensWithLabel := n > 0 && n < len(p.tokens) && p.tokens[n].cellBreak
	return strings.Contains(p.line, "|") && (opensWithLabel || isKnockOut(p.tokens[:firstCell(p.tokens)]))
}

func firstCell(tokens []token) int {
	return 1 + slices.IndexFunc(append(slices.Clip(tokens[1:]), token{cellBreak: true}), func(t token) bool { return t.cellBreak })
}

var hasMinute = regexp.MustCompile(`\d['’](\PL|$)`).MatchString

func isBye(p phrase) bool {
	saysBye := func(t token) bool { return t.is(byeWord) || t.inBrackets() && placeholder(t.text) == entry.Bye }
	return p.has(saysBye) && !p.has(isScore)
}

// looksBroken reports whether a line that fits no shape has the remains of one, and so may not be passed over.
func looksBroken(tokens []token) bool {
	if len(tokens) == 1 && tokens[0].kind == number {
		return !tokens[0].isYear()
	}
	stray := strayTokens(tokens)
	numbers := phrase{tokens: stray}.count(func(t token) bool { return t.kind == number })
	return numbers > 1 || slices.ContainsFunc(stray, func(t token) bool {
		return t.isKind(signed, decimal, score) || isOfMatch(t) && len(tokens) > 1
	})
}

// strayTokens are those that are no part of a date, a round or a year.
func strayTokens(tokens []token) []token {
	stray := make([]token, 0, len(tokens))
	for len(tokens) > 0 {
		n := roundOrDateLength(tokens)
		if n == 0 && !tokens[0].isYear() {
			stray = append(stray, tokens[0])
		}
		tokens = tokens[max(n, 1):]
	}
	return stray
}

// fault says what is wrong with a phrase that fits no shape.
func fault(p phrase) string {
	first, last := p.tokens[0], p.tokens[len(p.tokens)-1]
	var figures []string
	for _, t := range p.tokens {
		if t.kind == broken {
			return "has " + words.Quote(p.line[t.start:t.end]) + ", which is not a whole score. Write one as Ants 2-1 Bees."
		}
		if isFigure(t) {
			figures = append(figures, t.text)
		}
	}
	hasCells := p.has(func(t token) bool { return t.cellBreak }) || p.count(func(t token) bool { return t.kind == comma }) > 2
	switch {
	case len(p.tokens) == 1:
		return "has no team. Put a match on one line, as in Ants 2-1 Bees."
	case isOfMatch(first):
		return "has no team before " + words.Quote(first.text) + "."
	case last.is(versus), last.kind == noScore:
		return "has no team after " + words.Quote(last.text) + "."
	case hasCells && len(figures) > 1:
		return "has cells, and no header to say what they are. Put one above, such as Home, Away, Score or Team, P, Pts."
	case figures != nil:
		return "has " + words.QuoteSome(figures, 3, "and") + ", which I could not place as a score between two teams, or as points after one."
	}
	return "does not have one team on each side of “v”. Put a name that holds one in quotation marks."
}
