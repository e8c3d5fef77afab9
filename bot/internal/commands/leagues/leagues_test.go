package leagues

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rivo/uniseg"

	"referee/bot/internal/budget"
	"referee/bot/internal/season"
	"referee/bot/internal/slash"
	"referee/solver/league"
)

// request takes the value of the file option as the file's content.
func request(values slash.Values) *slash.Request {
	return &slash.Request{Values: values, Open: func(_ context.Context, content string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(content)), nil
	}}
}

func ask(t testing.TB, values slash.Values) slash.Reply {
	t.Helper()
	reply, err := Command(budget.New()).Run(t.Context(), request(values))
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
	lastRounds = "Ants 10\nBees 5\nCats 4\nDogs 0\nBees v Cats\nCats v Dogs"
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
		{tableAlone, "", "As it stands: Ants 1st, on 12 points"},
		{"Ants 1-1 Bees", "", "As it stands: Ants and Bees joint 1st, on 1 point"},
		{tableAlone, "legs=2", "2 teams are not ruled out of 1st place, going by the table alone"},
		{tableAlone, "legs=2 team=cats", "Cats can no longer finish 1st, going by the table alone"},
		{"Ants 2-1 Bees\nBees v Cats", "team=bees", "Bees can still finish 1st, but only on a tie-break, if no matches are missing"},
		{levelOnPoints, "legs=1", "2 teams finish level at the top: a tie-break decides"},
		{levelOnPoints, "legs=1 tiebreak=goal-difference", "Ants finish 1st"},
		{levelOnPoints, "legs=1 tiebreak=head-to-head team=ants", "Ants miss out on 1st place"},
		{levelOnPoints, "legs=1 team=ants", "Ants need a tie-break to finish 1st"},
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

func TestWhereTieBreaksDifferBothAreGiven(t *testing.T) {
	const want = "If goal difference comes first, they finish 1st. If head-to-head does, they miss out."
	if got := text(ask(t, slash.Values{"file": levelOnPoints, "legs": "1", "team": "Ants"}).Body); !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestManyRoutesGoInAFile(t *testing.T) {
	var file strings.Builder
	for i := range 5 {
		fmt.Fprintf(&file, "Home%c 10\nAway%[1]c 0\nHome%[1]c v Away%[1]c\n", 'a'+i)
	}
	reply := ask(t, slash.Values{"file": file.String() + "Ants 12", "team": "Ants", "top": "3"})
	if body := text(reply.Body); strings.Count(body, "•") != mostRoutes || !strings.Contains(body, "All 10 routes") || strings.Count(reply.Files[0].Text, "•") != 10 {
		t.Errorf("got\n%s\nand\n%s", body, reply.Files[0].Text)
	}
}

func TestAPasteIsNotCalledAFile(t *testing.T) {
	req := request(slash.Values{"file": "Ants 2- Bees"})
	req.Pasted = true
	_, err := Command(budget.New()).Run(t.Context(), req)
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
		if uniseg.StringWidth(row) > tableWidth || !strings.Contains(row, " no") {
			t.Errorf("%q is %d columns wide, or has lost the number that tells it apart", row, uniseg.StringWidth(row))
		}
	}
}

func questionOf(t *testing.T, file string, settings season.Settings) question {
	t.Helper()
	s, report, err := season.Read(t.Context(), []byte(file), settings, "")
	if err != nil {
		t.Fatal(err)
	}
	return question{Season: s, report: report}
}

func TestWhatIsNotProvedIsMarked(t *testing.T) {
	a, err := solve(t.Context(), budget.New(), questionOf(t, "Ants 3\nBees 3\nCats 0\nAnts v Bees", season.Settings{Team: "Cats"}))
	if err != nil {
		t.Fatal(err)
	}
	// As if time ran out before 1st and 2nd were ruled out.
	a.outlooks[2].Best.Limit, a.race, a.needs = 1, nil, league.Needs{}
	a.verdicts[2] = onPoints(a.outlooks[2], 1)
	reply := a.reply()
	if body := text(reply.Body); !strings.Contains(body, "≤3-3 ?") || !strings.Contains(body, "these are bounds") {
		t.Errorf("the reply is\n%s", body)
	}
	r := reply.Result.(result)
	if reply.Title != "Not proved in time whether Cats will finish 1st" || r.Teams[2].Proved || r.Verdict != nil || r.PointsProved {
		t.Errorf("got %q and %+v", reply.Title, r)
	}
}

func TestTheHeavyLaneFinishesWhatTheQuickOneCouldNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared := budget.New()
		shared.QuickTime = 0
		q := questionOf(t, lastRounds+"\nAnts v Bees\nDogs v Bees\nAnts v Cats\nAnts v Dogs", season.Settings{Team: "Cats"})
		a, err := solve(t.Context(), shared, q)
		if err != nil || !a.needs.Least.Proved {
			t.Fatalf("with the heavy lane free: %+v and %v", a, err)
		}
		// With every turn taken, the deadline passes and the bounds are the answer.
		ctx, release := context.WithCancel(t.Context())
		defer release()
		for range 2 {
			go shared.Heavy.Do(ctx, "another", time.Hour, time.Hour, func(ctx context.Context) error { <-ctx.Done(); return nil }) //nolint:errcheck // it only holds a turn
		}
		synctest.Wait()
		a, err = solve(t.Context(), shared, q)
		if err != nil || a.needs.Least.Proved {
			t.Errorf("with the heavy lane full: %+v and %v", a, err)
		}
	})
}

// BenchmarkAddingAResult reads, changes, answers and writes a full 20-team season, at points from its start to its last day.
func BenchmarkAddingAResult(b *testing.B) {
	for _, played := range []int{20, 190, 300, 369} {
		var file strings.Builder
		random, last := rand.New(rand.NewPCG(1, 2)), ""
		for match := range 380 {
			round, i := match/10, match%10
			home, away := (round+i)%19, (round+19-i)%19
			if i == 0 {
				away = 19
			}
			result := fmt.Sprintf("Town %c United %d-%d Town %c United\n", 'A'+home, random.IntN(4), random.IntN(3), 'A'+away)
			if match < played {
				file.WriteString(result)
				continue
			}
			fmt.Fprintf(&file, "Town %c United v Town %c United\n", 'A'+home, 'A'+away)
			last = cmp.Or(last, result)
		}
		stored := ask(b, slash.Values{"file": file.String(), "team": "Town D", "top": "4"}).Files
		press := &slash.Press{ByAsker: true, Open: func(context.Context, string) (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader(stored[len(stored)-1].Text)), nil
		}}
		b.Run(fmt.Sprint(played, " played"), func(b *testing.B) {
			c := Command(budget.New())
			for b.Loop() {
				reply, err := c.Run(b.Context(), &slash.Request{Values: slash.Values{"results": last}, Press: press})
				if err == nil {
					_, err = reply.Change(b.Context())
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
