package rolls

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

const (
	maxRolls = 20
	// maxThrows bounds what one command is expected to throw, rerolls and explosions included.
	maxThrows = 200_000
)

type rollCommand struct {
	*slash.Command
	shared *slash.Budget
	dice   diceOption
	times  slash.Int
}

// Roll declares /roll.
func Roll(shared *slash.Budget) *slash.Command {
	c := rollCommand{shared: shared, Command: &slash.Command{
		Name:     rollName,
		Question: "Roll some dice",
		Summary:  "Roll any dice, and see how lucky that was",
		About: "Rolls the notation that /odds takes, and shows each die. Put ; between rolls, and each gets a button: pin the reply to keep them. " +
			"Dropped dice are struck out; ↻ is a reroll, ! an explosion, → a min or max, ✓ a die that counts and ✗ one that takes away.",
		Examples: []string{"dice:1d20+5 >= 15", "dice:1d20+7 # attack; 1d8+4 # damage", "dice:4d6kh3 times:6", "dice:1d20 show:me", "dice:risk 5 vs 3"},
		Guide:    notationGuide(),
	}}
	c.dice = newDiceOption(c.Command, shared, "The dice, such as 2d6+3, 1d20+5 >= 15, or 1d20+7 # attack; 1d8+4 # damage", true)
	c.times = c.Int(timesName, "How many times to roll", slash.Default("1"), 1, maxRolls)
	show := c.Choice(showName, "Who sees the roll", slash.Default("everyone"),
		slash.Choice{Value: "everyone", Label: "Everyone"}, slash.Choice{Value: "me", Label: "Only me"})
	c.Private = func(req *slash.Request) bool { return strings.EqualFold(strings.TrimSpace(show.Get(req)), "me") }
	c.Handle = func(ctx context.Context, req *slash.Request) (slash.Reply, error) {
		reply, err := c.answer(ctx, req)
		return reply, c.dice.explain(req, err)
	}
	return c.Command
}

// A part is one of the rolls that a command asks for, and then what came of it each time.
type part struct {
	diceQuery
	// rarity is nil if the luck cannot be worked out, and lucks if it was not.
	rarity *odds.Calculation
	rolls  []shownRoll
	lucks  []luck
}

func (c rollCommand) answer(ctx context.Context, req *slash.Request) (reply slash.Reply, err error) {
	var parts []*part
	err = c.dice.inLane(ctx, req.Member, func(ctx context.Context) (err error) {
		parts, err = c.readParts(ctx, c.dice.Get(req), c.times.Get(req))
		return err
	})
	if err != nil {
		return reply, err
	}
	if err := c.throw(ctx, req, parts); err != nil {
		return reply, err
	}
	findLuck(ctx, c.shared, req.Member.ID, parts)
	if len(parts) == 1 {
		reply = shownRolls(c.Command, req, parts[0].diceQuery, parts[0].rolls, parts[0].lucks)
	} else {
		reply = severalReply(c.Command, req, parts)
	}
	reply.Buttons = c.buttons(req, parts)
	return reply, nil
}

func (c rollCommand) readPart(ctx context.Context, typed string) (*part, error) {
	if f := c.refuseRange(typed); f != nil {
		return nil, f
	}
	q, err := c.dice.read(ctx, typed)
	switch {
	case err != nil:
		return nil, err
	case q.asked.Game != nil:
		return nil, &fault{cause: "That question has no notation to roll, but it has odds.", fixes: []fix{{oddsName, odds.Spelling{Dice: q.asked.Name}}}}
	}
	if several := separatedAtSlashes(typed); several != "" {
		q.notes = append(q.notes, odds.Note{Words: "Here / does not separate rolls. For that", Spelling: odds.Spelling{Dice: several}})
	}
	return &part{diceQuery: q, rarity: planLuck(ctx, q)}, nil
}

func (c rollCommand) throw(ctx context.Context, req *slash.Request, parts []*part) error {
	times, eachTime := c.times.Get(req), 0.0
	for _, p := range parts {
		eachTime += p.Throws()
	}
	throws := eachTime * float64(times)
	if throws > maxThrows {
		return slash.Refuse(diceName, "With its repeats, rerolls and explosions that takes about %s throws, and the limit is %s.",
			words.Number(int64(throws)), words.Number(maxThrows))
	}
	lane := c.shared.For(time.Duration(throws)*odds.ThrowTime, int64(eachTime)*odds.ThrowBytes)
	return lane.Do(ctx, req.Member.ID, oddsPatience, oddsDeadline, func(ctx context.Context) error {
		for _, p := range parts {
			for range times {
				r, err := rollOnce(ctx, p.Question, req.Rand, times*len(parts))
				if err != nil {
					return err
				}
				p.rolls = append(p.rolls, r)
			}
		}
		return nil
	})
}

// buttons roll it all again and, of several rolls, each one. Those that are alike share one.
func (c rollCommand) buttons(req *slash.Request, parts []*part) []slash.Button {
	rolling := func(label, dice string) slash.Button {
		values := maps.Clone(req.Values)
		values[diceName] = dice
		return slash.Button{Label: label, Values: c.dice.shortest(req, values)}
	}
	var all []string
	var own []slash.Button
	for i, p := range parts {
		all = append(all, p.again())
		isAlike := func(other *part) bool { return other.String() == p.String() && other.Label == p.Label }
		if p.HasDice() && !slices.ContainsFunc(parts[:i], isAlike) {
			own = append(own, rolling(p.name(), p.again()))
		}
	}
	again := rolling("Roll again", strings.Join(all, rollSeparator))
	again.IsMain = true
	switch {
	case own == nil:
		return nil
	case len(parts) == 1:
		return []slash.Button{again}
	}
	return slices.Insert(own, 0, again)
}

// again is the dice for a button.
func (q diceQuery) again() string {
	if q.asked.Coins > 0 {
		return q.asked.Name // the notation has no heads or tails
	}
	return q.asked.Notation
}

func shownRolls(c *slash.Command, req *slash.Request, q diceQuery, rolls []shownRoll, lucks []luck) (reply slash.Reply) {
	switch {
	case q.asked.Coins > 0:
		return coinReply(req, q, rolls)
	case q.battle():
		reply = battleRollReply(q, rolls, lucks)
	case q.HasDice():
		reply = rollReply(q.Question, rolls, lucks)
	default:
		reply = arithmeticReply(q.Question, rolls)
	}
	reply.Title = labelled(q.Question, reply.Title)
	// Discord names the member and the dice above a typed command, but not above a button's reply.
	switch rolled := slash.Code(words.Shorten(q.String(), 100)); {
	case req.Press != nil:
		reply.Lead = slash.Line{slash.MemberMention(req.Member.ID), slash.Plain(" rolled "), rolled}
	case q.Plain() && q.HasDice() && q.asked.Name == "":
		reply.Body = slices.Insert(reply.Body, 0, slash.Line{rolled})
	}
	if q.asked.Name != "" {
		reply.Body = slices.Insert(reply.Body, 0, slash.Line{slash.Plain(words.UpperFirst(q.asked.Name))})
	}
	reply.Body = slash.Paragraphs(reply.Body, q.reading(c, 300))
	return reply
}

var numberOrRange = regexp.MustCompile(`^(?:(\d{1,7}) *(?:[-−–…]|(?i:to)|\.\.+) *)?(\d{1,7})$`)

// refuseRange refuses "20" and "1-100", with which other bots pick a number. As arithmetic they would be mistaken for a roll.
func (c rollCommand) refuseRange(typed string) *fault {
	text, label, _ := strings.Cut(strings.Trim(typed, "`"), "#")
	match := numberOrRange.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil || mentionsDice(label) {
		return nil
	}
	lowest, _ := strconv.Atoi(cmp.Or(match[1], "1")) // the pattern allows only a few digits
	highest, _ := strconv.Atoi(match[2])
	if highest < lowest {
		return nil
	}
	die := "d" + strconv.Itoa(highest-lowest+1)
	if lowest != 1 {
		die += fmt.Sprintf("%+d", lowest-1)
	}
	if label != "" {
		die += " #" + label
	}
	f := &fault{cause: fmt.Sprintf("That has no dice, so it would not pick a number from %s to %s.", words.Number(lowest), words.Number(highest))}
	if odds.IsNotation(die) {
		f.fixes = []fix{c.dice.fix(die)}
	}
	return f
}

// A shownRoll has a line in place of its dice, which need not outlive the turn in a lane.
type shownRoll struct {
	odds.Roll
	line slash.Line
}

// rollOnce makes one of so many rolls, which share the room in a message.
func rollOnce(ctx context.Context, q *odds.Question, random *rand.Rand, times int) (shownRoll, error) {
	r, err := q.Roll(ctx, random)
	if err != nil {
		return shownRoll{}, err
	}
	room := 500
	if times > 1 {
		room = min(1400/times, 300)
	}
	line := rollLine(q, r, room)
	r.Left.Parts, r.Right.Parts, r.Rolled.Parts = nil, nil, nil
	return shownRoll{r, line}, nil
}
