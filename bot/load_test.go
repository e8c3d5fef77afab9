//go:build linux

package bot_test

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"referee/bot/discord/discordtest"
)

// mebibytes reads VmRSS, the memory that the process holds now, or VmHWM, the most that it has held.
func (p process) mebibytes(b *testing.B, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	if err != nil {
		b.Fatal(err)
	}
	_, figure, _ := strings.Cut(string(status), field+":")
	var kibibytes float64
	if _, err := fmt.Sscan(figure, &kibibytes); err != nil {
		b.Fatal(err)
	}
	return kibibytes / 1024
}

// counted is how many commands have had an outcome. It reads the metrics, since the log may lose lines in a burst.
func (p process) counted(b *testing.B) (commands int) {
	request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, "http://"+p.log.Address()+"/metrics", nil)
	if err != nil {
		b.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		b.Fatal(err)
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if name, value, _ := strings.Cut(lines.Text(), " "); strings.HasPrefix(name, "referee_commands_total{") {
			n, _ := strconv.Atoi(value)
			commands += n
		}
	}
	return commands
}

func coreCommand(n int) discordtest.Interaction {
	switch n % 3 {
	case 0:
		return discordtest.Command("football", discordtest.Options{"them": 17 + n%35, "us": 14})
	case 1:
		return discordtest.Command("draws", discordtest.Options{"points_a": n % 50, "points_b": n % 23})
	}
	return discordtest.Command("dice", discordtest.Options{"challenge": "high", "robot": 1 + n/3%12})
}

// crowd keeps 16 commands in flight until so many are answered.
func (p process) crowd(commands int) {
	const inFlight = 16
	p.Connection()
	var members sync.WaitGroup
	for first := range inFlight {
		members.Go(func() {
			for n := first; n < commands; n += inFlight {
				p.Send(coreCommand(n)).Next()
			}
		})
	}
	members.Wait()
}

// BenchmarkLoad gives the bot and a bare discordgo bot the same commands in turns, so that both meet the same noise.
func BenchmarkLoad(b *testing.B) {
	const turns, each = 10, 5000
	referee, barebot := build(b, "referee/cmd/referee"), build(b, "referee/bot/discord/discordtest/barebot")
	for b.Loop() {
		ours, bare := launch(b, referee), launch(b, barebot)
		ours.Connection()
		b.ReportMetric(ours.mebibytes(b, "VmRSS"), "MiB-idle")
		for turn := 1; turn <= turns; turn++ {
			ours.crowd(each)
			bare.crowd(each)
			if turn == 1 || turn == turns {
				b.ReportMetric(ours.mebibytes(b, "VmRSS"), fmt.Sprint("MiB-at-", turn*each))
			}
		}
		b.ReportMetric(bare.mebibytes(b, "VmRSS"), "MiB-bare")
		cpu := func(p process) float64 {
			if err := p.stop(); err != nil {
				b.Fatal(err)
			}
			return float64((p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()).Microseconds()) / (turns * each)
		}
		ourCPU, bareCPU := cpu(ours), cpu(bare)
		b.ReportMetric(ourCPU, "CPU-µs/answer")
		b.ReportMetric(ourCPU/bareCPU, "×bare")
	}
}

// BenchmarkBurst sends 20,000 commands at once to a bot whose replies Discord does not take.
func BenchmarkBurst(b *testing.B) {
	const burst = 20_000
	referee := build(b, "referee/cmd/referee")
	for b.Loop() {
		p := launch(b, referee)
		p.Divert(discordtest.Callback, slices.Repeat([]http.HandlerFunc{discordtest.Stall}, burst)...)
		p.Connection()
		for n := range burst {
			p.Send(coreCommand(n))
		}
		discordtest.Await(b, "every command to be given up", func() bool { return p.counted(b) == burst })
		b.ReportMetric(p.mebibytes(b, "VmHWM"), "MiB-peak")
	}
}

// BenchmarkHeavy times /football during each of the worst mixes of work, and reports the most memory held. The bot is told that it has 8 processors.
func BenchmarkHeavy(b *testing.B) {
	referee := build(b, "referee/cmd/referee")
	for _, mix := range []struct {
		name string
		send func(p process, send sender)
	}{{"everything", everythingHeavy}, {"seasons wait", seasonsWait}, {"Discord is slow", discordIsSlow}} {
		b.Run(mix.name, func(b *testing.B) {
			for b.Loop() {
				p, sent := launch(b, referee, "GOMAXPROCS=8"), 0
				p.Connection()
				mix.send(p, func(member int, command string, options discordtest.Options) {
					p.Send(discordtest.Command(command, options).By(fmt.Sprint(member)))
					sent++
				})
				var slowest time.Duration
				logged := func(text string) int { return strings.Count(p.log.String(), text) }
				for logged("msg=command ")-logged("command=football") < sent {
					start := time.Now()
					p.Ask(coreCommand(0))
					slowest = max(slowest, time.Since(start))
					time.Sleep(20 * time.Millisecond)
				}
				b.ReportMetric(float64(logged("outcome=busy")), "turned-away")
				b.ReportMetric(float64(slowest.Microseconds())/1000, "ms-slowest-football")
				b.ReportMetric(p.mebibytes(b, "VmHWM"), "MiB-peak")
			}
		})
	}
}

// BenchmarkHeavyOverHTTP posts the heaviest work to an endpoint, and 10,000 light commands with it, while Discord takes no reply.
func BenchmarkHeavyOverHTTP(b *testing.B) {
	const light, perSecond = 10_000, 1000
	referee := build(b, "referee/cmd/referee")
	for b.Loop() {
		p := launch(b, referee, "GOMAXPROCS=8", "DISCORD_TRANSPORT=http")
		p.log.Await("commands registered")
		for _, route := range []discordtest.Route{discordtest.Callback, discordtest.Edit, discordtest.FollowUp} {
			p.Divert(route, slices.Repeat([]http.HandlerFunc{discordtest.Stall}, 2*light)...)
		}
		var posts sync.WaitGroup
		var turnedAway atomic.Int64
		endpoint := "http://" + p.log.Address() + "/interactions"
		post := func(i discordtest.Interaction) {
			request, _ := p.Post(endpoint, i)
			posts.Go(func() {
				response, err := http.DefaultClient.Do(request)
				if err != nil {
					b.Error(err)
					return
				}
				defer response.Body.Close()
				if response.StatusCode != http.StatusAccepted {
					turnedAway.Add(1)
				}
			})
		}
		everythingHeavy(p, func(member int, command string, options discordtest.Options) {
			post(discordtest.Command(command, options).By(fmt.Sprint(member)))
		})
		for n := range light {
			post(coreCommand(n))
			if n%perSecond == perSecond-1 {
				time.Sleep(time.Second)
			}
		}
		posts.Wait()
		b.ReportMetric(float64(turnedAway.Load()), "turned-away")
		b.ReportMetric(p.mebibytes(b, "VmHWM"), "MiB-peak")
	}
}

type sender func(member int, command string, options discordtest.Options)

// largestOdds each come close to the 64 MiB of /odds, or to the 16 MiB of the quick lane.
var largestOdds = []string{"565d100ro<5", "2d251000", "1000d101", "1d1000000", "400d100"}

// tiedSeasons are costly to search. In a first round every way for the matches to go has a tie of its own. With idle teams, every team's verdict rests on ties.
func tiedSeasons() (firstRound, idle, idleWithGoals string) {
	idleWithGoals = "Team,P,GD,Pts\n"
	for i := range 10 {
		firstRound += fmt.Sprintf("Home%c%[1]c%[1]c v Away%[1]c%[1]c%[1]c\n", 'a'+i)
		idle += fmt.Sprintf("Home%c%[1]c%[1]c 7\nAway%[1]c%[1]c%[1]c 7\nIdle%[1]c 10\nRest%[1]c 10\n", 'a'+i)
		idleWithGoals += fmt.Sprintf("Home%c%[1]c%[1]c,5,0,7\nAway%[1]c%[1]c%[1]c,5,0,7\nIdle%[1]c,6,%d,10\nRest%[1]c,6,%[3]d,10\n", 'a'+i, i+1, i+11)
	}
	return firstRound, idle + firstRound, idleWithGoals + firstRound
}

// hungryFiles take the most memory to read, for their size or in all.
var hungryFiles = []string{
	strings.Repeat("Some Rovers 2-1 Another Town FC\n", 31_000),
	strings.Repeat("a"+strings.Repeat(",", 190)+"b\n", 5000),
	"Home,Away,Score\n" + strings.Repeat("a,b"+strings.Repeat(",", 190)+"x\n", 5000),
	strings.Repeat(strings.Repeat("a 2 - 1 b; ", 60)+"\n", 160),
	fmt.Sprintf(`{%q:[%s{}],"y":[{"home":"c","away":"d"}]}`, strings.Repeat("x", 100_000), strings.Repeat(`{"home":"a","away":"b"},`, 9000)),
}

// everythingHeavy has twelve members each send the largest odds and rolls, the dice that are slowest to plan, hungry files, and seasons with countless routes or ties.
func everythingHeavy(p process, send sender) {
	firstRound, idle, idleWithGoals := tiedSeasons()
	for member := range 12 {
		for _, dice := range largestOdds {
			send(member, "odds", discordtest.Options{"dice": dice})
		}
		send(member, "odds", discordtest.Options{"dice": "{{{{{{" + strings.Repeat("d6!,", 44) + "d6!}}}}}}>9"})
		send(member, "roll", discordtest.Options{"dice": "(1d190000!>1)"})
		send(member, "roll", discordtest.Options{"dice": "(1d190000!>1kh1)"})
		send(member, "roll", discordtest.Options{"dice": "1000 of ({1d6,1,1,1})", "times": 20})
		for _, file := range hungryFiles {
			send(member, "league", discordtest.Options{"file": p.Attach(file)})
		}
		send(member, "league", discordtest.Options{"file": p.Attach(firstRound), "assume": "checked", "team": "Homeaaa"})
		send(member, "league", discordtest.Options{"file": p.Attach(idle), "assume": "checked", "team": "Idlea"})
		send(member, "league", discordtest.Options{"file": p.Attach(idleWithGoals), "assume": "checked", "top": 15})
	}
}

// seasonsWait fills the heavy lane with seasons whose remarks are 1 MB of Windows-1252, and so 3 MB once decoded.
func seasonsWait(p process, send sender) {
	_, _, tied := tiedSeasons()
	padded := p.Attach(tied + strings.Repeat("# "+strings.Repeat("\x80", 1000)+"\n", 1000))
	for member := range 108 {
		send(member, "league", discordtest.Options{"file": padded, "assume": "checked", "top": 15})
		if member >= 44 && member%4 == 0 {
			send(member, "odds", discordtest.Options{"dice": largestOdds[member/4%len(largestOdds)]})
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// discordIsSlow asks for replies of nearly 1 MB each, none of which Discord takes for 20 s.
func discordIsSlow(p process, send sender) {
	const members = 200
	var season strings.Builder
	name := func(team int) string { return fmt.Sprintf("%s no%d", strings.Repeat("Long", 48), team%40) }
	for match := range 2000 {
		fmt.Fprintf(&season, "%s %d-1 %s\n", name(match), match%3, name(match+1+match/40%39))
	}
	until := time.Now().Add(20 * time.Second)
	lateDownload := func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(550 * time.Millisecond) // so that the reply is deferred
		discordtest.Respond(http.StatusOK, season.String())(w, r)
	}
	lateEdit := func(http.ResponseWriter, *http.Request) { time.Sleep(time.Until(until)) }
	p.Divert(discordtest.Attachment, slices.Repeat([]http.HandlerFunc{lateDownload}, members)...)
	p.Divert(discordtest.Edit, slices.Repeat([]http.HandlerFunc{lateEdit}, members)...)
	file := p.Attach(season.String())
	for member := range members {
		send(member, "league", discordtest.Options{"file": file, "assume": []string{"checked", "skip"}[member%2]}) // an answer, or a reading
		time.Sleep(80 * time.Millisecond)
	}
	for member, dice := range largestOdds {
		send(member, "odds", discordtest.Options{"dice": dice})
	}
}
