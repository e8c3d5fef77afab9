package leagues

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/bot/leagues/prospects"
	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/league"
)

var tones = map[prospects.Verdict]slash.Tone{prospects.Sure: slash.Yes, prospects.Possible: slash.Maybe, prospects.Out: slash.No}

// A verdict is a title in parts. How far it looks goes between the two.
type verdict struct {
	main, tail string
	// opensWithName is set if its first word is a team's, whose letters must stay as they are.
	opensWithName bool
}

func named(main, tail string) verdict { return verdict{main, tail, true} }

// titleOf is the reply's verdict, with any assumption that it rests on, so that it is true when read alone.
func titleOf(q inquiry, p *prospects.Prospects, w wording) (title string, tone slash.Tone) {
	var v verdict
	switch {
	case p.Schedule.OpenEnded:
		return "As it stands: " + w.among + asItStands(p, w), slash.Neutral
	case p.Team != prospects.NoTeam:
		v, tone = teamVerdict(p, w, q.Bottom > 0), tones[p.Verdicts[p.Team]]
	case q.Bottom > 0 || p.Top > 1:
		v = placesVerdict(p, w, q.Bottom, q.IsWhole())
	default:
		v = firstPlaceVerdict(p, w)
	}
	title = w.among + v.main + w.horizon + v.tail
	if !p.Searched() {
		title += ", going by the table alone"
	}
	switch {
	case w.supposed:
		return "What if: " + title, tone
	case v.opensWithName && w.among == "":
		return title, tone
	}
	return words.UpperFirst(title), tone
}

// sharing lists the teams in a team's place, itself among them.
func sharing(p *prospects.Prospects, team int) []int {
	return slices.DeleteFunc(slices.Clone(p.Order), func(other int) bool { return p.Places[other] != p.Places[team] })
}

func asItStands(p *prospects.Prospects, w wording) string {
	team, who := p.Order[0], w.list(sharing(p, p.Order[0]), "")
	if p.Team != prospects.NoTeam {
		team, who = p.Team, w.names[p.Team]
	}
	place := words.Ordinal(p.Places[team])
	switch level := len(sharing(p, team)); {
	case level == len(p.Order) && level > 2 && p.Team == prospects.NoTeam:
		who, place = "all "+words.Number(level), "level"
	case level > 3 && p.Team == prospects.NoTeam:
		place = "level at the top"
	case level > 1:
		place = "joint " + place
	}
	return who + " " + place + ", on " + words.Count(p.Table.Points[team], "point")
}

func teamVerdict(p *prospects.Prospects, w wording, relegation bool) verdict {
	name, best := w.names[p.Team], p.Outlooks[p.Team].Best
	cannot := " can no longer "
	if w.horizon != "" {
		cannot = " can't "
	}
	switch v := p.Verdicts[p.Team]; {
	case v == prospects.Sure:
		return named(name+" "+w.certainly(w.makeIt), "")
	case v == prospects.Out && (relegation || w.over):
		return named(name+" "+w.certainly(w.missIt), "")
	case v == prospects.Out && p.Searched() && best.Proved() && best.Place > p.Top:
		return named(name+cannot+w.makeIt.base, ": "+words.Ordinal(best.Place)+" at best")
	case v == prospects.Out:
		return named(name+cannot+w.makeIt.base, "")
	case v == prospects.Unknown:
		return verdict{main: "not proved in time whether " + name + " will " + w.makeIt.base}
	case !p.Searched():
		return verdict{main: w.prize + " is not ruled out for " + name}
	}
	switch in, out := p.CanBe(league.In), p.CanBe(league.Out); {
	case !in && !out:
		return verdict{main: "it takes a tie-break for " + name + " to " + w.makeIt.base}
	case !in:
		return named(name+" can still "+w.makeIt.base, ", but only on a tie-break")
	case !out:
		return named(name+" "+w.certainly(w.makeIt), ", unless a tie-break goes the wrong way")
	}
	return named(name+" can still "+w.makeIt.base, "")
}

// counted is how many teams have a verdict, as far as that is proved.
func counted(p *prospects.Prospects, v prospects.Verdict) string {
	if len(p.With(prospects.Unknown)) > 0 {
		return "at least " + strconv.Itoa(len(p.With(v)))
	}
	return strconv.Itoa(len(p.With(v)))
}

func firstPlaceVerdict(p *prospects.Prospects, w wording) verdict {
	if champion := p.With(prospects.Sure); len(champion) > 0 {
		return named(w.names[champion[0]]+" "+w.certainly(w.makeIt), "")
	}
	if w.over {
		return named(w.list(p.With(prospects.Possible), "")+" "+w.certainly(w.level)+" at the top", ": a tie-break decides")
	}
	leaders := sharing(p, p.Order[0])
	lead, race := w.list(leaders, " level")+" in front", " can still "+w.makeIt.base
	allLevel := len(leaders) == len(p.Order)
	if allLevel {
		lead = "all level"
	}
	if !p.Searched() {
		race = " not ruled out of 1st place"
	}
	lead += " on " + words.Count(p.Table.Points[leaders[0]], "point")
	return verdict{main: lead + "; " + counted(p, prospects.Possible) + race, opensWithName: !allLevel}
}

// titleShowsTie reports whether the title may speak of teams that are level.
func titleShowsTie(p *prospects.Prospects) bool {
	isLeftToATie := p.Over() && len(p.With(prospects.Possible)) > 0
	subject := p.Team
	if subject == prospects.NoTeam {
		subject = p.Order[0]
	}
	return isLeftToATie || len(sharing(p, subject)) > 1
}

// placesVerdict names those who go through, or down, once no match can change that and if a title has room for them.
func placesVerdict(p *prospects.Prospects, w wording, bottom int, isWhole bool) verdict {
	const longestNames = 150
	decided, does, tied := p.With(prospects.Sure), w.makeIt, p.With(prospects.Possible)
	if bottom > 0 {
		decided, does = p.With(prospects.Out), w.missIt
	}
	isKnown := len(p.With(prospects.Unknown)) == 0 && (len(tied) == 0 || w.over)
	tie := "a tie-break decides between " + w.all(tied)
	switch {
	case !isKnown, len(w.all(decided))+len(w.all(tied)) > longestNames:
		return countsVerdict(p, bottom, isWhole)
	case len(tied) == 0:
		return named(w.all(decided)+" "+w.certainly(does), "")
	case len(decided) == 0:
		return verdict{main: placesHeading(p, bottom), tail: ": " + tie}
	}
	return named(w.all(decided)+" "+w.certainly(does), "; "+tie)
}

func placesHeading(p *prospects.Prospects, bottom int) string {
	if bottom > 0 {
		return fmt.Sprint("bottom ", bottom)
	}
	return fmt.Sprint("top ", p.Top)
}

// countsVerdict counts the teams with each verdict, and leaves out a verdict that none has.
func countsVerdict(p *prospects.Prospects, bottom int, isWhole bool) verdict {
	heading, sure, open, out := placesHeading(p, bottom), "sure of it", "still in the race", "out"
	verdicts := []prospects.Verdict{prospects.Sure, prospects.Possible, prospects.Out}
	if bottom > 0 {
		sure, open, out = "sure to stay up", "still in danger", "sure to go down"
		slices.Reverse(verdicts)
	}
	if bottom > 0 && !isWhole {
		sure, out = "clear of it", "sure to be in it"
	}
	if p.Over() {
		open = "left to a tie-break"
	} else if !p.Searched() {
		open = "not settled"
	}
	labels := map[prospects.Verdict]string{prospects.Sure: sure, prospects.Possible: open, prospects.Out: out}
	var counts []string
	for _, v := range verdicts {
		if len(p.With(v)) > 0 {
			counts = append(counts, counted(p, v)+" "+labels[v])
		}
	}
	if counts == nil {
		return verdict{main: heading, tail: ": nothing proved in time"}
	}
	return verdict{main: heading, tail: ": " + strings.Join(counts, ", ")}
}
