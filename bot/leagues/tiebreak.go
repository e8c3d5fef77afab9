package leagues

import (
	"slices"
	"strings"

	"referee/bot/leagues/prospects"
	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/league"
)

func levelSentence(p *prospects.Prospects, w wording) string {
	return "They " + w.certainly(w.level) + " on points with " + w.rivals(p.LevelWith(p.Table.Points)) + "."
}

// decidedTie is for a finished season in which the tie-break has settled the team's verdict.
func decidedTie(p *prospects.Prospects, w wording) string {
	way := " their way."
	if p.Verdicts[p.Team] == prospects.Out {
		way = " against them."
	}
	standing := tieStanding(p, w, nil, p.LevelWith(p.Table.Points))
	return strings.TrimSpace(levelSentence(p, w) + " The tie-break " + w.inThatCase(verb{"go", "went"}) + way + " " + standing)
}

// tieStanding says how a tie with one rival or two would stand after results that meet the conditions, as far as that is known:
// "If each win were by one goal, Spain would lead Germany by 6 on goal difference. Head-to-head would favour Germany."
func tieStanding(p *prospects.Prospects, w wording, conditions []league.Condition, rivals []int) string {
	if len(rivals) > 2 {
		return ""
	}
	var leads, sentences []string
	var tie prospects.Tie
	assumesMargins, level := false, 0
	for _, rival := range rivals {
		if tie = p.TieAfter(conditions, rival); tie.GoalLead != nil {
			leads = append(leads, w.goalLead(p.Team, rival, *tie.GoalLead))
			assumesMargins = assumesMargins || tie.AssumesMargins
			if *tie.GoalLead == 0 {
				level++
			}
		}
	}
	if level == 2 {
		leads = []string{"all three " + w.inThatCase(verb{"be", "were"}) + " level"}
	}
	if leads != nil {
		opening := "On goal difference, "
		if assumesMargins {
			opening = "If each win were by one goal, then on goal difference "
		}
		sentences = append(sentences, opening+strings.Join(leads, ", and ")+".")
	}
	// Among three, no one pair's matches decide.
	if len(rivals) == 1 && p.Table.Tiebreak != league.GoalDifference && tie.HeadToHead != 0 {
		favoured := p.Team
		if tie.HeadToHead < 0 {
			favoured = rivals[0]
		}
		sentences = append(sentences, "Head-to-head "+w.inThatCase(verb{"favour", "favoured"})+" "+w.names[favoured]+".")
	}
	return strings.Join(sentences, " ")
}

func (w wording) goalLead(team, rival, lead int) string {
	if lead < 0 {
		team, rival, lead = rival, team, -lead
	}
	if lead == 0 {
		return w.names[team] + " and " + w.names[rival] + " " + w.inThatCase(verb{"be", "were"}) + " level"
	}
	return w.names[team] + " " + w.inThatCase(verb{"lead", "led"}) + " " + w.names[rival] + " by " + words.Number(lead)
}

// finalTieLines explain the tie when a finished season has left the team level for the last place that counts.
func finalTieLines(p *prospects.Prospects, w wording) []slash.Line {
	texts := []string{strings.TrimSpace(levelSentence(p, w) + " " + tieStanding(p, w, nil, p.LevelWith(p.Table.Points)))}
	switch {
	case p.ByTiebreak[p.Team] != nil:
	case p.LacksSupposedScores():
		texts = append(texts, "Give the scores of the results supposed to settle it.")
	default:
		texts = append(texts, "The scores given do not settle it. Cards, away goals and play-offs are not counted here.")
	}
	return plainLines(texts)
}

// tiebreakLines say what each kind of tie-break gives where they differ, for the team asked about or else for all.
func tiebreakLines(p *prospects.Prospects, w wording, inDiscord bool) []slash.Line {
	teams := slices.DeleteFunc(slices.Clone(p.Order), func(team int) bool {
		return p.ByTiebreak[team] == nil || p.Team != prospects.NoTeam && team != p.Team
	})
	if len(teams) == 0 {
		return nil
	}
	gives := func(kind league.Tiebreak) string {
		with := map[prospects.Verdict][]int{}
		for _, team := range teams {
			with[p.ByTiebreak[team][kind]] = append(with[p.ByTiebreak[team][kind]], team)
		}
		switch {
		case with[prospects.Sure] != nil:
			return w.list(with[prospects.Sure], " more") + " would " + w.makeIt.base
		case with[prospects.Out] != nil:
			return w.list(with[prospects.Out], " more") + " would " + w.missIt.base
		}
		return "it would still be open"
	}
	how := slash.Line{slash.Plain("To say which, give "), slash.Code("tiebreak:goal-difference"), slash.Plain(" or "), slash.Code("tiebreak:head-to-head")}
	if inDiscord {
		how = append(how, slash.Plain(" in Add results"))
	}
	return []slash.Line{
		slash.Linef("If goal difference came first, %s. If head-to-head did, %s.", gives(league.GoalDifference), gives(league.HeadToHead)),
		append(how, slash.Plain(".")),
	}
}

// scorelessLines name the results that leave a tie open for want of a score, and say how to give the latest one.
func scorelessLines(q inquiry, p *prospects.Prospects) []slash.Line {
	scoreless := p.Scoreless()
	if scoreless == nil {
		return nil
	}
	var described []string
	for _, i := range slices.Backward(scoreless) {
		described = append(described, q.Describe(q.Results[i]))
	}
	has := " has"
	if len(described) > 1 {
		has = " have"
	}
	line := slash.Line{slash.Plain(words.QuoteSome(described, 3, "and") + has + " no score, which leaves a tie open. ")}
	how := slash.Code(q.Scoring(scoreless[len(scoreless)-1]))
	return []slash.Line{append(line, slash.Plain("In Add results, "), how, slash.Plain(" would give one."))}
}
