package paste

import (
	"slices"
	"strings"

	"referee/bot/internal/season/entry"
)

// beside is what stood beside a match.
type beside struct {
	// state has the classes of the words on the match's state.
	state class
	// label is a round or a group that was named in front or in brackets.
	label []token
	// brackets are those that open with a score or a record.
	brackets []token
	// timed means that a kick-off was taken off the end.
	timed bool
}

func isScore(t token) bool { return t.kind == score || t.kind == clock }

// withoutNotes takes off what can never be part of a name: remarks in brackets, a shoot-out, and a venue after "@".
func withoutNotes(tokens []token) (kept []token, b beside) {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == bracket || t.kind == atSign || t.is(shootOut) }) {
		return tokens, b
	}
	kept = make([]token, 0, len(tokens))
	hasMatch := false
	isGoals := func(i int) bool { return i >= 0 && i < len(tokens) && (isScore(tokens[i]) || tokens[i].kind == number) }
	for i, t := range tokens {
		if t.kind == atSign && hasMatch {
			break
		}
		hasMatch = hasMatch || i > 1 && endsWithSeparator(kept) && (t.kind == word || t.kind == quoted)
		if t.kind != bracket || !b.takeNote(t, isGoals(i-1) || isGoals(i+1)) {
			kept = append(kept, t)
		}
	}
	return withoutShootOut(kept), b
}

// endsWithSeparator reports whether a name and then a separator or a score have been read.
func endsWithSeparator(tokens []token) bool {
	n := len(tokens)
	return n > 1 && (tokens[n-1].kind == score || tokens[n-1].kind == dash || tokens[n-1].kind == noScore || tokens[n-1].is(versus))
}

// takeNote reports whether a bracket is a remark on the match, and not part of a name as "(Real Madrid)" is.
func (b *beside) takeNote(t token, besideGoals bool) bool {
	inside, _ := lex(t.text, nil)
	switch {
	case len(inside) == 0:
		return false
	case len(inside) == 1 && inside[0].kind == number:
		return besideGoals // one side's, at half-time or in a shoot-out
	case labelLength(inside) == len(inside), isKnockOut(inside) && len(inside) > 1, inside[0].is(knockOutWord):
		b.label = inside
		return true
	case inside[0].kind == score || recordIn(inside[0]) != nil:
		b.brackets = append(b.brackets, t)
	}
	isNote := false
	for i, t := range inside {
		if t.is(overtime) && t.text == strings.ToUpper(t.text) {
			b.state |= overtime
		}
		if t.is(states) && (len(inside) == 1 || !t.is(finishedInNote|unfinishedInNote)) || t.kind == noScore {
			b.state |= t.class
			isNote = true
		}
		isNote = isNote || t.is(weekday) && len(inside) == 1 || t.kind == score || t.kind == minute || whenLength(inside[i:], true) > 0
	}
	return isNote
}

// bracketsRound tells "Ants (9-3) at Bees (8-4)", whose brackets are records, from "Ants v Bees (2-1)", where one is the result.
func (b beside) bracketsRound(separator token) (records [2]*entry.Row, result token) {
	for i, t := range b.brackets {
		inside, _ := lex(t.text, nil)
		switch {
		case t.start < separator.start:
			records[0] = recordIn(inside[0])
		case b.brackets[0].start < separator.start:
			records[1] = recordIn(inside[0])
		case len(inside) == 1 && inside[0].kind == score && i == 0:
			return records, inside[0]
		}
	}
	return records, token{}
}

const states = finished | unfinished | cancelled | shootOut | finishedInNote | unfinishedInNote

// withoutShootOut removes "4-3 pens", "4-3 on pens" or "pens 4-3". After "Bees win" it stays, so that the line is refused.
func withoutShootOut(tokens []token) []token {
	at := slices.IndexFunc(tokens, func(t token) bool { return t.is(shootOut) })
	if at < 0 {
		return tokens
	}
	scoreAt := func(i int) bool { return i >= 0 && i < len(tokens) && isScore(tokens[i]) }
	from, to := at, at+1
	switch {
	case scoreAt(at+1) && (!scoreAt(at-1) || at+2 == len(tokens)):
		to++
	case scoreAt(at - 1): // as Football.TXT has it: 4-3 pen. 1-1
		from--
	case scoreAt(at-2) && tokens[at-1].is(timeWord):
		from -= 2
	case at < len(tokens)-1:
		return tokens
	}
	rest := slices.Concat(tokens[:from], tokens[to:])
	if slices.ContainsFunc(rest, isScore) && (from == 0 || !tokens[from-1].is(won)) {
		return rest
	}
	return tokens
}

// withoutEnds also takes off what a name could hold, though it hardly ever does: labels, dates, times and states.
func withoutEnds(tokens []token, b beside) ([]token, beside) {
	const state = finished | unfinished | cancelled | halfTime
	for len(tokens) > 0 {
		n := max(whenLength(tokens, true), punctuationLength(tokens[0]))
		if label := labelLength(tokens); n == 0 && label > 0 {
			b.label, n = tokens[:label], label
		}
		if n == 0 && tokens[0].is(state) {
			b.state |= tokens[0].class
			n = 1
		}
		if n == 0 {
			break
		}
		tokens = tokens[n:]
	}
	for len(tokens) > 0 {
		last := tokens[len(tokens)-1]
		n := whenLengthAtEnd(tokens)
		b.timed = b.timed || n > 0
		if last.is(state) || last.is(unfinishedInNote) && len(last.text) == len("TBC") || endsInShootOut(tokens) {
			b.state |= last.class
			n = 1
		}
		if last.text == "." {
			n = 1
		}
		n = max(n, punctuationLength(last))
		if n == 0 {
			break
		}
		tokens = tokens[:len(tokens)-n]
	}
	// A state can also follow the score: "Ants 1-1 a.e.t. Bees".
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.is(finished) }); i > 0 && isScore(tokens[i-1]) {
		b.state |= tokens[i].class
		tokens = slices.Concat(tokens[:i], tokens[i+1:])
	}
	return tokens, b
}

// endsInShootOut tells the "SO" of "Ants 3-2 Bees SO" from that of "Wesley So" and "WESLEY SO".
func endsInShootOut(tokens []token) bool {
	n := len(tokens)
	return n > 1 && tokens[n-1].text == "SO" && (tokens[n-2].kind != word || tokens[n-2].text != strings.ToUpper(tokens[n-2].text))
}

func punctuationLength(t token) int {
	if t.kind == comma || t.kind == colon || t.kind == dash || t.kind == semicolon {
		return 1
	}
	return 0
}

// whenLength measures a date or a time at the start of the tokens:
//
//	when = [ weekday [ "," ] ] ( date | time | day month [ year ] | month day [ [ "," ] year ] ) [ zone ]
//
// A clock counts only if there can be no score here.
func whenLength(tokens []token, clockIsTime bool) int {
	at := func(i int) token {
		if i < len(tokens) {
			return tokens[i]
		}
		return token{}
	}
	n := 0
	if at(0).is(weekday) {
		n = 1 + punctuationLength(at(1))
		clockIsTime = true
	}
	switch first, second := at(n), at(n+1); {
	case first.kind == date, first.isTime(), first.kind == clock && clockIsTime:
		n++
		if second.is(timeWord) && !second.is(atWord) && len(second.text) > 2 {
			n++
		}
		return n
	case first.isDay() && second.is(month), first.is(month) && second.isDay():
		n += 2
	case n > 0 && first.is(ordinal):
		return n + 1
	default:
		return 0
	}
	if at(n).isYear() {
		return n + 1
	}
	if at(n).kind == comma && at(n+1).isYear() {
		return n + 2
	}
	return n
}

// whenLengthAtEnd measures a date or a time at the end, with a word such as "at" before it.
func whenLengthAtEnd(tokens []token) int {
	const longest = 6
	if n := len(tokens); n > 2 && tokens[n-2].kind == dash && (tokens[n-3].kind == decimal || tokens[n-3].kind == number) && tokens[n-1].kind == decimal {
		return 0 // the end of a score: 21.42 - 19.18
	}
	hasScore := slices.ContainsFunc(tokens, func(t token) bool { return t.kind == score })
	for from := max(len(tokens)-longest, 1); from < len(tokens); from++ {
		before, rest := tokens[from-1], tokens[from:]
		// In "Sheffield Wednesday 3pm" the day is part of the name.
		if rest[0].is(weekday) && before.kind == word && plainSpelling(before.text) == "sheffield" {
			continue
		}
		afterDate := before.kind == date || before.is(month|timeWord) || before.kind == comma || from > 1 && tokens[from-2].is(month) && before.isDay()
		zoned := len(rest) == 2 && rest[1].is(timeWord) && (rest[0].kind == clock || rest[0].isTime())
		if !zoned && whenLength(rest, hasScore || afterDate) != len(rest) {
			continue
		}
		if before.is(timeWord) {
			return len(rest) + 1
		}
		return len(rest)
	}
	return 0
}
