package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/bot/internal/words"

	"github.com/rivo/uniseg"

	"referee/bot/internal/slash"
	"referee/solver/league"
)

// nameColumns keeps the table within a phone's width.
const nameColumns = 18

// table is every team's best and worst place, and a key to the marks that it uses.
func (r race) table() []slash.Line {
	names, width := r.shortNames(), len("Team")
	digits := len("Pts")
	for team, name := range names {
		width, digits = max(width, uniseg.StringWidth(name)), max(digits, len(strconv.Itoa(r.Points[team])))
	}
	row := func(name, points, best, worst, mark string) string {
		padding := strings.Repeat(" ", width-uniseg.StringWidth(name))
		return strings.TrimRight(fmt.Sprintf("%s%s %*s %4s %5s %s", name, padding, digits, points, best, worst, mark), " ")
	}
	rows, marks := []string{row("Team", "Pts", "Best", "Worst", "")}, ""
	for _, team := range r.order() {
		o := r.outlooks[team]
		best, worst := place(o.Best, o.BestOutright, "≤"), place(o.Worst, o.WorstOutright, "≥")
		mark := map[standing]string{sure: "✓", out: "✗", unsettled: "?"}[r.standing(team)]
		rows, marks = append(rows, row(names[team], strconv.Itoa(r.Points[team]), best, worst, mark)), marks+best+worst+mark
	}
	lines := []slash.Line{slash.Table(strings.Join(rows, "\n"))}
	for _, key := range [][2]string{
		{"✓", "✓ will finish " + r.places()},
		{"✗", "✗ can't finish " + r.places()},
		{"*", "* hangs on a tie-break"},
		{"≤≥?", "≤ ≥ ? not proved in time: that place can be reached, and one beyond it may be"},
	} {
		if strings.ContainsAny(marks, key[0]) {
			lines = append(lines, slash.Line{slash.Plain(key[1])})
		}
	}
	return lines
}

func place(f, outright league.Finish, bound string) string {
	switch {
	case !f.Proved():
		return bound + strconv.Itoa(f.Place) + " "
	case outright.Limit != f.Place:
		return strconv.Itoa(f.Place) + "*"
	}
	return strconv.Itoa(f.Place) + " "
}

// shortNames cuts each name at its end, or in the middle where the end is what tells it from another.
func (r race) shortNames() []string {
	var cut []string
	for _, name := range r.Names {
		cut = append(cut, fit(name, 0))
	}
	names := slices.Clone(cut)
	for team := range names {
		if slices.Contains(cut[:team], cut[team]) || slices.Contains(cut[team+1:], cut[team]) {
			names[team] = fit(r.Names[team], nameColumns/2)
		}
	}
	return names
}

// fit shortens a name to nameColumns, of which tail go to its end.
func fit(name string, tail int) string {
	var letters []string
	for graphemes := uniseg.NewGraphemes(words.Printable(name)); graphemes.Next(); {
		letters = append(letters, graphemes.Str())
	}
	// A letter under a pile of accents counts for its length, which keeps 40 rows within an embed.
	take := func(letters []string, columns int) (n int) {
		for _, letter := range letters {
			if columns -= max(uniseg.StringWidth(letter), (len(letter)+3)/4); columns < 0 {
				break
			}
			n++
		}
		return n
	}
	if take(letters, nameColumns) == len(letters) {
		return strings.Join(letters, "")
	}
	backwards := slices.Clone(letters)
	slices.Reverse(backwards)
	return strings.Join(letters[:take(letters, nameColumns-1-tail)], "") + "…" + strings.Join(letters[len(letters)-take(backwards, tail):], "")
}
