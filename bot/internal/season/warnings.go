package season

import (
	"fmt"
	"slices"

	"referee/bot/internal/season/names"
	"referee/bot/internal/words"
)

// Warnings say what in the season may not be as its writer meant it.
func (s *Season) Warnings() []string {
	played, listed := s.hosted()
	all := []string{s.warnOfMissingMatches(), s.warnOfRepeats(played, listed), s.warnOfTableWithResults(), s.warnOfSystem()}
	all = slices.Concat(all, s.warnOfLoneTeams(played, listed), s.warnOfNearNames(played, listed))
	return slices.DeleteFunc(all, func(warning string) bool { return warning == "" })
}

// inInput reports whether the result was read with the season, and not added or supposed since.
func (r Result) inInput() bool { return !r.Added && !r.Supposed }

// MayLackMatches reports whether the matches listed do not make a whole season.
func (s *Season) MayLackMatches() bool { return s.warnOfMissingMatches() != "" }

func (s *Season) warnOfMissingMatches() string {
	if !s.Listed || s.Legs > 0 {
		return ""
	}
	totals := s.listedByTeam()
	for team, row := range s.Standings() {
		if row.Played == nil {
			return ""
		}
		totals[team] += *row.Played
	}
	const advice = " The answer counts only those listed: list the rest, or give legs."
	fewest, most := slices.Min(totals), slices.Max(totals)
	switch {
	case fewest != most:
		return fmt.Sprintf("Matches may be missing: played and to come make %d for %s, but %d for %s.%s",
			most, s.quote(slices.Index(totals, most)), fewest, s.quote(slices.Index(totals, fewest)), advice)
	case most%(len(s.Teams)-1) != 0:
		return fmt.Sprintf("Matches may be missing: played and to come make %d for each team, and meeting every other takes %d.%s", most, len(s.Teams)-1, advice)
	}
	return ""
}

// warnOfRepeats is for a list of fixtures that still holds matches whose results follow it.
func (s *Season) warnOfRepeats(played, listed *hosted) string {
	everyPairListed, everyPairPlayed := true, true
	for a := range s.Teams {
		for b := range a {
			everyPairListed = everyPairListed && listed.meetings(a, b) == 1
			everyPairPlayed = everyPairPlayed && played.meetings(a, b) > 0
		}
	}
	// Halfway through a season of home and away, every pair has both a result and a match to come.
	eitherWay := everyPairListed && !everyPairPlayed
	var repeats []Result
	for _, r := range s.Results {
		if r.inInput() && (listed[r.Home][r.Away] > 0 || eitherWay) {
			repeats = append(repeats, r)
		}
	}
	if repeats == nil || s.Legs > 0 {
		return ""
	}
	warning := s.quote(repeats[0].Home) + " and " + s.quote(repeats[0].Away) + " have both a result and a match to come"
	if len(repeats) > 1 {
		warning += ", as in " + words.Count(len(repeats)-1, "more case")
	}
	return warning + ". They were counted as two matches. If they are one, take it off the list or give legs."
}

func (s *Season) warnOfTableWithResults() string {
	if s.hasTable() && slices.ContainsFunc(s.Results, Result.inInput) {
		return "The results were added to the points given. If those already hold them, they count twice: leave out one or the other."
	}
	return ""
}

// warnOfSystem allows for a few deductions.
func (s *Season) warnOfSystem() string {
	rows, misfits := 0, 0
	for _, t := range s.Teams {
		if t.Row == nil || t.Row.Won == nil || *t.Row.Won == 0 {
			continue
		}
		rows++
		if *t.Row.Points != s.earned(*t.Row) {
			misfits++
		}
	}
	if 2*misfits > rows {
		return "The table's points are not " + words.Number(int(s.System)) + " for a win and 1 for a draw, as the matches to come were counted. Check system, and that the right column was read."
	}
	return ""
}

func (s *Season) matchesOf(team int, played, listed *hosted) (matches int) {
	for other := range s.Teams {
		matches += played.meetings(team, other) + listed.meetings(team, other)
	}
	return matches
}

func (s *Season) warnOfLoneTeams(played, listed *hosted) (warnings []string) {
	var noRow, noMatches []string
	hasResults := slices.ContainsFunc(s.Results, Result.inInput)
	for team, t := range s.Teams {
		if t.Row == nil && s.hasTable() && !hasResults {
			noRow = append(noRow, t.Name)
		}
		if hasResults && s.Legs == 0 && s.matchesOf(team, played, listed) == 0 && (t.Row != nil || t.Adjustment != 0) {
			noMatches = append(noMatches, t.Name)
		}
	}
	if noRow != nil {
		warnings = append(warnings, "No points are given for "+words.QuoteSome(noRow, 4, "or")+", so 0 was taken.")
	}
	if noMatches != nil {
		warnings = append(warnings, "There are points but no matches for "+words.QuoteSome(noMatches, 4, "and")+".")
	}
	return warnings
}

// warnOfNearNames leaves out two teams that meet, that each have a row, or that both come up often.
func (s *Season) warnOfNearNames(played, listed *hosted) (warnings []string) {
	index, matches := names.NewIndex(s.Names()), make([]int, len(s.Teams))
	for a := range s.Teams {
		matches[a] = s.matchesOf(a, played, listed)
		for b := range a {
			fewer, more := min(matches[a], matches[b]), max(matches[a], matches[b])
			surelyTwo := played.meetings(a, b)+listed.meetings(a, b) > 0 || s.Teams[a].Row != nil && s.Teams[b].Row != nil || fewer > 2 && 2*fewer > more
			if index.SameLetters(a, b) || !surelyTwo && index.Near(a, b) {
				warnings = append(warnings, s.quote(b)+" and "+s.quote(a)+" look like one team, but were read as two.")
			}
		}
	}
	return warnings
}
