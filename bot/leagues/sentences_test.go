package leagues

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"referee/bot/slash"
)

// A paperTable has each team's points and goal difference.
type paperTable map[string][2]int

func (t paperTable) after(home, away string, margin int) paperTable {
	next := paperTable{}
	for team, row := range t {
		lead := map[string]int{home: margin, away: -margin}
		if own, plays := lead[team]; plays {
			row = [2]int{row[0] + []int{0, 1, 3}[1+cmp.Compare(own, 0)], row[1] + own}
		}
		next[team] = row
	}
	return next
}

// randomRunIn is a close table and some matches to come, with no pair twice.
func randomRunIn(random *rand.Rand, matches int) (table paperTable, fixtures [][2]string, file string) {
	names := []string{"Ants", "Bees", "Cats", "Dogs", "Elks", "Foxes"}
	table, file = paperTable{}, whole+"Team GD Pts\n"
	for i, name := range names {
		table[name] = [2]int{20 + random.IntN(6), random.IntN(9) - 4}
		file += fmt.Sprintf("%s %+d %d\n", name, table[name][1], table[name][0])
		for _, other := range names[:i] {
			fixtures = append(fixtures, [2]string{name, other})
		}
	}
	random.Shuffle(len(fixtures), func(i, j int) { fixtures[i], fixtures[j] = fixtures[j], fixtures[i] })
	for _, f := range fixtures[:matches] {
		file += f[0] + " v " + f[1] + "\n"
	}
	return table, fixtures[:matches], file
}

var (
	exampleSentence = regexp.MustCompile(`(Best|Worst) finish: (\d)..(, on tie-breaks)?, if (.*)\.`)
	exampleResult   = regexp.MustCompile(`(\w+) (beat|drew with) (\w+)`)
	leadSentence    = regexp.MustCompile(`(\w+) would lead (\w+) by (\d+)`)
)

// rangeOf is where Ants stand on points, with ties going their way and against them.
func (t paperTable) rangeOf() (highest, lowest int) {
	highest = 1
	for _, row := range t {
		highest += max(cmp.Compare(row[0], t["Ants"][0]), 0)
		lowest += min(cmp.Compare(row[0], t["Ants"][0])+1, 1)
	}
	return highest, lowest
}

// always reports whether something holds after the results that a sentence names, however the other matches go.
func (t paperTable) always(fixtures [][2]string, named [][]string, holds func(end paperTable) bool) bool {
	if len(fixtures) == 0 {
		return holds(t)
	}
	f := fixtures[0]
	if i := slices.IndexFunc(named, func(r []string) bool { return f == [2]string{r[1], r[3]} || f == [2]string{r[3], r[1]} }); i >= 0 {
		return t.after(named[i][1], named[i][3], strings.Count(named[i][2], "beat")).always(fixtures[1:], named, holds)
	}
	return !slices.ContainsFunc([]int{1, 0, -1}, func(margin int) bool { return !t.after(f[0], f[1], margin).always(fixtures[1:], named, holds) })
}

func TestEachExampleNamesJustTheResultsThatItsPlaceNeeds(t *testing.T) {
	random, onTiebreaks := rand.New(rand.NewPCG(1, 2)), 0
	for range 200 {
		table, fixtures, file := randomRunIn(random, 7+random.IntN(2))
		body := text(ask(t, slash.Values{"file": file, "team": "Ants", "top": "2"}).Body)
		for _, said := range exampleSentence.FindAllStringSubmatch(body, -1) {
			isTrue := func(end paperTable) bool {
				highest, lowest := end.rangeOf()
				return said[2] == strconv.Itoa(map[string]int{"Best": highest, "Worst": lowest}[said[1]]) && (said[3] != "") == (highest < lowest)
			}
			named := exampleResult.FindAllStringSubmatch(said[4], -1)
			if !table.always(fixtures, named, isTrue) {
				t.Fatalf("%q is not always true, in\n%s", said[0], file)
			}
			for i := range named {
				if said[3] == "" && table.always(fixtures, slices.Delete(slices.Clone(named), i, i+1), isTrue) {
					t.Fatalf("%q does not need %q, in\n%s", said[0], named[i][0], file)
				}
			}
			onTiebreaks += min(len(said[3]), 1)
		}
	}
	if onTiebreaks < 10 {
		t.Errorf("only %d examples took a tie-break", onTiebreaks)
	}
}

var decidedTitle = regexp.MustCompile(`^(?:(.*) finished in the top 2|Top 2)(?:[;:] a tie-break decides between (.*))?$`)

// Each group is played out, and one in two has a walkover.
func TestAFinishedGroupIsToldAsItEnded(t *testing.T) {
	random, names, seen := rand.New(rand.NewPCG(7, 8)), []string{"Ants", "Bees", "Cats", "Dogs"}, map[string]int{}
	for round := range 300 {
		table, file := paperTable{"Ants": {}, "Bees": {}, "Cats": {}, "Dogs": {}}, ""
		for i, home := range names {
			for _, away := range names[i+1:] {
				goals := [2]int{random.IntN(3), random.IntN(2)}
				result := fmt.Sprintf("%s %d-%d %s\n", home, goals[0], goals[1], away)
				if file == "" && round%2 == 1 {
					goals, result = [2]int{1, 0}, "Ants beat Bees\n"
				}
				table, file = table.after(home, away, goals[0]-goals[1]), file+result
			}
		}
		values := slash.Values{"file": file, "legs": "1", "top": "2", "tiebreak": "goal-difference"}
		reply := ask(t, values)
		said := decidedTitle.FindStringSubmatch(reply.Title)
		if said == nil {
			t.Fatalf("the title is %q, for\n%s", reply.Title, file)
		}
		isOpenOnWalkover := false
		for _, team := range names {
			above, level := 0, 0
			for rival, theirs := range table {
				goalsKnown := round%2 == 0 || !slices.Contains(names[:2], team) && !slices.Contains(names[:2], rival)
				switch own := table[team]; {
				case theirs[0] > own[0], theirs[0] == own[0] && goalsKnown && theirs[1] > own[1]:
					above++
				case rival != team && theirs[0] == own[0] && (!goalsKnown || theirs[1] == own[1]):
					level++
					isOpenOnWalkover = isOpenOnWalkover || !goalsKnown
				}
			}
			isIn, isTied := strings.Contains(said[1], team), strings.Contains(said[2], team)
			if above+level < 2 && !isIn || above >= 2 && (isIn || isTied) {
				t.Fatalf("%q is not true of %s, in\n%s", reply.Title, team, file)
			}
		}
		if body := text(reply.Body); strings.Contains(body, "“Ants beat Bees” has no score") != isOpenOnWalkover || strings.Contains(body, "fix Ants 1-0 Bees") != isOpenOnWalkover {
			t.Fatalf("%s\ngave\n%s", file, body)
		}
		values["team"] = "Cats"
		body := text(ask(t, values).Body)
		for sentence, isTrue := range map[string]bool{
			"went their way": strings.Contains(said[1], "Cats"), "went against them": !strings.Contains(reply.Title, "Cats"), "do not settle it": strings.Contains(said[2], "Cats"),
		} {
			if seen[sentence] += strings.Count(body, sentence); strings.Contains(body, sentence) && !isTrue {
				t.Fatalf("%q, but for Cats\n%s", reply.Title, body)
			}
		}
	}
	for sentence, times := range seen {
		if times < 5 {
			t.Errorf("%q was checked only %d times", sentence, times)
		}
	}
}

func TestEachLeadOnGoalsIsThatOfARoute(t *testing.T) {
	random, checked := rand.New(rand.NewPCG(3, 4)), 0
	for range 300 {
		table, fixtures, file := randomRunIn(random, 1+random.IntN(3))
		reply := ask(t, slash.Values{"file": file, "team": "Ants", "top": "2"})
		for _, said := range leadSentence.FindAllStringSubmatch(text(reply.Body), -1) {
			isTrueOf := func(r routeResult) bool {
				leads := leadsWhenLevel(table, fixtures, r, said[1], said[2])
				return r.Outcome == "tiebreak" && len(leads) > 0 && !slices.ContainsFunc(leads, func(lead int) bool { return strconv.Itoa(lead) != said[3] })
			}
			if !slices.ContainsFunc(reply.Result.(result).Routes, isTrueOf) {
				t.Fatalf("%q is true of no route, in\n%s", said[0], file)
			}
			checked++
		}
	}
	if checked < 50 {
		t.Errorf("only %d sentences were checked", checked)
	}
}

// leadsWhenLevel plays a route in every way, with each win by one goal.
func leadsWhenLevel(table paperTable, fixtures [][2]string, r routeResult, team, rival string) (leads []int) {
	if len(fixtures) == 0 {
		if table[team][0] == table[rival][0] {
			leads = append(leads, table[team][1]-table[rival][1])
		}
		return leads
	}
	f := fixtures[0]
	for name, margin := range map[string]int{"home": 1, "draw": 0, "away": -1} {
		rulesOut := func(c *conditionResult) bool {
			return c.Home == f[0] && c.Away == f[1] && !slices.Contains(c.AnyOf, name)
		}
		if !slices.ContainsFunc(r.Results, rulesOut) {
			leads = append(leads, leadsWhenLevel(table.after(f[0], f[1], margin), fixtures[1:], r, team, rival)...)
		}
	}
	return leads
}

func TestNoWordSpeaksOfTheEndOfASeasonThatIsNotWhole(t *testing.T) {
	ofTheEnd := regexp.MustCompile(`(?i)finish|champion|stay(s|ed)? up|go(es|ing)? down|went down`)
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 200 {
		_, _, file := randomRunIn(random, 1+random.IntN(8))
		values := slash.Values{"file": strings.TrimPrefix(file, whole), []string{"top", "bottom"}[i%2]: strconv.Itoa(1 + random.IntN(3))}
		if i%3 > 0 {
			values["team"] = "Ants"
		}
		reply := ask(t, values)
		all := reply.Title + "\n" + text(reply.Body) + reply.Footer
		if ofTheEnd.MatchString(all) || !strings.Contains(reply.Title, "after th") {
			t.Fatalf("%v gave\n%s", values, all)
		}
	}
}
