package line

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
	"referee/solver/league"
)

const notWholePoints = "has points that are not a whole number. For half points, double them all and use the 2-1-0 system."

// readRecord reads "Ants 9-3" and "Ants (9-3-1)". Its points may follow, or a percentage or other records that start more figures.
func readRecord(p token.Phrase, tokens []token.Token) (r Reading) {
	i := slices.IndexFunc(tokens, func(t token.Token) bool {
		return token.RecordIn(t) != nil || t.Kind == token.Note && token.RecordIn(token.Lex(t.Text)[0]) != nil
	})
	if i < 1 {
		return r
	}
	name, rest, inside := tokens[:i], tokens[i+1:], opened(tokens[i:])
	if name[i-1].IsPunctuation() {
		name = name[:i-1]
	}
	if !isTeamName(p, name) || name[len(name)-1].Is(token.States|token.StatesInNote|token.Beat|token.Drew|token.Won|token.Lost) {
		return r
	}
	record, after := inside[0], inside[1:]
	r.Kind, r.Home, r.Row = entry.Record, p.Name(name), token.RecordIn(record)
	stated, areNamed := namedFigures(after)
	hasMoreFigures := len(rest) > 0 && (rest[0].IsKind(token.Bracket, token.Note, token.Decimal) || token.RecordIn(rest[0]) != nil)
	hasWords := slices.ContainsFunc(rest, func(t token.Token) bool {
		return t.Kind == token.Quoted || t.Kind == token.Word && len(t.Text) > len("W10")
	})
	switch {
	case areNamed && stated.row.Points != nil:
		givePoints(r.Row, record, *stated.row.Points)
	case len(rest) == 1 && rest[0].Kind == token.Number:
		givePoints(r.Row, record, rest[0].Int())
		r.Cause = checkLastNumber(r.Row)
	case hasWords, len(rest) > 0 && !hasMoreFigures:
		return Reading{}
	case len(after) == 1 && after[0].Kind == token.Number, token.Phrase{Tokens: after}.HasClass(token.PointsWord):
		r.Cause = "has a record, and a number that may be its points. Write Ants 9-3 27."
	}
	return r
}

// givePoints also takes the three figures of a record as won, drawn and lost, where that gives those points.
func givePoints(row *entry.Row, record token.Token, points int) {
	wins, second, third := *row.Won, *row.Lost, *row.Drawn
	hasThree := len(strings.FieldsFunc(record.Text, token.IsDash)) == 3
	fitsAsDraws := points == 3*wins+second || points == 2*wins+second && points != 3*wins+third
	if hasThree && fitsAsDraws {
		row.Drawn, row.Lost = &second, &third
	}
	row.Points = &points
}

// checkLastNumber says why the last number of a row with no header cannot be its points, if it cannot.
func checkLastNumber(row *entry.Row) (cause string) {
	if row.Won == nil {
		return ""
	}
	if points, wins, draws := *row.Points, *row.Won, *row.Drawn; points <= league.ThreeForAWin.Win()*wins+draws {
		return ""
	}
	return "ends with more than its results can give, so that is not its points. Paste the table with its header."
}

// readPoints takes the last number as the points: "Ants 31", "Ants -8", "Ants 14 9 4 1 +12 31 WWDLW".
func readPoints(p token.Phrase) Reading {
	tokens := token.Without(p.Tokens, func(t token.Token) bool { return p.IsMark(t) || t.Kind == token.Semicolon })
	if r := readRecord(p, tokens); r.Found() {
		return r
	}
	tokens = token.WithGoalsJoined(tokens)
	for len(tokens) > 0 && trailsPoints(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	end := len(tokens)
	for end > 0 && token.IsForm(tokens[end-1]) {
		end--
	}
	start := end
	for start > 0 && token.IsFigure(tokens[start-1]) {
		start--
	}
	const shortestRow, longestRow = 3, 24
	var r Reading
	switch figures := tokens[start:end]; {
	case start == 0, len(figures) == 0, len(figures) > longestRow, tokens[end-1].Padded:
		return Reading{}
	case len(figures) >= shortestRow:
		r, start = headerlessRow(figures, start)
	case end < len(tokens), len(figures) == 1 && isTitleWithNumber(tokens):
		return Reading{}
	default:
		r, start = barePoints(tokens, start)
	}
	r.Home, r.Quoted[0] = p.Name(tokens[:start]), token.IsQuoted(tokens[:start])
	if r.Home == "" {
		return Reading{}
	}
	return r
}

func trailsPoints(t token.Token) bool {
	isEmoji := t.Kind == token.Word && token.WithoutEmoji(t.Text) == ""
	return t.Is(token.PointsWord) || t.Kind == token.Comma || isEmoji
}

// barePoints reads one or two figures from start on, and returns where the name ends.
func barePoints(tokens []token.Token, start int) (r Reading, nameEnd int) {
	last := tokens[len(tokens)-1]
	r.Kind, r.Row = entry.Points, &entry.Row{Points: new(last.Int())}
	switch {
	case last.IsWhole() && last.Int() >= 1000 && tokens[start-1].Kind != token.Comma: // 1,050
	case last.Kind == token.Decimal && !last.IsTime():
		r.Cause = notWholePoints
	case last.Kind == token.Signed:
		r.Kind = entry.Adjustment
	case last.Kind != token.Number:
		return Reading{}, 0
	}
	switch before := tokens[start-1]; {
	case before.Kind == token.Dash && start == len(tokens)-1:
		r.Cause = "could be points or a deduction. Write Ants 8 or Ants -8."
		return r, start - 1
	case before.Kind == token.Quoted && !tokens[start].Padded:
		return r, start
	}
	// The first of two numbers is the end of a name, as in "Team 1 4".
	return r, len(tokens) - 1
}

// headerlessRow reads three or more figures, which begin at start, and returns where the name ends.
func headerlessRow(figures []token.Token, start int) (r Reading, nameEnd int) {
	r.Kind, r.Row = entry.Standing, guessRow(figures)
	switch last := figures[len(figures)-1]; {
	case last.Kind != token.Number && last.Kind != token.Signed:
		return Reading{}, 0
	case last.Kind == token.Signed && last.Values[0] > 0:
		r.Cause = "ends with a goal difference, not with points. Paste the table with its header."
	case slices.ContainsFunc(figures, func(t token.Token) bool { return strings.HasPrefix(t.Text, ".") }):
		r.Cause = "has a winning percentage, so its last number may not be points. Paste the table with its header."
	}
	// A name may end in a number. A zero in front shows it, and so can the sum of won, drawn and lost.
	numbered := guessRow(figures[1:])
	addsUpWithout := r.Row.Played == nil && numbered.Played != nil
	if figures[0].Kind == token.Number && (figures[0].Padded || addsUpWithout) {
		r.Row, start = numbered, start+1
	}
	r.Cause = cmp.Or(r.Cause, checkLastNumber(r.Row))
	return r, start
}

// isTitleWithNumber reports whether what reads as points is more likely a heading: "Week 3", "Top 4", "Jan 18", "Euro 2024".
func isTitleWithNumber(tokens []token.Token) bool {
	before, last := tokens[len(tokens)-2], tokens[len(tokens)-1]
	if last.Kind != token.Number || before.Kind == token.Quoted {
		return false
	}
	followsNoName := len(tokens) == 2 || tokens[len(tokens)-3].Is(token.Weekday|token.TimeWord|token.ListWord) || tokens[len(tokens)-3].Kind != token.Word
	isDate := before.Is(token.Weekday|token.Month) && followsNoName || last.IsYear()
	return isDate || before.Is(token.RoundWord|token.GroupWord|token.SeasonWord|token.KnockOutWord|token.FinalWord) ||
		isOneOf(before, placeWords...)
}

// guessRow takes from a row with no header what its sums bear out: played, won, drawn and lost, and then goals.
func guessRow(figures []token.Token) *entry.Row {
	row := &entry.Row{Points: new(figures[len(figures)-1].Int())}
	n := make([]int, 0, len(figures))
	for _, t := range figures[:len(figures)-1] {
		n = append(n, t.Int())
		if token.IsScore(t) || t.Kind == token.TimeOfDay {
			n = append(n, int(t.Values[1]))
		}
	}
	if len(n) < 4 || slices.Min(n[:4]) < 0 || n[0] != n[1]+n[2]+n[3] {
		return row
	}
	row.Played, row.Won, row.Drawn, row.Lost = &n[0], &n[1], &n[2], &n[3]
	switch goals := n[4:]; {
	case len(goals) == 1:
		row.GoalDifference = &goals[0]
	case len(goals) >= 2 && min(goals[0], goals[1]) < 0:
	case len(goals) == 2 && len(figures) == 6, len(goals) == 3 && goals[2] == goals[0]-goals[1]:
		row.GoalsFor, row.GoalsAgainst, row.GoalDifference = &goals[0], &goals[1], new(goals[0]-goals[1])
	}
	return row
}
