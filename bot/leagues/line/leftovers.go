package line

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
	"referee/solver/league"
)

// A Status is what words such as "FT" and "postponed" say of a match.
type Status struct{ state token.Class }

// VoidsScore reports whether the match has no result, whatever its score.
func (s Status) VoidsScore() bool {
	return s.state&(token.Cancelled|token.Unfinished|token.UnfinishedInNote|token.HalfTime) != 0
}

// Apply changes a match as its status says, or gives it a cause not to be read.
func (s Status) Apply(e *entry.Entry) {
	switch {
	case e.Cause != "":
	case s.state&token.Cancelled != 0:
		e.LeftOut = entry.Cancelled
	case s.state&(token.Unfinished|token.UnfinishedInNote) != 0:
		e.Outcome, e.Postponed = entry.Outcome{}, s.state&token.Unfinished != 0
	case s.state&token.HalfTime != 0 && e.Played:
		e.Cause = "gives the score at half-time, which is no result. Give the final score, or write the match as Ants v Bees."
	case s.state&token.Finished != 0 && !e.Played:
		e.Cause = "says that the match is over, but gives no result. Add a score, such as 3-0."
	case s.state&token.Forfeit != 0 && e.Played && e.Result == league.Draw:
		e.Cause = "is a forfeit with a level score. Give the score that was awarded."
	case s.state&token.Overtime != 0:
		e.Overtime = e.Played
	}
}

// A leftover is what the words beside a match come to.
type leftover struct {
	Status
	// label is a round or a group among them.
	label    []token.Token
	knockOut bool
	// skipped are the words that cannot change the result, and affectsResult the first that could.
	skipped       []string
	affectsResult string
}

// leftovers is the one test of the words that stand beside a match, wherever they stand. Dates, rounds, states, a score
// at half-time and a shoot-out are understood. Of the rest, whatever holds a score, a team or a word that could change
// the result stops the line from being read. Anything else is skipped.
func leftovers(k Known, o entry.Outcome, phrases ...token.Phrase) (l leftover) {
	numbers := 0
	for _, p := range phrases {
		for _, c := range clauses(k, p, false) {
			c.understand(o, &l)
			for _, t := range c.unknown {
				if t.IsKind(token.Number, token.Decimal) {
					numbers++
				}
			}
			switch {
			case numbers > 1 && c.unknown != nil, c.mayAffectResult(o): // two numbers may be a score
				l.affectsResult = cmp.Or(l.affectsResult, c.String())
			case c.unknown != nil:
				l.skipped = append(l.skipped, c.String())
			default:
				l.state |= c.state
			}
		}
	}
	return l
}

// A clause is words with no punctuation between them.
type clause struct {
	token.Phrase
	inBrackets, isVenue bool

	// These are what [clause.understand] finds.
	state   token.Class
	scores  int
	unknown []token.Token
}

func clauses(k Known, p token.Phrase, inBrackets bool) (all []clause) {
	start, isVenue := 0, false
	cut := func(end, next int) {
		if end > start {
			all = append(all, clause{Phrase: p.Part(start, end), inBrackets: inBrackets, isVenue: isVenue})
		}
		start = next
	}
	for i := 0; i < len(p.Tokens); i++ {
		t := p.Tokens[i]
		_, scoreLength := token.ScoreAt(p.Tokens[i:])
		switch {
		case t.InBrackets():
			cut(i, i+1)
			all = append(all, clauses(k, k.WithNames(token.NewPhrase(t.Text)), true)...)
		case t.Kind == token.AtSign:
			cut(i, i+1)
			isVenue = true
		case t.IsPunctuation() && t.Kind != token.Colon:
			cut(i, i+1)
		case t.CellBreak:
			cut(i, i)
		}
		i += max(scoreLength-1, 0)
	}
	cut(len(p.Tokens), 0)
	return all
}

func (c *clause) understand(o entry.Outcome, l *leftover) {
	mayBeState := len(c.Tokens) == 1 && !c.Tokens[0].Is(token.KnockOutWord) // "Final"
	if token.IsKnockOut(c.Tokens) && token.SaysOnlyKnockOut(c.Tokens) && !mayBeState {
		l.knockOut = true
		return
	}
	for tokens := c.Tokens; len(tokens) > 0; {
		t, length := tokens[0], 1
		goals, scoreLength := token.ScoreAt(tokens)
		switch {
		case shootOutLength(tokens) > 0 && o.Played:
			length = shootOutLength(tokens)
		case goals.Kind == token.Score, goals.Kind == token.Clock && c.inBrackets && o.Played:
			c.scores++
			length = scoreLength
		case goals.Kind == token.NoScore:
			c.state |= token.Unfinished
			length = scoreLength
		case token.WhenLength(tokens) > 0:
			length = token.WhenLength(tokens)
		case token.LabelLength(tokens) > 0:
			length = token.LabelLength(tokens)
			l.label = tokens[:length]
		case t.Is(token.States | token.StatesInNote | token.Overtime):
			c.state |= t.Class
		case t.Kind == token.Number && c.isAloneInBrackets() && o.Played: // a rating, or one side's goals at half-time
		case t.Is(token.Weekday | token.TimeWord | token.ListWord), t.IsYear(), !strings.ContainsFunc(t.Text, token.IsWordCharacter) && t.Text != "?":
		default:
			c.unknown = append(c.unknown, t)
		}
		tokens = tokens[length:]
	}
	if c.scores > 0 && c.state&token.HalfTime != 0 {
		c.state, c.inBrackets = 0, true // the word belongs to that score, and not to the result
	}
}

// shootOutLength measures "4-3 pens", "pens 4-3", "4-3 on pens" or "Bees win 4-3 on pens" at the start of the tokens.
func shootOutLength(tokens []token.Token) int {
	if len(tokens) > 1 && tokens[0].Is(token.ShootOut) && token.IsScore(tokens[1]) {
		return 2
	}
	n := 0
	afterName := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Kind != token.Quoted && (t.Kind != token.Word || t.Class != 0) })
	if afterName > 0 && tokens[afterName].Is(token.Won) {
		n = afterName + 1
	}
	_, length := token.ScoreAt(tokens[n:])
	n += length
	if n < len(tokens) && tokens[n].Is(token.TimeWord) {
		n++
	}
	if length == 0 || n == len(tokens) || !tokens[n].Is(token.ShootOut) {
		return 0
	}
	return n + 1
}

func (c *clause) isAloneInBrackets() bool { return c.inBrackets && len(c.Tokens) == 1 }

// mayAffectResult reports whether the clause could change the result.
func (c *clause) mayAffectResult(o entry.Outcome) bool {
	changesState := token.Cancelled | token.Finished
	if o.Played {
		changesState = token.States | token.UnfinishedInNote | token.Overtime
	}
	// Only a bare score in brackets can be passed over, as that of half-time or of a set.
	isBare := c.unknown == nil && c.state&token.Finished == 0
	isEarlierScore := o.Played && c.inBrackets && isBare
	switch {
	case c.scores > 0 && !isEarlierScore:
		return true
	case c.state&token.ShootOut != 0 && o.Result != league.Draw: // the score of a match that went to penalties is level, unless it is the shoot-out's own
		return true
	case c.state&changesState != 0 && c.unknown != nil:
		return true
	}
	isAlone := len(c.Tokens) == 1
	return slices.ContainsFunc(c.unknown, func(t token.Token) bool {
		isTeam := t.Known && (isAlone || !c.isVenue) // Mexico City is not Mexico
		isFigure := t.Kind == token.Minute || t.IsKind(token.Number, token.Decimal) && c.inBrackets
		isLoneFigure := isAlone && isFigure
		isOfResult := t.IsKind(token.Broken, token.Signed) || t.Text == "?" || t.Is(token.Versus|token.Beat|token.Drew|token.Lost|token.Won|token.ResultWord|token.KnockOutWord)
		return isTeam || isOfResult || isLoneFigure
	})
}
