package season

import (
	"referee/bot/internal/season/names"
	"referee/bot/internal/season/syntax"
	"referee/bot/internal/words"
	"referee/solver/league"
)

// Find returns the team that a member means: by its name, or by a part that no other has.
func (s *Season) Find(typed string) (int, error) {
	index := names.NewIndex(s.Names())
	team, cause := s.only(index, typed, index.Find(typed))
	if cause != "" {
		return 0, refuse("team", "%s", words.UpperFirst(cause))
	}
	return team, nil
}

// only returns the one team that was found, or says why there is none.
func (s *Season) only(index names.Index, typed string, found []int) (team int, cause string) {
	if len(found) == 1 {
		return found[0], ""
	}
	if len(found) == 0 {
		return 0, "there is no " + words.Quote(typed) + " in this season. Did you mean " + s.quote(index.Nearest(typed)) + "?"
	}
	var several []string
	for _, team := range found {
		several = append(several, s.Teams[team].Name)
	}
	return 0, "the name " + words.Quote(typed) + " could be " + words.QuoteSome(several, 4, "or") + "."
}

func (s *Season) quote(team int) string { return words.Quote(s.Teams[team].Name) }

// joinClubNames finds each "Ants FC" that is the same team as an "Ants". They are
// two if they meet, if each has a row, or if there is an "AFC Ants" as well.
func (b *builder) joinClubNames(entries []syntax.Entry) {
	spelling, listed, met := map[string]string{}, map[string]bool{}, map[[2]string]bool{}
	var keys []string
	// Past this many, the season is refused however they are joined.
	for i := 0; i < len(entries) && len(keys) <= 2*league.MaxTeams && len(met) <= mostMatches; i++ {
		var pair [2]string
		for side, name := range teamsOf(entries[i]) {
			key := names.Key(name)
			if spelling[key] == "" {
				spelling[key], keys = name, append(keys, key)
			}
			pair[side] = key
			listed[key] = listed[key] || entries[i].Kind == syntax.Standing || entries[i].Kind == syntax.Team
		}
		met[pair] = true
	}
	clubs := map[string]int{}
	for _, key := range keys {
		clubs[names.WithoutClubWord(key)]++
	}
	b.sameAs = map[string]string{}
	var joined []string
	for _, key := range keys {
		bare := names.WithoutClubWord(key)
		apart := met[[2]string{key, bare}] || met[[2]string{bare, key}] || listed[key] && listed[bare]
		if bare != key && spelling[bare] != "" && clubs[bare] == 2 && !apart {
			b.sameAs[key] = bare
			joined = append(joined, words.Quote(spelling[key])+" with "+words.Quote(spelling[bare]))
		}
	}
	if len(joined) > 2 {
		joined = []string{joined[0], words.Count(len(joined)-1, "more name") + " likewise"}
	}
	if joined != nil {
		b.report.Notes = append(b.report.Notes, "Read as one team: "+words.Series(joined, "and")+".")
	}
}
