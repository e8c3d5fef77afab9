package commands

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strconv"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver"
)

type diceResult struct {
	Robot    int  `json:"robot"`
	Possible bool `json:"possible"`
	MinThrow *int `json:"min_throw"`
}

func diceCommand() *slash.Command {
	c := &slash.Command{
		Name:     "dice",
		Question: "Can I beat the robot?",
		Summary:  "Can you beat the robot's challenge, and with what throw? For plain rolls, use /roll",
		About: "A robot throws a 12-sided die, and you may add one throw of a 6-sided die. " +
			"Says whether the total can meet the challenge, and the least you must throw. The Throw button then throws it, once.",
		Examples: []string{"challenge:high robot:3", "challenge:low"},
	}
	challenge := c.Choice("challenge", "Where the total must end", slash.Required,
		slash.Choice{Value: "low", Label: "low: 6 or less", Alias: "1"},
		slash.Choice{Value: "high", Label: "high: 7 to 12", Alias: "2"})
	robot := c.Int("robot", "The robot's throw; leave it out and the bot throws", slash.Optional, 1, solver.RobotSides)
	c.Handle = func(_ context.Context, req *slash.Request) (slash.Reply, error) {
		d := robotChallenge{challenge: solver.High, robot: robot.Get(req)}
		if challenge.Get(req) == "low" {
			d.challenge = solver.Low
		}
		if !robot.Given(req) {
			d.robot = 1 + req.Rand.IntN(solver.RobotSides)
		}
		d.Prospect = solver.Dice(d.challenge, d.robot)
		playAgain := []slash.Button{{Label: "Play again", IsMain: true, Values: slash.Values{challenge.Name: challenge.Get(req)}}}

		// Throw has the robot's throw in its button, and Play again does not.
		if req.Press != nil && robot.Given(req) {
			reply, err := d.throw(req.Press)
			reply.Buttons = playAgain
			return reply, err
		}
		reply := d.reply()
		reply.Buttons = playAgain
		if d.MinThrow > 0 {
			values := slash.Values{challenge.Name: challenge.Get(req), robot.Name: strconv.Itoa(d.robot)}
			reply.Buttons = []slash.Button{{Label: "Throw", IsMain: true, Values: values}}
		}
		switch {
		case req.Press != nil:
			reply.Lead = slash.Line{slash.MemberMention(req.Member.ID), slash.Plain(" plays " + challenge.Get(req))}
		case !robot.Given(req):
			reply.Body = append(reply.Body, nil, slash.Line{slash.Plain("For a plain roll, use "), slash.CommandMention("roll")})
		}
		return reply, nil
	}
	return c
}

// A robotChallenge is a challenge once the robot has thrown.
type robotChallenge struct {
	solver.Prospect
	challenge solver.Challenge
	robot     int
}

func (d robotChallenge) robotsThrow() slash.Line {
	return slash.Line{slash.Plain("The robot's 12-sided die shows "), slash.Bold(strconv.Itoa(d.robot)), slash.Plain(".")}
}

func (d robotChallenge) goal() string {
	if d.challenge == solver.High {
		return "High is a total of 7 to 12"
	}
	return "Low is a total of 6 or less"
}

func (d robotChallenge) reply() slash.Reply {
	reply := slash.Reply{Body: []slash.Line{d.robotsThrow()}, Result: diceResult{d.robot, d.Possible, orNull(d.MinThrow, d.Possible)}}
	switch {
	case !d.Possible:
		reply.Title, reply.Tone = "You can't win low, though high would have won", slash.No
		reply.Body = append(reply.Body, slash.Linef("%s, and your 6-sided die only raises it.", d.goal()))
		return reply
	case d.MinThrow == 0:
		reply.Title, reply.Tone = "You win with no need to throw", slash.Yes
		reply.Body = append(reply.Body, slash.Linef("%s, so your 6-sided die stays out.", d.goal()))
		return reply
	}
	reply.Body = append(reply.Body, slash.Linef("%s, and you may add one throw of a 6-sided die.", d.goal()))
	var faces []string
	for face := d.MinThrow; face <= solver.PlayerSides; face++ {
		faces = append(faces, strconv.Itoa(face))
	}
	switch len(faces) {
	case solver.PlayerSides:
		reply.Title, reply.Tone = "You win with any throw, even a 1", slash.Yes
		return reply
	case 1:
		reply.Title, reply.Tone = "You can win: throw a "+faces[0], slash.Maybe
	default:
		reply.Title, reply.Tone = "You can win: throw "+faces[0]+" or more", slash.Maybe
	}
	chance := big.NewRat(int64(len(faces)), solver.PlayerSides)
	reply.Body = append(reply.Body, slash.Line{
		slash.Plain("Chance of a " + words.Series(faces, "or") + ": "), slash.Bold(chance.String()), slash.Plain(" (" + words.Percent(chance) + ")"),
	})
	return reply
}

func (d robotChallenge) throw(press *slash.Press) (slash.Reply, error) {
	switch {
	case d.MinThrow == 0:
		return slash.Reply{}, slash.Refuse("", "That challenge has no throw to make.")
	case !press.ByAsker:
		return slash.Reply{}, slash.Refuse("", "Only the member who took this challenge can throw. Take one of your own.")
	}
	return d.outcome(1 + rand.New(rand.NewChaCha8(press.Seed)).IntN(solver.PlayerSides)), nil
}

func (d robotChallenge) outcome(throw int) slash.Reply {
	reply := slash.Reply{Title: fmt.Sprintf("You threw %d and win", throw), Tone: slash.Yes, Replace: true}
	if throw < d.MinThrow {
		reply.Title, reply.Tone = fmt.Sprintf("You threw %d and lose", throw), slash.No
	}
	total := slash.Line{slash.Plain(d.goal() + ", and your 6-sided die made it "), slash.Bold(strconv.Itoa(d.robot + throw)), slash.Plain(".")}
	reply.Body = []slash.Line{d.robotsThrow(), total}
	return reply
}
