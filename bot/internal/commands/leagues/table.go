package leagues

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"referee/bot/internal/slash"
	"referee/solver/league"
)

// A phone shows about tableWidth columns. Names get what the figures leave, but no less than narrowestName.
const (
	tableWidth    = 36
	narrowestName = 12
)

func (a *answer) showsRange() bool { return a.outlooks != nil && !a.over() }

// A column is its heading and then a cell for each team, in the table's order.
type column []string

func (c column) width() (width int) {
	for _, cell := range c {
		width = max(width, uniseg.StringWidth(cell))
	}
	return width
}

func (a *answer) column(heading string, cell func(team int) string) column {
	c := column{heading}
	for _, team := range a.order() {
		c = append(c, cell(team))
	}
	return c
}

// figures are the columns after the names. One that is known for no team is left out.
func (a *answer) figures() []column {
	known := func(format string, n *int) string {
		switch {
		case n == nil:
			return ""
		case *n == 0:
			return "0"
		}
		return fmt.Sprintf(format, *n)
	}
	columns := []column{
		a.column("P", func(team int) string { return known("%d", a.rows[team].Played) }),
		a.column("GD", func(team int) string { return known("%+d", a.rows[team].GoalDifference) }),
		a.column("Pts", func(team int) string { return known("%d", a.rows[team].Points) }),
	}
	if a.showsRange() {
		columns = append(columns, a.column("Range", func(team int) string { return placeRange(a.outlooks[team]) }))
	}
	if a.outlooks != nil {
		marks := map[verdict]string{sure: "✓", out: "✗", unknown: "?"}
		columns = append(columns, a.column("", func(team int) string { return marks[a.verdicts[team]] }))
	}
	return slices.DeleteFunc(columns, func(c column) bool { return c[1:].width() == 0 })
}

func placeRange(o league.Outlook) string {
	best, worst := strconv.Itoa(o.Best.Place), strconv.Itoa(o.Worst.Place)
	if !o.Best.Proved() {
		best = "≤" + best
	}
	if !o.Worst.Proved() {
		worst = "≥" + worst
	}
	if best == worst {
		return best
	}
	return best + "-" + worst
}

// tableLines are the table, and a key to the marks that it uses.
func (a *answer) tableLines() []slash.Line {
	places := a.column("", func(team int) string {
		if team == a.team {
			return ">" + strconv.Itoa(a.places[team])
		}
		return strconv.Itoa(a.places[team])
	})
	figures, room := a.figures(), tableWidth-places.width()-1
	for _, c := range figures {
		room -= 1 + c.width()
	}
	fitted := fitNames(a.names, max(room, narrowestName))
	names := a.column("Team", func(team int) string { return fitted[team] })

	rows := make([]string, len(names))
	for i, c := range slices.Concat([]column{places, names}, figures) {
		width := c.width()
		for row, cell := range c {
			padding := strings.Repeat(" ", width-uniseg.StringWidth(cell))
			if i == 1 {
				rows[row] += cell + padding + " "
			} else {
				rows[row] += padding + cell + " "
			}
		}
	}
	for row := range rows {
		rows[row] = strings.TrimRight(rows[row], " ")
	}
	return append([]slash.Line{slash.Table(strings.Join(rows, "\n"))}, a.key(strings.Join(slices.Concat(figures...), ""))...)
}

func (a *answer) key(cells string) (lines []slash.Line) {
	will, missed := "will ", "can't "+a.goal()
	if a.over() {
		will, missed = "", "miss out"
	}
	if a.Bottom > 0 {
		missed = will + "go down"
	}
	var marks []string
	for _, mark := range [][2]string{{"✓", will + a.goal()}, {"✗", missed}} {
		if strings.Contains(cells, mark[0]) {
			marks = append(marks, mark[0]+" "+mark[1])
		}
	}
	if marks != nil {
		lines = append(lines, slash.Line{slash.Plain(strings.Join(marks, "; "))})
	}
	if strings.ContainsAny(cells, "≤≥?") {
		lines = append(lines, slash.Linef("≤ ≥ ? not proved in time: that place can be reached, and one beyond it may be"))
	}
	return lines
}
