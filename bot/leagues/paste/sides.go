package paste

import (
	"strconv"

	"referee/bot/leagues/entry"
	"referee/bot/words"
	"referee/solver/league"
)

// sides are a match's two names, and all that stands round them.
type sides struct {
	Known
	before, home, homeNotes phrase
	awayNotes, away, after  phrase
}

// sides finds the names on either side of the tokens from start to end.
func (m matcher) sides(start, end int) sides {
	s := sides{Known: m.Known}
	s.home, s.before, s.homeNotes = m.nameBefore(m.part(0, start))
	s.away, s.awayNotes, s.after = m.nameAfter(m.from(end))
	return s
}

// nameBefore finds the name at the end of a phrase, with what stands before it and any notes after it.
func (k Known) nameBefore(p phrase) (name, before, notes phrase) {
	end := len(p.tokens)
	for end > 0 && p.tokens[end-1].isKind(note, comma, colon) {
		end--
	}
	if end > 2 && shootOutLength(p.tokens[end-2:end]) == 2 { // as Football.TXT has it: Ants 4-3 pen. 1-1 Bees
		end -= 2
	}
	start := max(end-1, 0)
	for start > 0 && !k.startsName(p.part(start, end), p.tokens[start-1]) {
		start--
	}
	for n := leadLength(p.tokens[start:end]); n > 0 && start+n < end; n = leadLength(p.tokens[start:end]) {
		start += n
	}
	return p.part(start, end), p.part(0, start), p.from(end)
}

// startsName reports whether a name cannot reach back over the token before it. Words that touch it are part of it.
func (k Known) startsName(name phrase, before token) bool {
	switch {
	case name.tokens[0].cellBreak, !canBeInName(before):
		return true
	case before.isPunctuation():
		return k.has(name.text()) || k.isInTable(name.text())
	}
	return before.kind == bracket && k.lists(name.text())
}

// leadLength measures what is understood in front of a name: a date, a round, a state.
func leadLength(tokens []token) int {
	if len(tokens) == 0 {
		return 0
	}
	isSetOff := len(tokens) > 1 && (tokens[1].isPunctuation() || isOneName(tokens[1:]))
	isDay := tokens[0].is(weekday) && isSetOff
	if n := roundOrDateLength(tokens); n > 0 {
		return n
	}
	if isDay || tokens[0].isPunctuation() || tokens[0].is(states&^shootOut) {
		return 1
	}
	return 0
}

// nameAfter finds the name at the start of a phrase, with any notes before it and what stands after it.
func (k Known) nameAfter(p phrase) (name, notes, after phrase) {
	start := notesLength(p.tokens)
	end := min(start+1, len(p.tokens))
	for end < len(p.tokens) && !k.endsName(p.part(start, end), p.tokens[end:]) {
		end++
	}
	for end > start && (p.tokens[end-1].isPunctuation() || p.tokens[end-1].text == ".") {
		end--
	}
	if end > start && p.tokens[start].is(timeWord) && p.tokens[start].isSmall() {
		end = start // "at Pond Park" is a venue
	}
	return p.part(start, end), p.part(0, start), p.from(end)
}

// notesLength measures what can stand between a score and a name, short of the last token: "(1-0)", "a.e.t.".
func notesLength(tokens []token) (n int) {
	for n < len(tokens)-1 && (tokens[n].kind == note || tokens[n].is(finished)) {
		n++
	}
	return n
}

// endsName reports whether a name cannot run on into the tokens that follow it. Other words that touch it are part of it.
func (k Known) endsName(name phrase, rest []token) bool {
	last, next := name.tokens[len(name.tokens)-1], rest[0]
	isSetOff := isOneName(name.tokens) || last.isPunctuation()
	_, scoreLength := scoreAt(rest)
	then := at(rest, 1)
	wordFollows := len(rest) > 1 && isPlainWord(then)
	switch {
	case next.kind == note && !isSetOff && wordFollows: // Hull (3) City
		return false
	case next.cellBreak, !canBeInName(next), next.is(atWord | states), scoreLength > 0 && next.kind == number:
		return true
	case next.isPunctuation():
		return isOneName(name.tokens) || k.isInTable(name.text())
	case next.kind == bracket:
		return k.lists(name.text()) || isQuoted(name.tokens)
	case next.is(weekday): // other lines tell Sheffield Wednesday from Sheffield on Wednesday
		dateFollows := whenLength(rest[1:]) > 0 && !then.isTime() && then.kind != clock
		return isSetOff || dateFollows
	case next.is(timeWord):
		return whenLength(rest[1:]) > 0 || then.is(weekday)
	case next.is(drew): // and a capital tells Black Tie from a tie
		return isSetOff || next.isSmall()
	case next.is(statesInNote | overtime): // and Wesley So from a shoot-out
		return isSetOff || next.isUpperCase() && !last.isUpperCase()
	}
	return whenLength(rest) > 0 || isSetOff && labelLength(rest) > 0
}

func canBeInName(t token) bool { return t.isKind(word, quoted, bracket, number, dash, comma) }

func isPlainWord(t token) bool { return t.kind == word && t.class == 0 && !t.cellBreak }

func (s sides) areNames() bool {
	isName := func(p phrase) bool { return p.name(p.tokens) != "" && whenLength(p.tokens) < len(p.tokens) }
	return isName(s.home) && isName(s.away)
}

// unlessTitles is for a separator that headings have too.
func (s sides) unlessTitles() sides {
	if !s.areNames() || isTitle(s.home.tokens) || isTitle(s.away.tokens) {
		return sides{}
	}
	return s
}

// takeEnding takes what may follow the second name: a score, a word for a draw, or both in either order.
func (s *sides) takeEnding() (final token, verb class) {
	take := func(length func([]token) int) {
		rest, afterComma := s.after, false
		if len(rest.tokens) > 1 && rest.tokens[0].isPunctuation() {
			rest, afterComma = rest.from(1), rest.tokens[0].kind == comma
		}
		if len(rest.tokens) == 0 || afterComma && rest.tokens[0].kind == clock {
			return
		}
		if n := length(rest.tokens); n > 0 {
			s.after = rest.from(n)
		}
	}
	draw := func(tokens []token) int {
		if !tokens[0].is(drew) {
			return 0
		}
		verb = drew
		return 1
	}
	take(draw)
	take(func(tokens []token) (length int) {
		// In "Ants (9-3) at Bees (8-4)" the brackets are records.
		if t, ok := scoreInBrackets(tokens[0]); ok && len(s.homeNotes.tokens) == 0 {
			final = t
			return 1
		}
		if whenLength(tokens) < 2 { // "19:45 GMT" is no score
			final, length = scoreAt(tokens)
		}
		return length
	})
	take(draw)
	return final, verb
}

// read makes a match of the sides, if both are names. final is its score, if it has one, and verb says who won, if the words do.
func (s sides) read(final token, verb class) (r reading) {
	if !s.areNames() {
		return r
	}
	r.Kind, r.Home, r.Away = entry.Match, s.home.name(s.home.tokens), s.away.name(s.away.tokens)
	r.Quoted = [2]bool{isQuoted(s.home.tokens), isQuoted(s.away.tokens)}
	s.style.read(&r.Entry, final)
	if verb != 0 {
		r.followVerb(verb)
	}
	if !r.Played {
		r.records = [2]*entry.Row{s.takeStanding(&s.homeNotes, r.Home), s.takeStanding(&s.after, r.Away)}
	}
	rest := leftovers(s.Known, r.Outcome, s.before, s.homeNotes, s.awayNotes, s.after)
	r.skipped, r.label, r.knockOut = rest.skipped, rest.label, rest.knockOut || isKnockOut(s.before.tokens)
	if rest.telling != "" {
		r.Cause = "has more than a match: " + words.Quote(rest.telling) + " could change it. Give each match a line of its own, and put a remark after “#”."
	}
	rest.Apply(&r.Entry)
	leaveOutPlaceholders(&r.Entry, [2]bool{r.Quoted[0] || s.lists(r.Home), r.Quoted[1] || s.lists(r.Away)})
	return r
}

// takeStanding takes a team's record, or its points in the table, from the brackets after its name. It returns the record.
func (k Known) takeStanding(after *phrase, name string) *entry.Row {
	if len(after.tokens) == 0 {
		return nil
	}
	first := after.tokens[0]
	record := recordInBrackets(first)
	points, hasPoints := k.points[keyOf(name)]
	isPoints := hasPoints && first.kind == note && first.text == strconv.Itoa(points)
	if record != nil || isPoints {
		*after = after.from(1)
	}
	return record
}

// followVerb gives the higher score to the winner, whichever way round it is written.
func (r *reading) followVerb(verb class) {
	result := league.Home
	if verb&drew != 0 {
		result = league.Draw
	} else if verb&lost != 0 {
		result = league.Away
	}
	if r.Played && r.Result != result {
		r.Outcome = r.Reversed()
	}
	if r.Played && r.Result != result {
		r.Cause = "has a score that does not agree with its words."
	}
	r.Played, r.Result = true, result
}
