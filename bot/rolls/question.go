// Package rolls declares /odds and /roll, which read the same questions.
package rolls

import (
	"referee/bot/slash"
	"referee/solver/odds"
)

func (q diceQuery) battle() bool {
	_, _, ok := q.Battle()
	return ok
}

// labelled opens a title with the question's label, if it is short enough to go there.
func labelled(q *odds.Question, title string) string {
	if q.Label == "" || len([]rune(q.Label)) > longestLabel {
		return title
	}
	return q.Label + ": " + title
}

const longestLabel = 40

// reading shows how the question was read, in notation and in at most so many characters of words.
// Plain dice need neither, unless there is a note on them. A question that was asked in words needs only its notation.
func (q diceQuery) reading(c *slash.Command, most int) []slash.Line {
	if q.asked.Name != "" {
		line := slash.Line{slash.Plain("In notation: "), slash.Code(q.String())}
		if q.asked.Note != "" {
			line = append(line, slash.Plain(". "+q.asked.Note))
		}
		return []slash.Line{line}
	}
	notes := q.noteLines(c)
	var lines []slash.Line
	if !q.Plain() || notes != nil {
		line := slash.Line{slash.Plain("Read as "), slash.Code(q.String())}
		if words := q.Words(); len(words) <= most {
			line = append(line, slash.Plain(": "+words+"."))
		}
		lines = append(lines, line)
	}
	if len([]rune(q.Label)) > longestLabel {
		lines = append(lines, slash.Line{slash.Plain("Label: " + q.Label)})
	}
	return append(lines, notes...)
}

func (q diceQuery) noteLines(c *slash.Command) (lines []slash.Line) {
	for _, note := range q.notes {
		if other, ok := fixOf(c, note.Spelling); ok {
			lines = append(lines, slash.Line{slash.Plain(note.Words + ": "), slash.Code(other.typed(other.values()))})
		}
	}
	return lines
}
