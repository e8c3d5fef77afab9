package leagues

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"referee/bot/leagues/prospects"
	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/league"
)

// pointsLines say in points what a team needs. Results for its best and its worst finish follow, if it all fits the room.
func pointsLines(p *prospects.Prospects, w wording, room int) []slash.Line {
	var sentences []string
	enough, least := p.Needs.Enough, p.Needs.Least
	switch {
	case enough.Exists:
		sentences = append(sentences, makeItCertain(p, enough.Points))
	case enough.Proved:
		sentences = append(sentences, winningEveryMatch(p), whoCanMatch(p, w))
	}
	if least.Exists && least.Proved && least.Points > p.Table.Points[p.Team] {
		sentences = append(sentences, "Fewer than "+words.Number(least.Points)+" cannot be enough.")
	}
	if !enough.Proved || p.Searched() && !least.Proved {
		sentences = append(sentences, "There was no time to prove the fewest points that would do.")
	}
	texts := []string{strings.TrimSpace(strings.Join(sentences, " "))}
	if p.Best != nil {
		all := []string{texts[0], exampleText(p, w, "Best", p.Best), exampleText(p, w, "Worst", p.Worst)}
		if utf8.RuneCountInString(strings.Join(all, "\n")) <= room {
			texts = all
		}
	}
	return plainLines(texts)
}

// makeItCertain is such as "76 points make it certain: 13 more from 6 matches."
func makeItCertain(p *prospects.Prospects, total int) string {
	makes := "make"
	if total == 1 {
		makes = "makes"
	}
	return fmt.Sprintf("%s %s it certain: %s more from %s.", words.Count(total, "point"), makes,
		words.Number(total-p.Table.Points[p.Team]), words.Count(p.Left(p.Team), "match"))
}

func winningEveryMatch(p *prospects.Prospects) string {
	most := words.Count(p.Most(p.Team), "point")
	switch left := p.Left(p.Team); left {
	case 0:
		return "They have no match to come, and have " + most + "."
	case 1:
		return "Winning their one match makes " + most + "."
	case 2:
		return "Winning both matches makes " + most + "."
	default:
		return "Winning all " + words.Count(left, "match") + " makes " + most + "."
	}
}

// whoCanMatch names the rivals that can still reach the team's total if it wins every match.
func whoCanMatch(p *prospects.Prospects, w wording) string {
	contenders := p.Contenders()
	if len(contenders) == 1 {
		name, reach := w.names[contenders[0].Team], contenders[0].Reach
		if reach == p.Most(p.Team) {
			return name + " can reach that too, which would leave it to a tie-break."
		}
		return name + " can reach " + words.Number(reach) + ", and so must drop points."
	}
	var teams []int
	for _, c := range contenders {
		teams = append(teams, c.Team)
	}
	if teams == nil {
		return ""
	}
	return w.rivals(teams) + " can reach that too."
}

func exampleText(p *prospects.Prospects, w wording, which string, e *prospects.Example) string {
	place := words.Ordinal(e.Place)
	if e.OnTiebreaks {
		place += ", on tie-breaks"
	}
	var results []string
	times := map[string]int{}
	for _, i := range e.Needed {
		home, away := w.names[p.Table.Fixtures[i].Home], w.names[p.Table.Fixtures[i].Away]
		result := [...]string{
			league.Home: home + " beat " + away, league.Draw: home + " drew with " + away, league.Away: away + " beat " + home,
		}[e.Results[i]]
		if times[result]++; times[result] == 1 {
			results = append(results, result)
		}
	}
	for i, result := range results {
		if times[result] > 1 {
			results[i] += " " + words.Times(times[result])
		}
	}
	if results == nil {
		return which + " " + w.end + ": " + place + "."
	}
	return which + " " + w.end + ": " + place + ", if " + words.Series(results, "and") + "."
}

// settledLines say why a team is sure or out.
func settledLines(p *prospects.Prospects, w wording) []slash.Line {
	v := p.Verdicts[p.Team]
	byTiebreak := p.OnPoints(p.Team) != v
	var text string
	switch {
	case w.over && byTiebreak:
		text = decidedTie(p, w)
	case w.over:
		return nil
	case byTiebreak && v == prospects.Sure:
		text = "At worst they would " + w.level.base + " on points, and then no score can take the tie-break from them."
	case byTiebreak:
		text = "At best they would " + w.level.base + " on points, and then no score can give them the tie-break."
	case v == prospects.Sure:
		text = "Their " + words.Count(p.Table.Points[p.Team], "point") + " will do, whatever happens."
	default:
		text = "They can reach " + words.Count(p.Most(p.Team), "point") + " at most, and that falls short whatever happens elsewhere."
	}
	return plainLines([]string{text})
}
