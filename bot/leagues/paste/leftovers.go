package paste

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/solver/league"
)

// A Status is what words such as "FT" and "postponed" say of a match.
type Status struct{ state class }

// VoidsScore reports whether the match has no result, whatever its score.
func (s Status) VoidsScore() bool {
	return s.state&(cancelled|unfinished|unfinishedInNote|halfTime) != 0
}

// Apply changes a match as its status says, or gives it a cause not to be read.
func (s Status) Apply(e *entry.Entry) {
	switch {
	case e.Cause != "":
	case s.state&cancelled != 0:
		e.LeftOut = entry.Cancelled
	case s.state&(unfinished|unfinishedInNote) != 0:
		e.Outcome, e.Postponed = entry.Outcome{}, s.state&unfinished != 0
	case s.state&halfTime != 0 && e.Played:
		e.Cause = "gives the score at half-time, which is no result. Give the final score, or write the match as Ants v Bees."
	case s.state&finished != 0 && !e.Played:
		e.Cause = "says that the match is over, but gives no result. Add a score, such as 3-0."
	case s.state&forfeit != 0 && e.Played && e.Result == league.Draw:
		e.Cause = "is a forfeit with a level score. Give the score that was awarded."
	case s.state&overtime != 0:
		e.Overtime = e.Played
	}
}

// A leftover is what the words beside a match come to.
type leftover struct {
	Status
	// label is a round or a group among them.
	label    []token
	knockOut bool
	// skipped are the words that cannot change the result, and telling the first that could.
	skipped []string
	telling string
}

// leftovers is the one test of the words that stand beside a match, wherever they stand. Dates, rounds, states, a score
// at half-time and a shoot-out are understood. Of the rest, whatever holds a score, a team or a word that could change
// the result is telling, and the line is not read. Anything else is skipped.
func leftovers(k Known, o entry.Outcome, phrases ...phrase) (l leftover) {
	numbers := 0
	for _, p := range phrases {
		for _, c := range clauses(k, p, false) {
			c.understand(o, &l)
			for _, t := range c.unknown {
				if t.kind == number {
					numbers++
				}
			}
			switch {
			case numbers > 1 && c.unknown != nil, c.isTelling(o): // two numbers may be a score
				l.telling = cmp.Or(l.telling, c.text())
			case c.unknown != nil:
				l.skipped = append(l.skipped, c.text())
			default:
				l.state |= c.state
			}
		}
	}
	return l
}

// A clause is words with no punctuation between them.
type clause struct {
	phrase
	inBrackets, isVenue bool

	// These are what [clause.understand] finds.
	state   class
	scores  int
	unknown []token
}

func clauses(k Known, p phrase, inBrackets bool) (all []clause) {
	start, isVenue := 0, false
	cut := func(end, next int) {
		if end > start {
			all = append(all, clause{phrase: p.part(start, end), inBrackets: inBrackets, isVenue: isVenue})
		}
		start = next
	}
	for i := 0; i < len(p.tokens); i++ {
		t := p.tokens[i]
		_, scoreLength := scoreAt(p.tokens[i:])
		switch {
		case t.inBrackets():
			cut(i, i+1)
			all = append(all, clauses(k, k.pinned(newPhrase(t.text)), true)...)
		case t.kind == atSign:
			cut(i, i+1)
			isVenue = true
		case t.isPunctuation() && t.kind != colon:
			cut(i, i+1)
		case t.cellBreak:
			cut(i, i)
		}
		i += max(scoreLength-1, 0)
	}
	cut(len(p.tokens), 0)
	return all
}

func (c *clause) understand(o entry.Outcome, l *leftover) {
	if isKnockOut(c.tokens) && (len(c.tokens) > 1 || c.tokens[0].is(knockOutWord)) {
		l.knockOut = true
		return
	}
	for tokens := c.tokens; len(tokens) > 0; {
		t, length := tokens[0], 1
		goals, scoreLength := scoreAt(tokens)
		switch {
		case shootOutLength(tokens) > 0 && o.Played:
			length = shootOutLength(tokens)
		case goals.kind == score, goals.kind == clock && c.inBrackets && o.Played:
			c.scores++
			length = scoreLength
		case goals.kind == noScore:
			c.state |= unfinished
			length = scoreLength
		case whenLength(tokens) > 0:
			length = whenLength(tokens)
		case labelLength(tokens) > 0:
			length = labelLength(tokens)
			l.label = tokens[:length]
		case t.is(states | statesInNote | overtime):
			c.state |= t.class
		case t.kind == number && c.isAloneInBrackets() && o.Played: // a rating, or one side's goals at half-time
		case t.is(weekday | timeWord | listWord), t.isYear(), !strings.ContainsFunc(t.text, isWordly) && t.text != "?":
		default:
			c.unknown = append(c.unknown, t)
		}
		tokens = tokens[length:]
	}
	if c.scores > 0 && c.state&halfTime != 0 {
		c.state, c.inBrackets = 0, true // the word belongs to that score, and not to the result
	}
}

// shootOutLength measures "4-3 pens", "pens 4-3", "4-3 on pens" or "Bees win 4-3 on pens" at the start of the tokens.
func shootOutLength(tokens []token) int {
	if len(tokens) > 1 && tokens[0].is(shootOut) && isScore(tokens[1]) {
		return 2
	}
	n := 0
	afterName := slices.IndexFunc(tokens, func(t token) bool { return t.kind != quoted && (t.kind != word || t.class != 0) })
	if afterName > 0 && tokens[afterName].is(won) {
		n = afterName + 1
	}
	_, length := scoreAt(tokens[n:])
	n += length
	if n < len(tokens) && tokens[n].is(timeWord) {
		n++
	}
	if length == 0 || n == len(tokens) || !tokens[n].is(shootOut) {
		return 0
	}
	return n + 1
}

func (c *clause) isAloneInBrackets() bool { return c.inBrackets && len(c.tokens) == 1 }

// isTelling reports whether the clause could change the result.
func (c *clause) isTelling(o entry.Outcome) bool {
	changesState := cancelled | finished
	if o.Played {
		changesState = states | unfinishedInNote | overtime
	}
	// Only a bare score in brackets can be passed over, as that of half-time or of a set.
	isBare := c.unknown == nil && c.state&finished == 0
	isEarlierScore := o.Played && c.inBrackets && isBare
	switch {
	case c.scores > 0 && !isEarlierScore:
		return true
	case c.state&shootOut != 0 && o.Result != league.Draw: // the score of a match that went to penalties is level, unless it is the shoot-out's own
		return true
	case c.state&changesState != 0 && c.unknown != nil:
		return true
	}
	isAlone := len(c.tokens) == 1
	return slices.ContainsFunc(c.unknown, func(t token) bool {
		isTeam := t.known && (isAlone || !c.isVenue) // Mexico City is not Mexico
		isFigure := t.kind == minute || t.kind == number && c.inBrackets
		isLoneFigure := isAlone && isFigure
		isOfResult := t.isKind(broken, signed) || t.text == "?" || t.is(versus|beat|drew|lost|won|doubtWord)
		return isTeam || isOfResult || isLoneFigure
	})
}
