package leagues

import (
	"strconv"

	"referee/bot/leagues/prospects"
	"referee/bot/words"
)

// A wording has the names and the verbs that a reply's sentences share.
//
// A name may be a club's or a person's, so it gets only verbs that are the same for one and for
// many: "will finish", "can reach", "would finish", and the past tense.
type wording struct {
	// names are short ones, by team.
	names []string
	// makeIt and missIt are what a team does when it gets one of the places that count, and when it does not.
	makeIt, missIt verb
	// prize is such as "1st place".
	prize string
	// level is what teams on the same points do, and end is what a team's last place is called.
	level verb
	end   string
	// horizon is how far the answer looks if the season is not whole, and among is whom it ranks if that is not everyone.
	horizon, among string
	supposed, over bool
}

type verb struct{ base, past string }

func newWording(q inquiry, p *prospects.Prospects) wording {
	w := wording{names: shortNames(q.Names()), supposed: q.supposed != nil, over: p.Over()}
	if q.HasOutsiders() {
		w.among = "of these " + strconv.Itoa(len(p.Order)) + ", "
	}
	top, inTop := "the top "+strconv.Itoa(p.Top), "in the top "+strconv.Itoa(p.Top)
	if p.Top == 1 {
		top, inTop = "1st place", "1st"
	}
	if !q.IsWhole() {
		w.lookOnlySoFar(q, p, top, inTop)
		return w
	}
	w.level, w.end = verb{"finish level", "finished level"}, "finish"
	w.prize, w.makeIt, w.missIt = top, verb{"finish " + inTop, "finished " + inTop}, verb{"miss out on " + top, "missed out on " + top}
	if q.Bottom > 0 {
		w.prize, w.makeIt, w.missIt = "safety", verb{"stay up", "stayed up"}, verb{"go down", "went down"}
	}
	return w
}

// lookOnlySoFar has no word of how a season ends, since the matches that are listed may be only its next round.
func (w *wording) lookOnlySoFar(q inquiry, p *prospects.Prospects, top, inTop string) {
	w.horizon = " after this match"
	if matches := p.Schedule.Count() + len(q.supposed); matches > 1 {
		w.horizon = " after these " + words.Count(matches, "match")
	}
	w.level, w.end = verb{base: "be level"}, "place"
	switch bottom := "the bottom " + strconv.Itoa(q.Bottom); {
	case q.Bottom == 1:
		w.makeIt.base, w.missIt.base = "be off the bottom", "be last"
	case q.Bottom > 1:
		w.makeIt.base, w.missIt.base = "be clear of "+bottom, "be in "+bottom
	case p.Top == 1:
		w.makeIt.base, w.missIt.base = "be 1st", "not be 1st"
	default:
		w.makeIt.base, w.missIt.base = "be "+inTop, "be outside "+top
	}
}

// certainly is "will finish", "finished" once the season is over, or "would finish" after results that are supposed.
func (w wording) certainly(v verb) string {
	switch {
	case w.supposed:
		return "would " + v.base
	case w.over:
		return v.past
	}
	return "will " + v.base
}

// inThatCase is "would lead", or "led" once the season is over.
func (w wording) inThatCase(v verb) string {
	if w.over && !w.supposed {
		return v.past
	}
	return "would " + v.base
}

// list names up to three teams, and counts more, as so many "others" or just as a number.
func (w wording) list(teams []int, counted string) string {
	if len(teams) > 3 {
		return words.Number(len(teams)) + counted
	}
	return w.all(teams)
}

func (w wording) all(teams []int) string {
	var names []string
	for _, team := range teams {
		names = append(names, w.names[team])
	}
	return words.Series(names, "and")
}

func (w wording) rivals(teams []int) string { return w.list(teams, " others") }
