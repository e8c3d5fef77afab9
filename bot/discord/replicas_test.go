package discord

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"referee/bot/discord/discordtest"
	"referee/bot/leagues/entry"
	"referee/bot/leagues/stored"
)

// A paperLeague is kept from nothing but receipts.
type paperLeague struct {
	teams, results, toCome []string
	points                 map[string]int
	settings               map[string]string
}

func (l paperLeague) String() string {
	maps.DeleteFunc(l.points, func(_ string, points int) bool { return points == 0 })
	return fmt.Sprintf("%q %q %q %v top %s", l.teams, l.results, l.toCome, l.points, l.settings["top"])
}

func onPaper(t *testing.T, file string) (l paperLeague, changes []string) {
	f, _, _, err := stored.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	l.points, l.settings = map[string]int{}, map[string]string{}
	for _, s := range f.Settings {
		l.settings[s.Name] = s.Value
	}
	for _, e := range f.Entries {
		switch {
		case e.Kind == entry.Team:
			l.teams = append(l.teams, e.Home)
		case e.Kind == entry.Adjustment:
			l.points[e.Home] = *e.Row.Points
		case e.Played:
			l.results = append(l.results, stored.Match(e.Home, e.Away, e.Outcome))
		default:
			l.toCome = append(l.toCome, stored.Match(e.Home, e.Away, e.Outcome))
		}
	}
	return l, f.Changes
}

// randomChange is a line of any kind that is likely to fit the league. Step tells its score, or its new name, from all others.
func (l paperLeague) randomChange(random *rand.Rand, step int) string {
	pair := random.Perm(len(l.teams))
	home, away, newName := l.teams[pair[0]], l.teams[pair[1]], fmt.Sprintf("New%c%c", 'a'+step/26, 'a'+step%26)
	result := fmt.Sprintf("%s %d-0 %s", home, 10+step, away)
	lines := []string{
		result, result, result, result, result, "fix " + result, "fix " + result, "fix " + result, "remove " + home + " v " + away, home + " v " + away,
		"cancel " + home + " v " + away, home + " -1", "rename " + home + " to " + newName, "withdraw " + home, "legs: none", fmt.Sprint("top: ", 1+step%2),
	}
	if len(l.teams) < 3 {
		lines = append(lines, "add "+newName, "add "+newName)
	}
	return lines[random.IntN(len(lines))]
}

var (
	receiptLine = regexp.MustCompile(`^(?:([A-Z][a-z ]+|Points for \w+): )?(.*?)(?:(?: \(was | is now )(.*?)\)?)?$`)
	score       = regexp.MustCompile(`\d+-\d+`)
)

// follow does what a receipt says, and reports whether it could.
func (l *paperLeague) follow(receipt string) bool {
	could := true
	without := func(lines []string, line string) []string {
		i := slices.Index(lines, line)
		could = could && i >= 0
		return slices.Delete(lines, max(i, 0), i+1)
	}
	said, _, _ := strings.Cut(strings.ReplaceAll(receipt, `\`, ""), "\n\n")
	for line := range strings.SplitSeq(said, "\n") {
		parts := receiptLine.FindStringSubmatch(line)
		switch verb, what, other := parts[1], parts[2], parts[3]; verb {
		case "":
			l.results = append(l.results, what)
			if i := slices.Index(l.toCome, score.ReplaceAllString(what, "v")); i >= 0 {
				l.toCome = slices.Delete(l.toCome, i, i+1)
			}
		case "Corrected":
			at := slices.Index(l.results, other)
			l.results = slices.Insert(without(l.results, other), max(at, 0), what)
		case "Removed":
			l.results = without(l.results, what)
		case "To come":
			l.toCome = append(l.toCome, what)
		case "No longer to come":
			l.toCome = without(l.toCome, what)
		case "New team":
			l.teams = append(l.teams, what)
		case "Withdrawn":
			l.teams, l.toCome = without(l.teams, what), slices.DeleteFunc(l.toCome, func(f string) bool { return strings.Contains(f, what) })
			delete(l.points, what)
		case "Renamed":
			l.rename(what, other)
		case "Set top":
			l.settings["top"] = what
		case "Set legs":
		default:
			if team, ok := strings.CutPrefix(verb, "Points for "); ok {
				l.points[team]--
			}
		}
	}
	return could
}

func (l *paperLeague) rename(from, to string) {
	for _, lines := range [][]string{l.teams, l.results, l.toCome} {
		for i := range lines {
			lines[i] = strings.ReplaceAll(lines[i], from, to)
		}
	}
	l.points[to] = l.points[from]
	delete(l.points, from)
}

// Edits land again at random, and so undo the changes since. The file's ids say which changes it has and in what
// order. Their receipts alone must then give the file, and every other change that had a receipt must have been handed back.
func TestTwoBotsDoWhatTheirReceiptsSay(t *testing.T) {
	t.Parallel()
	together(t, map[string]uint64{"a": 1, "b": 2, "c": 3, "d": 4}, func(t *testing.T, seed uint64) {
		const steps = 50
		random := rand.New(rand.NewPCG(seed, 0))
		k, bots, send := replicas(t, "Teams: Ants, Bees, Cats", stopAtOnce)
		model, _ := onPaper(t, k.file())
		late, sent, receipts := make(chan func(), steps), map[string]*discordtest.Exchange{}, map[string]string{}
		for step := range steps {
			if random.IntN(3) == 0 {
				k.Divert(discordtest.Edit, k.Hold(late))
			}
			now, _ := onPaper(t, k.file())
			e := send(random.IntN(2), now.randomChange(random, step))
			if reply := end(e); !reply.Private() {
				sent[e.ID()], receipts[e.ID()] = e, reply.Embed().Description
			}
			if len(late) > 0 && random.IntN(3) == 0 {
				(<-late)()
			}
		}
		for _, bot := range bots {
			_ = bot.stop()
		}
		file, changes := onPaper(t, k.file())
		for _, id := range changes {
			if delete(sent, id); !model.follow(receipts[id]) {
				t.Fatalf("%q can't be done to %v", receipts[id], model)
			}
		}
		if model.String() != file.String() {
			t.Errorf("the receipts give\n%v\nand the file has\n%v", model, file)
		}
		for id, e := range sent {
			if !slices.ContainsFunc(e.Rest(), discordtest.Response.Private) {
				t.Errorf("%q is lost", receipts[id])
			}
		}
	})
}
