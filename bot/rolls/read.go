package rolls

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/bot/rolls/dicewords"
	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

// A diceQuery was asked in notation, or in words.
type diceQuery struct {
	// Question is nil for a game that no notation can ask.
	*odds.Question
	// asked has no name if the question was typed in notation.
	asked dicewords.Reading
	notes []odds.Note
}

// The names of the commands and their options, by which a fix for one may ask the other.
const (
	oddsName, rollName            = "odds", "roll"
	diceName, timesName, showName = "dice", "times", "show"
)

// diceOption is the option in which /odds and /roll take their question.
type diceOption struct {
	slash.String
	command *slash.Command
	lane    *slash.Lane
	// toRoll leaves out the games that have no notation to roll.
	toRoll bool
}

func newDiceOption(c *slash.Command, shared *slash.Budget, description string, toRoll bool) diceOption {
	o := diceOption{c.Text(diceName, description, slash.Required, odds.MaxLength), c, shared.Text, toRoll}
	o.Suggest = o.suggest
	return o
}

// inLane runs work on what a member typed.
func (o diceOption) inLane(ctx context.Context, member slash.Member, work func(context.Context) error) error {
	return o.lane.Do(ctx, member.ID, oddsPatience, oddsDeadline, work)
}

// suggest offers nothing while the lane is full.
func (o diceOption) suggest(ctx context.Context, member slash.Member, typed string) (choices []slash.Choice) {
	if utf8.RuneCountInString(typed) > o.Max {
		return nil
	}
	_ = o.inLane(ctx, member, func(ctx context.Context) error {
		choices = o.suggestions(ctx, typed)
		return nil
	})
	return choices
}

// longestMended keeps a suggestion under 1 ms. Longer notation gets its fix once it is sent.
const longestMended = 50

// suggestions put notation first, as it was typed, so that picking the top line never changes a question that works.
func (o diceOption) suggestions(ctx context.Context, typed string) []slash.Choice {
	asTyped := slash.Choice{Label: typed, Value: typed}
	switch parts := splitRolls(typed); {
	case len(parts) > 1 && o.toRoll && areDice(parts):
		return []slash.Choice{asTyped}
	case len(parts) > 1:
		return nil
	case odds.IsNotation(typed):
		return slices.Insert(o.choices(dicewords.Search(typed)), 0, asTyped)
	}
	var fixes []slash.Choice
	if len(typed) <= longestMended && looksLikeNotation(typed) && dicewords.Read(typed) == nil {
		for _, fix := range fixesOf(ctx, typed) {
			fixes = append(fixes, slash.Choice{Label: fix, Value: fix})
		}
	}
	return append(fixes, o.choices(dicewords.Suggest(typed))...)
}

func fixesOf(ctx context.Context, typed string) []string {
	_, err := odds.Parse(ctx, typed)
	if fault, ok := errors.AsType[*odds.Error](err); ok {
		return fault.Fixes
	}
	return nil
}

// longestChoice is the most that Discord sends back of one.
const longestChoice = 100

// choices leaves out a question that this command would refuse.
func (o diceOption) choices(questions []dicewords.Reading) (choices []slash.Choice) {
	for _, q := range questions {
		if o.asksNothing(q) {
			q = dicewords.Read(aSide)[0]
		}
		isTaken := q.Game != nil && !o.toRoll || odds.IsNotation(q.Notation)
		if isTaken && len(q.Name) <= longestChoice {
			choices = append(choices, slash.Choice{Label: q.Name, Value: q.Name})
		}
	}
	return choices
}

const aSide = "heads"

// asksNothing is true in /odds of one coin, whose mean nobody wants. It is offered aSide instead.
func (o diceOption) asksNothing(q dicewords.Reading) bool { return !o.toRoll && q.Coins == 1 }

// read takes notation, or words that have one reading. Failing that it offers a sure fix for the notation, or else questions that have the words.
func (o diceOption) read(ctx context.Context, typed string) (q diceQuery, err error) {
	q.asked.Notation = typed
	if q.Question, err = odds.Parse(ctx, typed); err == nil {
		q.notes = q.Notes(ctx)
	}
	asNotation := o.faultOf(err)
	if asNotation == nil {
		return q, err
	}
	readings := dicewords.Read(typed)
	switch {
	case readings == nil:
		return q, o.unread(typed, asNotation)
	case len(readings) > 1:
		return q, o.choice(readings)
	case o.asksNothing(readings[0]):
		return q, &fault{cause: "That is a toss, which /roll makes. For a chance, name a side.", fixes: []fix{o.fix(aSide)}}
	}
	if q.asked = readings[0]; q.asked.Game != nil {
		return q, nil
	}
	q.Question, err = odds.Parse(ctx, q.asked.Notation)
	return q, err
}

const unsettled = "Those words do not settle the question."

// choice offers the readings by name or, if a name is too long for a menu, in notation.
func (o diceOption) choice(readings []dicewords.Reading) *fault {
	if choices := o.choices(readings); len(choices) == len(readings) {
		return &fault{cause: unsettled, choices: choices}
	}
	f := &fault{cause: unsettled}
	for _, q := range readings {
		if odds.IsNotation(q.Notation) {
			f.fixes = append(f.fixes, o.fix(q.Notation))
		}
	}
	return f
}

// unread is the fault of text that is neither notation nor a question in words.
func (o diceOption) unread(typed string, asNotation *fault) *fault {
	if asNotation.fixes != nil {
		return asNotation
	}
	if choices := o.choices(dicewords.Search(typed)); choices != nil {
		return &fault{cause: unsettled, choices: choices}
	}
	if looksLikeNotation(typed) {
		return asNotation
	}
	cause := "Those words do not add up to one question."
	if word := dicewords.Stumble(typed); word != "" {
		cause = "I don't understand " + words.Quote(word) + " there."
	}
	return &fault{cause: cause + " Give the dice and one event, as in “a 7 with 2 dice” or “DC 15 at +5”. " +
		"Or type a game and pick a suggestion, or use notation, as in “4d6kh3 >= 15”."}
}

var hasNotation = regexp.MustCompile(`(?i)^risk \d+ v|(?:^|\PL)d ?(?:[\d%{]|f\b)|^\PL*$`).MatchString

// looksLikeNotation tells a slip in notation from a sentence that names dice, which opens with a word or has several.
func looksLikeNotation(typed string) bool {
	const maxWords = 2
	isWord := func(text string) bool {
		isOwn := slices.Contains([]string{"d", "df", "x", "vs", "or", "to", "of", "adv", "dis", "risk", "max", "min"}, text)
		return !isOwn && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' })
	}
	beforeLabel, _, _ := strings.Cut(strings.ToLower(typed), "#")
	all := strings.Fields(beforeLabel)
	others := slices.DeleteFunc(slices.Clone(all), func(text string) bool { return !isWord(text) })
	return hasNotation(typed) && len(others) <= maxWords && slices.IndexFunc(all, isWord) != 0
}
