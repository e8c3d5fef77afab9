package rolls

import (
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/bot/rolls/dicewords"
	"referee/bot/slash"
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

// diceOption is the option in which /odds and /roll take their question.
type diceOption struct {
	slash.String
	command *slash.Command
	lane    *slash.Lane
	// toRoll leaves out the games that have no notation to roll.
	toRoll bool
}

func newDiceOption(c *slash.Command, shared *slash.Budget, description string, toRoll bool) diceOption {
	o := diceOption{c.Text("dice", description, slash.Required, odds.MaxLength), c, shared.Text, toRoll}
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
	if odds.IsNotation(typed) {
		return slices.Insert(o.choices(dicewords.Search(typed)), 0, slash.Choice{Label: typed, Value: typed})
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
		isTaken := q.Game != nil && !o.toRoll || odds.IsNotation(q.Notation)
		if isTaken && len(q.Name) <= longestChoice {
			choices = append(choices, slash.Choice{Label: q.Name, Value: q.Name})
		}
	}
	return choices
}

// read takes notation, or words that have one reading. Failing that it offers a sure fix for the notation, or else questions that have the words.
func (o diceOption) read(ctx context.Context, req *slash.Request) (q diceQuery, err error) {
	typed := o.Get(req)
	q.asked.Notation = typed
	if q.Question, err = odds.Parse(ctx, typed); err == nil {
		q.notes = q.Notes(ctx)
	}
	if _, isRefused := errors.AsType[*odds.Error](err); !isRefused {
		return q, err
	}
	readings := dicewords.Read(typed)
	if len(readings) > 1 {
		return q, o.ask(req, readings, err)
	}
	if readings == nil {
		refusal, _ := errors.AsType[*slash.Refusal](explain(o.command, err))
		if refusal.Fixes != nil {
			return q, refusal
		}
		return q, o.ask(req, dicewords.Search(typed), err)
	}
	q.asked = readings[0]
	if q.asked.Game != nil {
		return q, nil
	}
	q.Question, err = odds.Parse(ctx, q.asked.Notation)
	return q, explain(o.command, err)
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
	words := slices.DeleteFunc(slices.Clone(all), func(text string) bool { return !isWord(text) })
	return hasNotation(typed) && len(words) <= maxWords && slices.IndexFunc(all, isWord) != 0
}

// ask refuses text that has no one reading, with a choice of what it may mean if there is any.
func (o diceOption) ask(req *slash.Request, candidates []dicewords.Reading, asNotation error) error {
	choices := o.choices(candidates)
	switch {
	case choices != nil:
		values := maps.Clone(req.Values)
		delete(values, o.Name)
		menu := slash.Menu{Option: o.Option, Prompt: "Pick your question", Choices: choices[:min(len(choices), slash.MaxChoices)], Values: values}
		refusal := &slash.Refusal{Title: "Which do you mean?", Cause: "Those words do not settle the question. It could be:", Menu: &menu, IsQuestion: true}
		for _, choice := range menu.Choices {
			refusal.Details = append(refusal.Details, "• "+choice.Label)
		}
		return refusal
	case looksLikeNotation(o.Get(req)):
		return explain(o.command, asNotation)
	}
	return slash.Refuse(o.Name, "No question that Referee knows has all those words. Give the dice and one event, as in "+
		"“a 7 with 2 dice”, “doubles in 3 throws” or “DC 15 at +5”. Or type a game, and pick a suggestion.")
}
