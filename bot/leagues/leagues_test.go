package leagues

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rivo/uniseg"

	"referee/bot/leagues/season"
	"referee/bot/slash"
	"referee/solver/league"
)

// request takes the value of the file option as the file's content.
func request(values slash.Values) *slash.Request {
	return &slash.Request{Values: values, FromTerminal: true, WantsResult: true, Open: func(_ context.Context, content string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(content)), nil
	}}
}

func ask(t testing.TB, values slash.Values) slash.Reply {
	t.Helper()
	reply, err := Command(slash.NewBudget()).Run(t.Context(), request(values))
	if err != nil {
		t.Fatalf("%.300v: %v", values, err)
	}
	return reply
}

func text(lines []slash.Line) string {
	var all strings.Builder
	for _, line := range lines {
		for _, span := range line {
			all.WriteString(span.Text)
		}
		all.WriteByte('\n')
	}
	return all.String()
}

const (
	whole      = "# Referee season, format 1\nschedule: listed\n"
	nextRound  = "Ants 10\nBees 5\nCats 4\nDogs 0\nBees v Cats\nCats v Dogs"
	lastRounds = whole + nextRound
	race       = "Ants 80: Bees, Kites (a)\nBees 79: Ants, Wrens\nCats 77: Kites, Wrens"
	tableAlone = "Team P GD Pts\nAnts 5 +6 12\nBees 5 +4 10\nCats 5 -3 5\nDogs 5 -7 1"
	// Ants and Bees finish level. Ants have the goal difference, and Bees won their match.
	levelOnPoints = "Bees 1-0 Ants\nAnts 5-0 Cats\nAnts 1-0 Dogs\nBees 1-0 Cats\nDogs 1-0 Bees\nCats 0-0 Dogs"
)

func TestTitles(t *testing.T) {
	for _, c := range []struct{ file, options, want string }{
		{lastRounds, "team=cats", "Cats can still finish 1st, but only on a tie-break"},
		{lastRounds, "team=ants", "Ants will finish 1st, unless a tie-break goes the wrong way"},
		{lastRounds, "team=cats top=2", "Cats can still finish in the top 2"},
		{lastRounds, "team=cats top=3", "Cats will finish in the top 3"},
		{lastRounds, "team=dogs", "Dogs can no longer finish 1st: 4th at best"},
		{lastRounds, "team=dogs bottom=1", "Dogs will go down"},
		{lastRounds, "bottom=2", "Bottom 2: 1 sure to go down, 2 still in danger, 1 sure to stay up"},
		{lastRounds, "", "Ants in front on 10 points; 2 can still finish 1st"},
		{lastRounds, "top=3", "Ants, Bees and Cats will finish in the top 3"},
		{lastRounds, "bottom=1", "Dogs will go down"},
		{levelOnPoints, "legs=1 top=2", "Ants and Bees finished in the top 2"},
		{levelOnPoints, "legs=1 bottom=3", "Dogs and Cats went down; a tie-break decides between Ants and Bees"},
		{"Ana\nBen\nCho\nDev", "legs=1", "All level on 0 points; 4 can still finish 1st"},
		{"Ana\nBen\nCho\nDev", "", "As it stands: all 4 level, on 0 points"},
		{"Kasia 1-0 Ben", "legs=1", "Kasia finished 1st"},
		{"Kasia 1-0 Ben", "legs=1 bottom=1 team=ben", "Ben went down"},
		{tableAlone, "", "As it stands: Ants 1st, on 12 points"},
		{"Ants 1-1 Bees", "", "As it stands: Ants and Bees joint 1st, on 1 point"},
		{tableAlone, "legs=2", "Ants in front on 12 points; 2 not ruled out of 1st place, going by the table alone"},
		{tableAlone, "legs=2 team=cats", "Cats can no longer finish 1st, going by the table alone"},
		{"Ants 2-1 Bees\nBees v Cats", "team=bees", "Bees can still be 1st after this match, but only on a tie-break"},
		{nextRound, "team=cats top=3", "Cats will be in the top 3 after these 2 matches"},
		{nextRound, "team=dogs bottom=1", "Dogs will be last after these 2 matches"},
		{race, "team=bees assume=outsiders", "Of these 3, Bees can still be 1st after these 5 matches"},
		{levelOnPoints, "legs=1", "Ants and Bees finished level at the top: a tie-break decides"},
		{levelOnPoints, "legs=1 tiebreak=goal-difference", "Ants finished 1st"},
		{levelOnPoints, "legs=1 tiebreak=head-to-head team=ants", "Ants missed out on 1st place"},
		{levelOnPoints, "legs=1 team=ants", "It takes a tie-break for Ants to finish 1st"},
	} {
		values := slash.Values{"file": c.file}
		for option := range strings.FieldsSeq(c.options) {
			name, value, _ := strings.Cut(option, "=")
			values[name] = value
		}
		if got := ask(t, values).Title; got != c.want {
			t.Errorf("%q %s: got %q, want %q", c.file, c.options, got, c.want)
		}
	}
}

func TestWorking(t *testing.T) {
	const runIn = whole + "Arsenal 83\nCity 82\nPool 70\nSpurs 63\nWest 40\nArsenal v West\nArsenal v Pool\nCity v Spurs\nCity v West\nCity v Pool"
	const wonTheirMatch = whole + "Ants 1-0 Bees\nAnts 1-0 Cats\nCats 0-1 Bees\nBees v Cats"
	var tenRoutes strings.Builder
	for i := range 5 {
		fmt.Fprintf(&tenRoutes, "Home%c 10\nAway%[1]c 0\nHome%[1]c v Away%[1]c\n", 'a'+i)
	}
	for _, c := range []struct {
		values slash.Values
		want   string
	}{
		{slash.Values{"file": levelOnPoints, "legs": "1"}, "If goal difference came first, Ants would finish 1st. If head-to-head did, Bees would finish 1st.\n" +
			"To say which, give tiebreak:goal-difference or tiebreak:head-to-head."},
		{slash.Values{"file": levelOnPoints, "legs": "1", "team": "Ants"},
			"They finished level on points with Bees. On goal difference, Ants led Bees by 4. Head-to-head favoured Bees."},
		{slash.Values{"file": runIn, "team": "Arsenal"}, "Winning both matches makes 89 points. City can reach 91, and so must drop points.\n" +
			"Best finish: 1st, if Arsenal beat West, Arsenal beat Pool and Pool beat City.\n" +
			"Worst finish: 2nd, if West beat Arsenal, Pool beat Arsenal and City beat Pool."},
		{slash.Values{"file": tableAlone, "legs": "3", "team": "Ants"}, "24 points make it certain: 12 more from 4 matches."},
		{slash.Values{"file": tenRoutes.String() + "Ants 12", "team": "Ants", "top": "3"}, "They have no match to come, and have 12 points. 5 others can reach that too."},
		{slash.Values{"file": lastRounds, "team": "Bees", "top": "2"}, "Bees would finish in the top 2 if they beat Cats; or if they drew and Cats lost to Dogs."},
		{slash.Values{"file": "Ants 6\nBees 6\nCats 0\nDogs 0\nCats v Dogs", "team": "Ants"}, "It would go to a tie-break with Bees whatever happened."},
		{slash.Values{"file": "Ants 3\nBees 0\nAnts v Bees\nAnts v Bees", "team": "Bees"}, "Bees would be 1st if Bees beat Ants (1st match) and Bees beat Ants (2nd match)."},
		{slash.Values{"file": "Ants 9\nBees 8\nCats 8\nDogs 8\nElks 0\nBees v Elks\nCats v Elks\nDogs v Elks", "team": "Ants", "top": "3", "system": "1-0"},
			"Ants would be in the top 3:\n• if Bees lost\n• or if Cats lost\n• or if Dogs lost\n"},
		{slash.Values{"file": "Sweden 1-0 Korea\nGermany 0-1 Mexico\nKorea 1-2 Mexico\nGermany 2-1 Sweden", "legs": "1", "team": "Germany", "top": "2"},
			"Germany would finish in the top 2 if they beat Korea and Sweden didn't beat Mexico; or if Germany drew and Mexico beat Sweden."},
		{slash.Values{"file": wonTheirMatch, "team": "Ants", "tiebreak": "head-to-head"}, "At worst they would finish level on points, and then no score can take the tie-break from them."},
		{slash.Values{"file": wonTheirMatch, "team": "Bees", "tiebreak": "head-to-head"}, "At best they would finish level on points, and then no score can give them the tie-break."},
		{slash.Values{"file": "Ants 1-0 Bees\nAnts 1-0 Cats\nDogs 1-0 Ants\nBees 3-2 Cats\nBees 1-0 Dogs\nCats 0-0 Dogs", "legs": "1", "team": "Ants"},
			"They finished level on points with Bees. On goal difference, Ants and Bees were level. Head-to-head favoured Ants."},
		{slash.Values{"file": levelOnPoints, "legs": "1", "team": "Bees", "tiebreak": "goal-difference"},
			"They finished level on points with Ants. The tie-break went against them. On goal difference, Ants led Bees by 4."},
		{slash.Values{"file": "Ants 1-1 Bees", "legs": "1", "team": "Ants"},
			"They finished level on points with Bees. On goal difference, Ants and Bees were level.\nThe scores given do not settle it."},
	} {
		reply := ask(t, c.values)
		if got, _, _ := strings.Cut(text(reply.Body), "\n\n"); !strings.HasPrefix(got, c.want) || len(reply.Files) != 1 {
			t.Errorf("%q: got %d files and\n%s\nwant\n%s", c.values, len(reply.Files), got, c.want)
		}
	}
}

func TestOnlyJSONGetsAResult(t *testing.T) {
	req := request(slash.Values{"file": lastRounds, "team": "Cats"})
	req.WantsResult = false
	if reply, err := Command(slash.NewBudget()).Run(t.Context(), req); err != nil || reply.Result != nil {
		t.Errorf("got %+v and %v", reply.Result, err)
	}
}

func TestShortenedNamesStayDistinct(t *testing.T) {
	for _, c := range []struct{ names, want []string }{
		{[]string{"Manchester City", "Manchester United", "Wolverhampton", "Spurs"}, []string{"Manch…City", "Man…United", "Wolverham…", "Spurs"}},
		{[]string{"Team Alpha North Reds", "Team Alpha South Reds"}, []string{"Team…North", "Team…South"}},
		{[]string{"Abcdefghijklmnop1", "Abcdefghijklmnop2"}, []string{"Abc…lmnop1", "Abc…lmnop2"}},
		{[]string{"Old Boys' North A", "Old Boys' North B", "Old Boys' South A", "Old Boys' South B"}, []string{"Old Boy…#1", "Old Boy…#2", "Old Boy…#3", "Old Boy…#4"}},
	} {
		if got := fitNames(c.names, 10); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAPasteIsNotCalledAFile(t *testing.T) {
	req := request(slash.Values{"file": "Ants 2- Bees"})
	req.Pasted = true
	_, err := Command(slash.NewBudget()).Run(t.Context(), req)
	refusal, ok := errors.AsType[*slash.Refusal](err)
	if !ok || refusal.Reply().Title != "Check what you pasted" || strings.Contains(refusal.Error(), "file") {
		t.Errorf("got %v", err)
	}
}

func TestNamesBringNoControlCharacters(t *testing.T) {
	reply := ask(t, slash.Values{"file": `[{"home":"An\u001b[2Jts\n","away":"\u202eBees\u0085"}]`})
	if teams := reply.Result.(result).Teams; teams[0].Name != "An [2Jts" || teams[1].Name != "Bees" {
		t.Errorf("got %+v", teams)
	}
}

func TestTableFitsAPhone(t *testing.T) {
	var file strings.Builder
	for i := range league.MaxTeams {
		fmt.Fprintf(&file, "%s no%d %d-0 %s no%d\n", strings.Repeat([]string{"Wanderers ", "浦和レッズ", "👩‍🎨"}[i%3], 10), i, 2*i,
			strings.Repeat([]string{"Wanderers ", "浦和レッズ", "👩‍🎨"}[(i+1)%league.MaxTeams%3], 10), (i+1)%league.MaxTeams)
	}
	rows := strings.Split(ask(t, slash.Values{"file": file.String(), "legs": "2"}).Body[0][0].Text, "\n")
	if len(rows) != 1+league.MaxTeams {
		t.Fatalf("%d rows:\n%s", len(rows), strings.Join(rows, "\n"))
	}
	for _, row := range rows[1:] {
		if uniseg.StringWidth(row) > tableWidth || !strings.Contains(row, "no") && !strings.Contains(row, "#") {
			t.Errorf("%q is %d columns wide, or has lost the number that tells it apart", row, uniseg.StringWidth(row))
		}
	}
}

func questionOf(t *testing.T, file string, settings season.Settings) inquiry {
	t.Helper()
	s, report, err := season.Read(t.Context(), []byte(file), season.Options{Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	return inquiry{Season: s, report: report}
}

func TestWhatIsNotProvedIsMarked(t *testing.T) {
	q := questionOf(t, "Ants 3\nBees 3\nCats 0\nAnts v Bees", season.Settings{Team: "Cats"})
	p, err := solve(t.Context(), slash.NewBudget(), "", q.Season)
	if err != nil {
		t.Fatal(err)
	}
	// As if time ran out before 1st and 2nd were ruled out.
	p.Outlooks[2].Best.Limit, p.Needs = 1, league.Needs{}
	p.Verdicts[2] = p.OnPoints(2)
	reply := replyTo(q, p, false)
	if body := text(reply.Body); !strings.Contains(body, "≤3-3 ?") || !strings.Contains(body, "no time to prove") {
		t.Errorf("the reply is\n%s", body)
	}
	r := resultOf(t.Context(), q, p)
	if reply.Title != "Not proved in time whether Cats will be 1st after this match" || r.Teams[2].Proved || r.Verdict != nil || r.PointsProved {
		t.Errorf("got %q and %+v", reply.Title, r)
	}
}

func TestTheHeavyLaneFinishesWhatTheQuickOneCouldNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared := slash.NewBudget()
		shared.QuickTime = 0
		limited := func() context.Context {
			ctx, cancel := context.WithTimeout(t.Context(), searchDeadline)
			t.Cleanup(cancel)
			return ctx
		}
		q := questionOf(t, lastRounds+"\nAnts v Bees\nDogs v Bees\nAnts v Cats\nAnts v Dogs", season.Settings{Team: "Cats"})
		a, err := solve(limited(), shared, "", q.Season)
		if err != nil || !a.Needs.Least.Proved {
			t.Fatalf("with the heavy lane free: %+v and %v", a, err)
		}
		// With every turn taken, the deadline passes and the bounds are the answer.
		ctx, release := context.WithCancel(t.Context())
		defer release()
		for range 2 {
			go shared.Heavy.Do(ctx, "another", time.Hour, time.Hour, func(ctx context.Context) error { <-ctx.Done(); return nil }) //nolint:errcheck // it only holds a turn
		}
		synctest.Wait()
		a, err = solve(limited(), shared, "", q.Season)
		if err != nil || a.Needs.Least.Proved {
			t.Errorf("with the heavy lane full: %+v and %v", a, err)
		}
	})
}

func TestAChangeIsMadeOnlyToAFileThatLacksItsID(t *testing.T) {
	c, file := Command(slash.NewBudget()), ask(t, slash.Values{"file": "Ants 0-0 Bees"}).Files[0].Text
	for _, id := range []string{"1", "2", "2", "3"} {
		press := &slash.Press{
			ByAsker: true, Change: id, IsOld: func(other string) bool { return other == "1" && id == "3" },
			Open: func(context.Context, string) (io.ReadCloser, error) {
				return io.NopCloser(strings.NewReader(file)), nil
			},
		}
		reply, err := c.Run(t.Context(), &slash.Request{Values: slash.Values{"results": "Ants " + id + "-0 Bees"}, Press: press})
		if err != nil {
			t.Fatal(err)
		}
		file = reply.Files[0].Text
	}
	if !strings.Contains(file, "# changes: 2 3\n") || !strings.HasSuffix(file, "Added:\nAnts 1-0 Bees\nAnts 2-0 Bees\nAnts 3-0 Bees\n") {
		t.Errorf("the file is\n%s", file)
	}
}

func TestEveryTeamIsInAMenuThatFits(t *testing.T) {
	season := "Teams: Club 0"
	for teams := 2; teams <= league.MaxTeams; teams++ {
		season += fmt.Sprint(", Club ", teams)
		reply, err := Command(slash.NewBudget()).Run(t.Context(), request(slash.Values{"file": season}))
		listed := 0
		for _, menu := range reply.Menus {
			if menu.Option.Name == "show" && len(menu.Choices) <= 25 {
				listed += len(menu.Choices)
			}
		}
		if err != nil || listed != teams {
			t.Errorf("%d of %d teams are in menus that fit (%v)", listed, teams, err)
		}
	}
}
