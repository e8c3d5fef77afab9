package chart

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

const textHeight = 6

var eighths = []rune(" ▁▂▃▄▅▆▇█")

// Text draws the chart in block characters. Two rolls go one above the other, on one scale.
func (c *Chart) Text() string {
	width := min(max(maxBars/len(c.bars), 1), 4)
	var rows []string
	for i, name := range c.names {
		if c.paired() {
			rows = append(rows, name)
		}
		rows = append(rows, c.columns(width, func(b bar) float64 {
			if c.paired() {
				return b.chances[i]
			}
			return b.chances[0] + b.chances[1]
		})...)
	}
	if c.goal != "" {
		var marks strings.Builder
		for _, b := range c.bars {
			mark := ' '
			if b.chances[0] > 0 {
				mark = '^'
			}
			marks.WriteString(cell(mark, width))
		}
		rows = append(rows, margin("")+marks.String())
	}
	rows = append(rows, margin("")+c.axis(width))
	if c.goal != "" {
		rows = append(rows, margin("")+"^ "+c.goal)
	}
	if note := c.note(); note != "" {
		rows = append(rows, margin("")+"("+note+")")
	}
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}

func (c *Chart) columns(width int, chance func(bar) float64) []string {
	rows, tallest := make([]string, textHeight), c.tallest()
	for i := range rows {
		rows[i] = margin("")
	}
	const halfUp = 1 + 1e-12 // FormatFloat alone rounds a half to even
	rows[0] = margin(strconv.FormatFloat(100*tallest*halfUp, 'g', 3, 64) + "%")
	for _, b := range c.bars {
		height := int(math.Ceil(chance(b)/tallest*textHeight*8 - 1e-9))
		for i := range rows {
			rows[i] += cell(eighths[min(max(height-8*(textHeight-1-i), 0), 8)], width)
		}
	}
	return rows
}

func (c *Chart) axis(width int) string {
	var axis strings.Builder
	for _, i := range c.labelled(func(label string) int { return (len(label) + width) / width }) {
		axis.WriteString(strings.Repeat(" ", i*width-axis.Len()) + c.label(c.bars[i].total))
	}
	return axis.String()
}

// labelled picks the bars to label, given how many bars' width a label takes.
func (c *Chart) labelled(room func(label string) int) []int {
	first, last := c.bars[0].total, c.bars[len(c.bars)-1].total
	every := round(int64(max(room(c.label(first)), room(c.label(last)))))
	var picked []int
	for i, b := range c.bars {
		if offset := (b.total%c.step + c.step) % c.step; (b.total-offset)/c.step%every == 0 {
			picked = append(picked, i)
		}
	}
	if picked == nil {
		return []int{0}
	}
	return picked
}

func margin(label string) string { return fmt.Sprintf("%6s ", label) }

// cell is one bar's share of a row, with a gap where there is room for one.
func cell(block rune, width int) string {
	if width == 1 {
		return string(block)
	}
	return strings.Repeat(string(block), width-1) + " "
}
