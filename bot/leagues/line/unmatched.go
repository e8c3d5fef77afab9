package line

import (
	"regexp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
	"referee/bot/words"
)

// heading reads a statement that fits no shape. Whether it names a team is asked once the teams are settled.
func heading(l token.Line, named token.Phrase, k Known) Statement {
	switch {
	case isAside(l.Phrase):
		return readingOf(entry.Remark, "")
	case isBye(l.Phrase):
		return &Reading{Entry: entry.Entry{Kind: entry.Match, LeftOut: entry.Bye}}
	case looksBroken(named.Tokens):
		return &Reading{Entry: entry.Entry{Kind: entry.Unread, Cause: fault(l.Phrase)}, IsUnmatched: true}
	}
	if label := leftLabel(named, k); label != nil {
		return label
	}
	if name := named.ListedName(); name != "" {
		return &Fragment{Kind: NameAlone, Team: Name{Text: name}}
	}
	return &Reading{}
}

// isAside reports whether a phrase may name teams and yet says nothing of the league: goalscorers, or Football.TXT's "Group A | Ants Bees".
func isAside(p token.Phrase) bool {
	if p.Has(func(t token.Token) bool { return t.Kind == token.Score || t.Is(token.Versus) }) {
		return false
	}
	if strings.ContainsAny(p.Source, "'’") && hasMinute(p.Source) {
		return true
	}
	n := token.LabelLength(p.Tokens)
	opensWithLabel := n > 0 && n < len(p.Tokens) && p.Tokens[n].CellBreak
	return strings.Contains(p.Source, "|") && (opensWithLabel || token.IsKnockOut(p.Tokens[:firstCell(p.Tokens)]))
}

func firstCell(tokens []token.Token) int {
	return 1 + slices.IndexFunc(append(slices.Clip(tokens[1:]), token.Token{CellBreak: true}), func(t token.Token) bool { return t.CellBreak })
}

var hasMinute = regexp.MustCompile(`\d['’](\PL|$)`).MatchString

func isBye(p token.Phrase) bool {
	saysBye := func(t token.Token) bool {
		return t.Is(token.ByeWord) || t.InBrackets() && placeholder(t.Text) == entry.Bye
	}
	return p.Has(saysBye) && !p.Has(token.IsScore)
}

// looksBroken reports whether a line that fits no shape has the remains of one, and so may not be passed over.
func looksBroken(tokens []token.Token) bool {
	if len(tokens) == 1 && tokens[0].Kind == token.Number {
		return !tokens[0].IsYear()
	}
	stray := StrayTokens(tokens)
	numbers := token.Phrase{Tokens: stray}.Count(func(t token.Token) bool { return t.Kind == token.Number })
	return numbers > 1 || slices.ContainsFunc(stray, func(t token.Token) bool {
		return t.IsKind(token.Signed, token.Decimal, token.Score) || token.IsOfMatch(t) && len(tokens) > 1
	})
}

// StrayTokens are those that are no part of a date, a round or a year.
func StrayTokens(tokens []token.Token) []token.Token {
	stray := make([]token.Token, 0, len(tokens))
	for len(tokens) > 0 {
		n := token.RoundOrDateLength(tokens)
		if n == 0 && !tokens[0].IsYear() {
			stray = append(stray, tokens[0])
		}
		tokens = tokens[max(n, 1):]
	}
	return stray
}

// fault says what is wrong with a phrase that fits no shape.
func fault(p token.Phrase) string {
	first, last := p.Tokens[0], p.Tokens[len(p.Tokens)-1]
	var figures []string
	for _, t := range p.Tokens {
		if t.Kind == token.Broken {
			return "has " + words.Quote(p.Source[t.Start:t.End]) + ", which is not a whole score. Write one as Ants 2-1 Bees."
		}
		if token.IsFigure(t) {
			figures = append(figures, t.Text)
		}
	}
	hasCells := p.Has(func(t token.Token) bool { return t.CellBreak }) || p.Count(func(t token.Token) bool { return t.Kind == token.Comma }) > 2
	switch {
	case len(p.Tokens) == 1:
		return "has no team. Put a match on one line, as in Ants 2-1 Bees."
	case token.IsOfMatch(first):
		return "has no team before " + words.Quote(first.Text) + "."
	case last.Is(token.Versus), last.Kind == token.NoScore:
		return "has no team after " + words.Quote(last.Text) + "."
	case hasCells && len(figures) > 1:
		return "has cells, and no header to say what they are. Put one above, such as Home, Away, Score or Team, P, Pts."
	case figures != nil:
		return "has " + words.QuoteSome(figures, 3, "and") + ", which I could not place as a score between two teams, or as points after one."
	}
	return "does not have one team on each side of “v”. Put a name that holds one in quotation marks."
}

// HasLooseNumber reports whether words hold a number that is no date, time, round or place: "Ants 80 (champions)", "Cards this round 6".
func HasLooseNumber(tokens []token.Token) bool {
	isLoose := func(i int) bool {
		t, before := tokens[i], token.At(tokens, i-1)
		switch {
		case t.InBrackets():
			return HasLooseNumber(token.Lex(t.Text))
		case !t.IsKind(token.Number, token.Decimal, token.Signed), t.IsYear():
			return false
		case before.Is(token.RoundWord):
			return before.IsLowerCase() && isOneOf(token.At(tokens, i-2), "this", "that", "per", "a", "each", "last")
		}
		return !before.Is(token.Weekday|token.GroupWord|token.SeasonWord|token.KnockOutWord|token.FinalWord) && !isOneOf(before, placeWords...)
	}
	for i := 0; i < len(tokens); i++ {
		if n := token.RoundOrDateLength(tokens[i:]); n > 0 && !tokens[i].Is(token.RoundWord) {
			i += n - 1
		} else if isLoose(i) {
			return true
		}
	}
	return false
}

// placeWords make a place or a round of the number after them.
var placeWords = []string{"top", "bottom", "of", "last", "stage", "after"}

func isOneOf(t token.Token, words ...string) bool {
	return slices.Contains(words, strings.ToLower(t.Text))
}
