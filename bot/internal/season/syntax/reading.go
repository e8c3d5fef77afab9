package syntax

import (
	"strings"

	"referee/bot/internal/season/names"
)

// A reading is one way to take a statement.
type reading struct {
	Entry
	// A fallback is taken only for names that other lines know, and over a usual reading only if they are sure of them.
	fallback bool
	// doubt, if this reading is taken, is why the line is refused.
	doubt string
	// clock is a score that may be a kick-off instead.
	clock *token
	// shape tells readings of one shape from those of another.
	shape shape
}

type shape uint8

const (
	otherShape shape = iota
	byScore
	byVersus
	byVerb
	byDash
	byAt
	byNumbers
)

// A statement is the tokens of one thing that a line says.
type statement struct {
	line   string
	tokens []token
}

func (s statement) text() string { return s.line[s.tokens[0].start:s.tokens[len(s.tokens)-1].end] }

// name returns the tokens as a name, or "" if they hold what no name does: a score, a time, a "v", a row's figures.
func (s statement) name(tokens []token) string {
	for len(tokens) > 0 && (tokens[len(tokens)-1].kind == comma || tokens[len(tokens)-1].kind == colon) {
		tokens = tokens[:len(tokens)-1]
	}
	for len(tokens) > 0 && tokens[0].kind == comma {
		tokens = tokens[1:]
	}
	if len(tokens) == 1 && tokens[0].kind == quoted {
		return names.Tidy(tokens[0].text)
	}
	hasWord := false
	for i, t := range tokens {
		first, last := i == 0, i == len(tokens)-1
		switch t.kind {
		case word, quoted, bracket:
			hasWord = hasWord || t.kind != bracket && strings.ContainsFunc(t.text, isWordly)
		case number:
			if !first && (tokens[i-1].kind == number || tokens[i-1].kind == comma) || !last && tokens[i+1].kind == comma {
				return ""
			}
		case dash, comma, colon, atSign:
			if first || last || tokens[i+1].start == t.end {
				return ""
			}
		default:
			return ""
		}
		if !first && (t.cellBreak || !t.follows(tokens[i-1], s.line)) || t.is(versus) && (!first && !last || t.text != "V") {
			return ""
		}
	}
	if !hasWord {
		return ""
	}
	return names.Tidy(strings.Trim(s.line[tokens[0].start:tokens[len(tokens)-1].end], "*")) // as a chat marks bold
}

// follows reports whether no other token stood between two.
func (t token) follows(before token, line string) bool {
	return t.start-before.end <= 1 || strings.TrimFunc(line[before.end:t.start], isGap) == ""
}
