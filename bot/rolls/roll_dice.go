package rolls

import (
	"slices"
	"strconv"
	"strings"

	"referee/bot/slash"
	"referee/bot/words"
	"referee/solver/odds"
)

// rollLine shows a roll's dice in about so many characters, and always its totals.
func rollLine(q *odds.Question, r odds.Roll, room int) slash.Line {
	if r.Rounds != nil {
		return roundsTable(r.Rounds)
	}
	if q.Kind() == odds.Total {
		return sideLine(r.Left, room)
	}
	if !hasDice(r.Right) {
		return append(sideLine(r.Left, room), slash.Plain(" against "+target(r.Right)))
	}
	if !hasDice(r.Left) {
		return append(sideLine(r.Right, room), slash.Plain(" against "+target(r.Left)))
	}
	return slices.Concat(sideLine(r.Left, room/2), slash.Line{slash.Plain(" against ")}, sideLine(r.Right, room/2))
}

func hasDice(side odds.Side) bool {
	return slices.ContainsFunc(side.Parts, func(p odds.Part) bool { return p.Dice != nil })
}

// target writes a side with no dice. A list of totals is a single part, which is all there is to show.
func target(side odds.Side) string {
	if text := side.Parts[0].Text; len(side.Parts) == 1 && strings.Contains(text, " ") {
		return words.Shorten(text, 40)
	}
	return words.Number(side.Total)
}

func sideLine(side odds.Side, room int) slash.Line {
	return append(partsLine(side, room), slash.Plain(" = "), slash.Bold(words.Number(side.Total)))
}

func partsLine(side odds.Side, room int) (line slash.Line) {
	sets := 0
	for _, part := range side.Parts {
		sets += min(len(part.Dice), 1)
	}
	for _, part := range side.Parts {
		next := slash.Line{slash.Plain(part.Text)}
		if part.Dice != nil {
			next = diceLine(part, (room-weight(line))/sets)
			sets--
		}
		if weight(line)+weight(next) > room {
			return append(line, slash.Plain("…"))
		}
		line = append(line, next...)
	}
	return line
}

// diceLine shows a pool in braces, and the dice behind each of its sums if there is room for them all.
func diceLine(part odds.Part, room int) slash.Line {
	if part.Dice[0].Sum == nil {
		return listLine("[", "]", part, room, dieLine)
	}
	const leastEach = 12
	if len(part.Dice)*leastEach <= room {
		whole := listLine("{", "}", part, unlimited, sumLine)
		if weight(whole) <= room {
			return whole
		}
	}
	return listLine("{", "}", part, room, dieLine)
}

// unlimited is more room than any message has.
const unlimited = 10_000

// sumLine adds the dice behind a sum, unless they say no more than its total.
func sumLine(d odds.Die) slash.Line {
	if parts := d.Sum.Parts; parts == nil || len(parts) == 1 && isOnly(parts[0], d.Value) {
		return dieLine(d)
	}
	return slices.Concat(dieLine(d), slash.Line{slash.Plain(" from ")}, partsLine(*d.Sum, unlimited))
}

// isOnly reports whether a part is a number, or one throw of this face.
func isOnly(part odds.Part, face int64) bool {
	return part.Dice == nil || len(part.Dice) == 1 && slices.Equal(part.Dice[0].Throws, []odds.Throw{{Face: face}})
}

// listLine shows as many dice as there is room for, and says how many it leaves out.
func listLine(opening, closing string, part odds.Part, room int, show func(odds.Die) slash.Line) slash.Line {
	const tail = len("… 1,000 more]") + 4
	line, used, left := slash.Line{slash.Plain(opening)}, 2, len(part.Dice)+part.More
	for i, d := range part.Dice {
		next := show(d)
		if left > 1 {
			next = append(next, slash.Plain(", "))
		}
		used += weight(next)
		if i > 0 && used > room-tail && left > 2 {
			break
		}
		line = append(line, next...)
		left--
	}
	if left > 0 {
		closing = "… " + words.Number(left) + " more" + closing
	}
	return append(line, slash.Plain(closing))
}

func dieLine(d odds.Die) slash.Line {
	style := slash.Plain
	if d.Dropped {
		style = slash.Struck
	}
	var line slash.Line
	text := ""
	for i, t := range d.Throws {
		face := strconv.FormatInt(t.Face, 10)
		switch last := i == len(d.Throws)-1; {
		case i == odds.MaxThrows-2 && !last: // more may have come between this and the last
			text += "…"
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
	if d.Thrown != d.Value {
		text += "→" + strconv.FormatInt(d.Value, 10)
	}
	if d.Success {
		text += "✓"
	}
	if d.Failure {
		text += "✗"
	}
	return append(line, style(text))
}

// weight is at least the length of the line once it is marked up and escaped.
func weight(line slash.Line) (n int) {
	for _, span := range line {
		n += len(span.Text)
		if span.Style != slash.PlainStyle {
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
