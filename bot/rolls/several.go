package rolls

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"referee/bot/rolls/dicewords"
	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

const (
	maxParts      = 10
	rollSeparator = "; "
)

const dicePattern = `d ?(?:[\d%{]|f\b)|risk \d`

var (
	mentionsDice = regexp.MustCompile(`(?i)(?:^|\PL)(?:` + dicePattern + `)`).MatchString
	// startsWithDice allows for the numbers and signs that may come first, as in "6 of (4d6)" and "5 + 1d4".
	startsWithDice = regexp.MustCompile(`(?i)^(?:[^\pL#;]|of|max|min|x)*(?:` + dicePattern + `)`).MatchString
)

// splitRolls cuts text at each ";", unless that is in a label and no dice follow it. It returns at least one part.
func splitRolls(text string) (parts []string) {
	if !strings.Contains(text, ";") {
		return []string{text}
	}
	text = strings.Trim(text, "`; ")
	start, inLabel, inBrackets := 0, false, false
	for i, r := range text {
		switch {
		case r == '[' || r == ']':
			inBrackets = r == '[' && !inLabel
		case inBrackets:
		case r == '#':
			inLabel = true
		case r == ';' && (!inLabel || startsWithDice(text[i+1:])):
			parts, start, inLabel = append(parts, strings.TrimSpace(text[start:i])), i+1, false
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}

func isDice(text string) bool {
	question, _, _ := strings.Cut(text, "#")
	return mentionsDice(question) && odds.IsNotation(text)
}

func areDice(parts []string) bool {
	return !slices.ContainsFunc(parts, func(text string) bool { return !isDice(text) })
}

// separatedAt returns the text as several rolls, if it would be that with a ";" at this place, and otherwise "".
func separatedAt(text []rune, at int) string {
	first, rest := strings.TrimRight(string(text[:at]), ", "), strings.TrimLeft(string(text[at:]), ", ")
	if !startsWithDice(rest) {
		return ""
	}
	return asSeveral(first + rollSeparator + withSemicolons(rest, ","))
}

// separatedAtSlashes is as separatedAt, for "1d20+7 / 1d8+4".
func separatedAtSlashes(text string) string {
	if !strings.Contains(text, "/") {
		return ""
	}
	return asSeveral(withSemicolons(text, "/"))
}

func withSemicolons(text, sign string) string {
	pieces := strings.Split(text, sign)
	text = pieces[0]
	for _, piece := range pieces[1:] {
		if startsWithDice(piece) {
			text = strings.TrimSpace(text) + rollSeparator + strings.TrimSpace(piece)
		} else {
			text += sign + piece
		}
	}
	return text
}

func asSeveral(text string) string {
	if parts := splitRolls(text); len(parts) < 2 || !areDice(parts) {
		return ""
	}
	return text
}

// readParts refuses them all if one is bad.
func (c rollCommand) readParts(ctx context.Context, typed string, times int) (parts []*part, err error) {
	texts := splitRolls(typed)
	switch {
	case len(texts) > maxParts:
		return nil, slash.Refuse(diceName, "That is %d rolls, and the limit is %d.", len(texts), maxParts)
	case len(texts)*times > maxRolls:
		return nil, slash.Refuse(timesName, "That makes %d rolls in all, and the limit is %d.", len(texts)*times, maxRolls)
	}
	dice := 0
	for i, text := range texts {
		p, err := c.readPart(ctx, text)
		if f := c.dice.faultOf(err); f != nil && len(texts) > 1 {
			return nil, c.faultAmong(ctx, f, texts, i)
		}
		if err != nil {
			return nil, err
		}
		parts, dice = append(parts, p), dice+p.Dice()
	}
	if dice > odds.MaxDice {
		return nil, slash.Refuse(diceName, "That makes %s dice in all, and the limit is %s.", words.Number(dice), words.Number(odds.MaxDice))
	}
	return parts, nil
}

// faultAmong makes the fault of one part that of all. Its fixes also mend each later part that has just one.
func (c rollCommand) faultAmong(ctx context.Context, f *fault, texts []string, at int) *fault {
	mended := slices.Clone(texts)
	for i := at + 1; i < len(texts); i++ {
		_, err := c.readPart(ctx, texts[i])
		if later := c.dice.faultOf(err); later != nil && len(later.otherDice()) == 1 {
			mended[i] = later.otherDice()[0]
		}
	}
	whole := &fault{cause: fmt.Sprintf("In the %s roll: %s", words.Ordinal(at+1), f.cause), pointer: f.pointer}
	for _, mended[at] = range f.otherDice() {
		// A new label must not take in the part after it.
		if text := strings.Join(mended, rollSeparator); len(splitRolls(text)) >= len(texts) {
			whole.fixes = append(whole.fixes, c.dice.fix(text))
		}
	}
	return whole
}

// otherDice are the notation that the fault offers for one roll, with no other option.
func (f *fault) otherDice() (all []string) {
	for _, fix := range f.fixes {
		if fix.command == rollName && fix.Times == 0 {
			all = append(all, fix.Dice)
		}
	}
	for _, choice := range f.choices {
		all = append(all, dicewords.Read(choice.Value)[0].Notation)
	}
	return all
}

// name is what one roll of several is known by.
func (q diceQuery) name() string {
	if q.asked.Coins > 0 {
		return q.asked.Name
	}
	return cmp.Or(q.Label, q.String())
}

func severalReply(c *slash.Command, req *slash.Request, parts []*part) (reply slash.Reply) {
	const longestTitle, longestName = 200, 24
	var result rollResult
	var totals []string
	var notes []slash.Line
	for _, p := range parts {
		own, _ := rollOutcome(p.Question, p.rolls)
		result.Rolls = append(result.Rolls, own.Result.(rollResult).Rolls...)
		name := words.Shorten(p.name(), longestName)
		if p.Label == "" {
			name += ":" // or the total would run into the notation
		}
		totals = append(totals, name+" "+p.totals())
		reply.Body, notes = append(reply.Body, p.lines()...), append(notes, p.noteLines(c)...)
	}
	reply.Title, reply.Result, reply.Body = strings.Join(totals, ", "), result, slash.Paragraphs(reply.Body, notes)
	if words.Units(reply.Title) > longestTitle {
		reply.Title = "Made " + words.Count(len(result.Rolls), "roll")
	}
	if req.Press != nil {
		reply.Lead = slash.Line{slash.MemberMention(req.Member.ID), slash.Plain(" rolled")}
	}
	return reply
}

func (p *part) totals() string {
	var totals []string
	for _, r := range p.rolls {
		switch {
		case p.asked.Coins > 0:
			totals = append(totals, toss(p.diceQuery, r))
		case p.battle():
			totals = append(totals, map[bool]string{true: "won", false: "lost"}[r.Pass])
		case p.Kind() == odds.Total:
			totals = append(totals, words.Number(r.Rolled.Total)+natural(r))
		default:
			totals = append(totals, words.Number(r.Rolled.Total)+" ("+outcomeOf(p.Question, r, "")+")"+natural(r))
		}
	}
	return strings.Join(totals, " · ")
}

// lines give each roll's dice, with its luck only if it was lucky or unlucky. A single roll stands on the line that names it.
func (p *part) lines() []slash.Line {
	if p.asked.Coins > 0 {
		return []slash.Line{slash.Linef("Tossed %s: %s", p.asked.Name, p.totals())}
	}
	heading := slash.Line{slash.Code(p.String())}
	if p.Label != "" {
		heading = slices.Insert(heading, 0, slash.Bold(p.Label), slash.Plain(" "))
	}
	lines := []slash.Line{heading}
	for i, r := range p.rolls {
		line := append(slices.Clip(r.line), slash.Plain(outcomeOf(p.Question, r, ": ")))
		if p.battle() {
			line = slash.Line{slash.Plain(battleVerdict(r))}
		}
		if p.lucks != nil && p.lucks[i].word != "" {
			line = append(line, slash.Plain(". "+p.lucks[i].word+p.lucks[i].brief()))
		}
		lines = append(lines, line)
	}
	if len(p.rolls) == 1 {
		return []slash.Line{slices.Concat(heading, slash.Line{slash.Plain(": ")}, lines[1])}
	}
	return lines
}
