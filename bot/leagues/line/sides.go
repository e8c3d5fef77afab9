package line

import (
	"strconv"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
	"referee/bot/words"
	"referee/solver/league"
)

// sides are a match's two names, and all that stands round them.
type sides struct {
	Known
	before, home, homeNotes token.Phrase
	awayNotes, away, after  token.Phrase
}

// sides finds the names on either side of the tokens from start to end.
func (m matcher) sides(start, end int) sides {
	s := sides{Known: m.Known}
	s.home, s.before, s.homeNotes = m.nameBefore(m.Part(0, start))
	s.away, s.awayNotes, s.after = m.nameAfter(m.From(end))
	return s
}

// nameBefore finds the name at the end of a phrase, with what stands before it and any notes after it.
func (k Known) nameBefore(p token.Phrase) (name, before, notes token.Phrase) {
	end := len(p.Tokens)
	for end > 0 && p.Tokens[end-1].IsKind(token.Note, token.Comma, token.Colon) {
		end--
	}
	if end > 2 && shootOutLength(p.Tokens[end-2:end]) == 2 { // as Football.TXT has it: Ants 4-3 pen. 1-1 Bees
		end -= 2
	}
	start := max(end-1, 0)
	for start > 0 && !k.startsName(p.Part(start, end), p.Tokens[start-1]) {
		start--
	}
	for n := leadLength(p.Tokens[start:end]); n > 0 && start+n < end; n = leadLength(p.Tokens[start:end]) {
		start += n
	}
	return p.Part(start, end), p.Part(0, start), p.From(end)
}

// startsName reports whether a name cannot reach back over the token before it. Words that touch it are part of it.
func (k Known) startsName(name token.Phrase, before token.Token) bool {
	switch {
	case name.Tokens[0].CellBreak, !canBeInName(before):
		return true
	case before.IsPunctuation():
		return k.Has(name.String()) || k.IsInTable(name.String())
	}
	return before.Kind == token.Bracket && k.Lists(name.String())
}

// leadLength measures what is understood in front of a name: a date, a round, a state.
func leadLength(tokens []token.Token) int {
	if len(tokens) == 0 {
		return 0
	}
	isSetOff := len(tokens) > 1 && (tokens[1].IsPunctuation() || token.IsOneName(tokens[1:]))
	isDay := tokens[0].Is(token.Weekday) && isSetOff
	if n := token.RoundOrDateLength(tokens); n > 0 {
		return n
	}
	if isDay || tokens[0].IsPunctuation() || tokens[0].Is(token.States&^token.ShootOut) {
		return 1
	}
	return 0
}

// nameAfter finds the name at the start of a phrase, with any notes before it and what stands after it.
func (k Known) nameAfter(p token.Phrase) (name, notes, after token.Phrase) {
	start := notesLength(p.Tokens)
	end := min(start+1, len(p.Tokens))
	for end < len(p.Tokens) && !k.endsName(p.Part(start, end), p.Tokens[end:]) {
		end++
	}
	for end > start && (p.Tokens[end-1].IsPunctuation() || p.Tokens[end-1].Text == ".") {
		end--
	}
	if end > start && p.Tokens[start].Is(token.TimeWord) && p.Tokens[start].IsLowerCase() {
		end = start // "at Pond Park" is a venue
	}
	return p.Part(start, end), p.Part(0, start), p.From(end)
}

// notesLength measures what can stand between a score and a name, short of the last token: "(1-0)", "a.e.t.".
func notesLength(tokens []token.Token) (n int) {
	for n < len(tokens)-1 && (tokens[n].Kind == token.Note || tokens[n].Is(token.Finished)) {
		n++
	}
	return n
}

// endsName reports whether a name cannot run on into the tokens that follow it. Other words that touch it are part of it.
func (k Known) endsName(name token.Phrase, rest []token.Token) bool {
	last, next := name.Tokens[len(name.Tokens)-1], rest[0]
	isSetOff := token.IsOneName(name.Tokens) || last.IsPunctuation()
	_, scoreLength := token.ScoreAt(rest)
	then := token.At(rest, 1)
	wordFollows := len(rest) > 1 && isPlainWord(then)
	switch {
	case next.Kind == token.Note && !isSetOff && wordFollows: // Hull (3) City
		return false
	case next.CellBreak, !canBeInName(next), next.Is(token.AtWord | token.States), scoreLength > 0 && next.Kind == token.Number:
		return true
	case next.IsPunctuation():
		return token.IsOneName(name.Tokens) || k.IsInTable(name.String())
	case next.Kind == token.Bracket:
		return k.Lists(name.String()) || token.IsQuoted(name.Tokens)
	case next.Is(token.Weekday): // other lines tell Sheffield Wednesday from Sheffield on Wednesday
		dateFollows := token.WhenLength(rest[1:]) > 0 && !then.IsTime() && then.Kind != token.Clock
		return isSetOff || dateFollows
	case next.Is(token.TimeWord):
		return token.WhenLength(rest[1:]) > 0 || then.Is(token.Weekday)
	case next.Is(token.Drew): // and a capital tells Black Tie from a tie
		return isSetOff || next.IsLowerCase()
	case next.Is(token.StatesInNote | token.Overtime): // and Wesley So from a shoot-out
		return isSetOff || next.IsUpperCase() && !last.IsUpperCase()
	}
	return token.WhenLength(rest) > 0 || isSetOff && token.LabelLength(rest) > 0
}

func canBeInName(t token.Token) bool {
	return t.IsKind(token.Word, token.Quoted, token.Bracket, token.Number, token.Dash, token.Comma)
}

func isPlainWord(t token.Token) bool { return t.Kind == token.Word && t.Class == 0 && !t.CellBreak }

func (s sides) areNames() bool {
	isName := func(p token.Phrase) bool { return p.Name(p.Tokens) != "" && token.WhenLength(p.Tokens) < len(p.Tokens) }
	return isName(s.home) && isName(s.away)
}

// unlessTitles is for a separator that headings have too.
func (s sides) unlessTitles() sides {
	if !s.areNames() || token.IsTitle(s.home.Tokens) || token.IsTitle(s.away.Tokens) {
		return sides{}
	}
	return s
}

// takeEnding takes what may follow the second name: a score, a word for a draw, or both in either order.
func (s *sides) takeEnding() (final token.Token, verb token.Class) {
	take := func(length func([]token.Token) int) {
		rest, afterComma := s.after, false
		if len(rest.Tokens) > 1 && rest.Tokens[0].IsPunctuation() {
			rest, afterComma = rest.From(1), rest.Tokens[0].Kind == token.Comma
		}
		if len(rest.Tokens) == 0 || afterComma && rest.Tokens[0].Kind == token.Clock {
			return
		}
		if n := length(rest.Tokens); n > 0 {
			s.after = rest.From(n)
		}
	}
	draw := func(tokens []token.Token) int {
		if !tokens[0].Is(token.Drew) {
			return 0
		}
		verb = token.Drew
		return 1
	}
	take(draw)
	take(func(tokens []token.Token) (length int) {
		// In "Ants (9-3) at Bees (8-4)" the brackets are records.
		if t, ok := token.ScoreInBrackets(tokens[0]); ok && len(s.homeNotes.Tokens) == 0 {
			final = t
			return 1
		}
		if token.WhenLength(tokens) < 2 { // "19:45 GMT" is no score
			final, length = token.ScoreAt(tokens)
		}
		return length
	})
	take(draw)
	return final, verb
}

// read makes a match of the sides, if both are names. final is its score, if it has one, and verb says who won, if the words do.
func (s sides) read(final token.Token, verb token.Class) (r Reading) {
	if !s.areNames() {
		return r
	}
	r.Kind, r.Home, r.Away = entry.Match, s.home.Name(s.home.Tokens), s.away.Name(s.away.Tokens)
	r.Quoted = [2]bool{token.IsQuoted(s.home.Tokens), token.IsQuoted(s.away.Tokens)}
	s.style.read(&r.Entry, final)
	if verb != 0 {
		r.followVerb(verb)
	}
	if !r.Played {
		r.Records = [2]*entry.Row{s.takeStanding(&s.homeNotes, r.Home), s.takeStanding(&s.after, r.Away)}
	}
	rest := leftovers(s.Known, r.Outcome, s.before, s.homeNotes, s.awayNotes, s.after)
	r.Skipped, r.Label, r.KnockOut = rest.skipped, rest.label, rest.knockOut || token.IsKnockOut(s.before.Tokens)
	if rest.affectsResult != "" {
		r.Cause = "has more than a match: " + words.Quote(rest.affectsResult) + " could change it. Give each match a line of its own, and put a remark after “#”."
	}
	if !r.Played && s.homeNotes.Has(token.HoldsFigure) {
		r.Cause = "has a number in brackets, which may be a score. Write a result as Ants 2-1 Bees, or leave the brackets out."
	}
	rest.Apply(&r.Entry)
	leaveOutPlaceholders(&r.Entry, [2]bool{r.Quoted[0] || s.Lists(r.Home), r.Quoted[1] || s.Lists(r.Away)})
	return r
}

// takeStanding takes a team's record, or its points in the table, from the brackets after its name. It returns the record.
func (k Known) takeStanding(after *token.Phrase, name string) *entry.Row {
	if len(after.Tokens) == 0 {
		return nil
	}
	first := after.Tokens[0]
	record := token.RecordInBrackets(first)
	points, hasPoints := k.points[KeyOf(name)]
	isPoints := hasPoints && first.Kind == token.Note && first.Text == strconv.Itoa(points)
	if record != nil || isPoints {
		*after = after.From(1)
	}
	return record
}

// followVerb gives the higher score to the winner, whichever way round it is written.
func (r *Reading) followVerb(verb token.Class) {
	result := league.Home
	if verb&token.Drew != 0 {
		result = league.Draw
	} else if verb&token.Lost != 0 {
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
