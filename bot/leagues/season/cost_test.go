package season

import (
	"maps"
	"regexp"
	"runtime"
	"runtime/metrics"
	"slices"
	"sort"
	"strconv"
	"strings"
	"testing"
	"time"

	"referee/solver/solvertest"
)

var repeatedPart = regexp.MustCompile(`(?s)«(.*?)»`)

// fill repeats each part of a template that stands in « and », to about so many bytes in all. One of 190 numbers takes the place of any %d.
func fill(template string, size int) string {
	parts := len(repeatedPart.FindAllString(template, -1))
	share := (size - len(template)) / max(parts, 1)
	return repeatedPart.ReplaceAllStringFunc(template, func(marked string) string {
		part := strings.Trim(marked, "«»")
		var text strings.Builder
		for n := 0; part != "" && text.Len()+2*len(part) < share; n++ {
			text.WriteString(strings.ReplaceAll(part, "%d", strconv.Itoa(n%190)))
		}
		return text.String()
	})
}

// wrongFiles each make as much work as they can for one part of the reader.
var wrongFiles = map[string]string{
	"numbers":        "«row" + strings.Repeat(" 47 8 93", 20) + "\n»",
	"results":        "«Some Rovers %d 2-1 Another Town FC\n»",
	"dated results":  "«Sat 7 Mar 15:00 Rovers %d 2-1 (1-0) Town\n»",
	"rows":           "«Club%d 38 20 10 8 61 40 +21 70 WWDLW\n»",
	"table":          "Team P W D L GF GA GD Pts\n«Club%d 38 20 10 8 61 40 +21 70 WWDLW\n»",
	"cells":          "Team,P,W,D,L,GF,GA,GD,Pts\n«Long Club Name%d,38,20,10,8,61,40,21,70\n»",
	"commas":         "Home,Away,Score\na,b,«,»x",
	"quoted cells":   "Home,Away,Score\n«\"Long Club %d\",\"Another Club\",\"2 - 1\"\n»",
	"short records":  `[«{"home":"a","away":"b"},»{}]`,
	"remarks":        "Ants v Bees\n«# Ünë ligne %d de prose ordinaire\n»",
	"divisions":      "Div,Home,Away,Score\n«Division %d,1. FC Köln,Club %d,1-0\n»",
	"headers":        "«Home,Away,Score,Notes%d,Round,Status\n»",
	"ligatures":      "«a%d" + strings.Repeat("\ufdfa", 190) + " v b" + strings.Repeat("\ufdfa", 190) + "\n»",
	"prose":          "Ants v Bees\n«Ünë ligne %d de prose ordinaire, sans équipe.\n»",
	"long prose":     "Ants v Bees\n«" + strings.Repeat("at a b ", 50) + "\n»",
	"dashes":         "«a%d" + strings.Repeat(" - b c d e", 7) + "\n»",
	"spaced scores":  "«Café Rovers, A 2 - 1 Köln Club - %d\n»",
	"names, numbers": "«" + strings.Repeat("a b c d 1 ", 8) + "\n»",
	"dates":          "Ants v Bees\n«" + strings.Repeat("Sat 7 Mar 3pm ", 80) + "\n»",
	"notes":          "«Ants v Bees " + strings.Repeat("(HT 1-0, "+strings.Repeat("a ", 200)+") ", 20) + "\n»",
	"semicolons":     "«" + strings.Repeat("a 2 - 1 b; ", 60) + "\n»",
	"groups":         "«The Season %d of the Long-Running League\nResults that are already known:\nLongClubName%d v OtherClub%d\n»",
	"brackets":       "«[»",
	"parentheses":    "«(»",
	"records":        `[«{"home":"a%d","away":"b","score":[1,2]},»{}]`,
	"wide records":   `[«{"home":"a","away":"b"` + strings.Repeat(`,"s":{"c":1}`, 5000) + "},»{}]",
	"short lines":    "«a%d v b\n»",
	"run-ins":        "«Club%d 80: Kites (a), Wrens, Owls (h)\n»",
	"rows in words":  "«Club%d\nPlace: 1st P: 20 Pts: 44\n»",
	"blank lines":    "«\n»",
	"a long label":   `{"league":"«x»","round":"«y»","matches":[«{"home":"Ants","away":"Bees"},»{"home":"a","away":"b"}]}`,
	"a long key":     `{"«x»":[«{"home":"Ants","away":"Bees"},»{"home":"a","away":"b"}],"y":[{"home":"Cats","away":"Dogs"}]}`,
	"nested keys":    strings.Repeat(`{"y":[{"home":"c","away":"d"}],"«x»":`, 6) + `[«{"home":"a","away":"b"},»{"home":"a","away":"b"}]}}}}}}`,
	"a long caption": "Pond,P,Pts\nAnts,1,3\n" + strings.Repeat("x", 16_000) + ",P,Pts\n«a%d,1,3\n»",
	"a long title":   "«x»\n«a%d v b\n»",
	"a long column":  "Home,Away," + strings.Repeat("x", 16_000) + "\n«a,b,c\n»",
	"a long owner":   "«x» 80: " + strings.Repeat("a, ", 150) + "b\nGames left:\n«b (h)\n»",
	"empty cells":    "«a" + strings.Repeat(",", 190) + "b\n»",
	"empty records":  "Home,Away,Score\n«a,b" + strings.Repeat(",", 190) + "x\n»",
	"marks":          "«a" + strings.Repeat(",;=", 100) + "b\n»",
	"empty brackets": "«a" + strings.Repeat("[]", 190) + "b\n»",
	"full brackets":  "«Ants v Bees (" + strings.Repeat("a:1:", 90) + ")\n»",
}

// FuzzCost holds what reading allocates, garbage included, in proportion to the text, and under a fixed bound however long that is.
func FuzzCost(f *testing.F) {
	const fixedBytes, perByte, maxBytes = 2 << 20, 2000, 160 << 20
	for _, template := range wrongFiles {
		f.Add(template, uint8(31))
	}
	f.Fuzz(func(t *testing.T, template string, size uint8) {
		text := fill(template, (int(size)+1)*MaxBytes/256)
		bytes := solvertest.Allocated(func() { _, _, _ = read(t, text, Settings{Team: "ants"}, "") })
		if bytes > min(fixedBytes+perByte*int64(len(text)), maxBytes) {
			t.Errorf("reading %d KiB of %.200q allocated %d MiB", len(text)>>10, template, bytes>>20)
		}
	})
}

// BenchmarkWrongFiles reads the largest file of each kind that is not refused for its length alone. It also reports the most that the heap held.
func BenchmarkWrongFiles(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(wrongFiles)) {
		b.Run(name, func(b *testing.B) {
			const step = MaxBytes / 64
			file := func(steps int) string { return fill(wrongFiles[name], steps*step) }
			text := file(max(1, sort.Search(MaxBytes/step, func(steps int) bool {
				_, _, err := read(b, file(steps+1), Settings{}, "")
				return err != nil && strings.Contains(err.Error(), "0,000 ")
			})))
			readAll := func() { _, _, _ = read(b, text, Settings{Team: "ants"}, "") }
			peak := peakHeap(readAll)
			for b.Loop() {
				readAll()
			}
			b.ReportMetric(peak, "MiB-heap")
			b.ReportMetric(float64(solvertest.Allocated(readAll)>>20), "MiB-allocated")
		})
	}
}

// peakHeap samples how far the heap, garbage included, grows during some work.
func peakHeap(work func()) float64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	heap := func() float64 {
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64()) / (1 << 20)
	}
	runtime.GC()
	before, peak, done := heap(), 0.0, make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for {
		select {
		case <-done:
			return max(peak, heap()) - before
		case <-time.After(200 * time.Microsecond):
			peak = max(peak, heap())
		}
	}
}

// Each repeat of a result gets advice, which names its two teams.
func TestAdviceOnEveryLineOfAFormCostsLittle(t *testing.T) {
	teams := "Teams: A1, B2"
	for team := range 38 {
		teams += `, "` + strings.Repeat("St. Mary's ", 17) + strconv.Itoa(team) + `"`
	}
	s := mustRead(t, teams, Settings{})
	var err error
	bytes := solvertest.Allocated(func() { _, err = s.Change(t.Context(), strings.Repeat("A1 1-0 B2\n", 399), true) })
	if err != nil || bytes > 32<<20 {
		t.Errorf("allocated %d MiB (%v)", bytes>>20, err)
	}
}
