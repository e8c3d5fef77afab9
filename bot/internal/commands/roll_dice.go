package commands

import (
	"slices"
	"strconv"

	"referee/bot/internal/words"

	"referee/bot/internal/slash"
	"referee/solver/odds"
)

// rollLine shows a roll's dice in about so many characters, and always its totals.
func rollLine(q *odds.Question, r odds.Roll, room int) slash.Line {
	if q.Kind() == odds.Total {
		return sideLine(r.Left, room)
	}
	if !hasDice(r.Right) {
		return append(sideLine(r.Left, room), slash.Plain(" against "+words.Number(r.Right.Total)))
	}
	if !hasDice(r.Left) {
		return append(sideLine(r.Right, room), slash.Plain(" against "+words.Number(r.Left.Total)))
	}
	return slices.Concat(sideLine(r.Left, room/2), slash.Line{slash.Plain(" against ")}, sideLine(r.Right, room/2))
}

func hasDice(side odds.Side) bool {
	return slices.ContainsFunc(side.Parts, func(p odds.Part) bool { return p.Dice != nil })
}

func sideLine(side odds.Side, room int) slash.Line {
	pools := 0
	for _, part := range side.Parts {
		pools += min(len(part.Dice), 1)
	}
	var line slash.Line
	for _, part := range side.Parts {
		next := slash.Line{slash.Plain(part.Text)}
		if part.Dice != nil {
			next = diceLine(part.Dice, (room-weight(line))/pools)
			pools--
		}
		if weight(line)+weight(next) > room {
			line = append(line, slash.Plain("…"))
			break
		}
		line = append(line, next...)
	}
	return append(line, slash.Plain(" = "), slash.Bold(words.Number(side.Total)))
}

// diceLine shows as many dice as there is room for, and says how many it leaves out.
func diceLine(dice []odds.Die, room int) slash.Line {
	const tail = len("… 1,000 more]") + 4
	line, used := slash.Line{slash.Plain("[")}, 2
	for i, d := range dice {
		next := dieLine(d)
		if i < len(dice)-1 {
			next = append(next, slash.Plain(", "))
		}
		if used += weight(next); i > 0 && used > room-tail && len(dice)-i > 2 {
			return append(line, slash.Plain("… "+words.Number(len(dice)-i)+" more]"))
		}
		line = append(line, next...)
	}
	return append(line, slash.Plain("]"))
}

func dieLine(d odds.Die) slash.Line {
	const mostShown = 6
	style := slash.Plain
	if d.Dropped {
		style = slash.Struck
	}
	var line slash.Line
	standing, text := int64(0), ""
	for i, t := range d.Throws {
		face := strconv.FormatInt(t.Face, 10)
		if !t.Rerolled {
			standing += t.Face
		}
		switch last := i == len(d.Throws)-1; {
		case i == mostShown && !last:
			text += "…"
		case i > mostShown && !last:
		case t.Rerolled && text == "":
			line = append(line, slash.Struck(face), slash.Plain("↻"))
		case t.Rerolled:
			text += face + "↻"
		case t.Exploded && !last:
			text += face + "!+"
		case t.Exploded:
			text += face + "!"
		default:
			text += face
		}
	}
	if standing != d.Value {
		text += "→" + strconv.FormatInt(d.Value, 10)
	}
	if d.Success {
		text += "✓"
	}
	return append(line, style(text))
}

// weight is at least the length of the line once it is marked up and escaped.
func weight(line slash.Line) (n int) {
	for _, span := range line {
		if n += len(span.Text); span.Style != slash.PlainStyle {
			n += 4
		}
		for _, r := range span.Text {
			if r != ' ' && r != ',' && (r < '0' || r > '9') && r < 0x80 {
				n++
			}
		}
	}
	return n
}
