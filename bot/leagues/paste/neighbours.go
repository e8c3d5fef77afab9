package paste

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
	"referee/bot/words"
)

// checkRows holds each row against its neighbours, which show what one line alone cannot.
func checkRows(readings []reading, k line.Known) {
	kindAt := func(i int) entry.Kind {
		if i < 0 || i >= len(readings) {
			return entry.Heading
		}
		return readings[i].Kind
	}
	pairs := 0
	for _, r := range readings {
		if r.MayBeRows {
			pairs++
		}
	}
	for i := range readings {
		r := &readings[i]
		besideRow := kindAt(i-1) == entry.Standing || kindAt(i+1) == entry.Standing
		besidePoints := kindAt(i-1) == entry.Points || kindAt(i+1) == entry.Points
		isBrokenRow := r.Cause == line.FewerNumbers || r.IsUnmatched && looksLikeRow(r.source.Tokens)
		switch {
		case besideRow && isBrokenRow:
			r.Kind = entry.Garbled
		case i > 0 && readings[i-1].IsRow() && r.isTotal():
			r.Kind = entry.Remark
		case r.MayBeRows && pairs == 1:
			r.Unread("could be a result, or two teams' points. Write Ants 12-9 Bees, or give each team a line.")
		case besidePoints && r.IsSkipped() && !line.IsRemark(r.source.Line, k):
			r.rejectIfDate(kindAt(i-1) == entry.Points)
		}
	}
	rejectNumberedNames(readings)
	rejectCellALine(readings)
}

// checkHeadings does not read those that may hold something of the league.
func checkHeadings(readings []reading) {
	isBelowEntry := false
	for i := range readings {
		r := &readings[i]
		runsOn := i > 0 && readings[i-1].Opponents != nil && strings.HasSuffix(readings[i-1].source.Raw, ",")
		switch {
		case !r.isHeading():
			isBelowEntry = isBelowEntry || r.Kind != entry.Remark
		case line.HasLooseNumber(r.source.Tokens):
			r.Unread("has a number among words that I can't read. Write points as Ants 31, or start a heading with “#”.")
			r.IsUnmatched = true
		case runsOn, isBelowEntry && r.source.listsNames():
			r.Unread("may be someone's opponents. Put them on that team's line, as in Ants 80: Bees, Cats")
		}
	}
}

// listsNames tells "Kites, Stoats" from "Well played, everyone".
func (s *source) listsNames() bool {
	items := s.Split(token.SeparatesItems)
	return len(items) > 1 && !slices.ContainsFunc(items, func(item token.Phrase) bool {
		name := item.ListedName()
		return name == "" || token.Oddity(name) != "" || startsSmall(name) != startsSmall(s.Text)
	})
}

// isTotal is true of the last row of a spreadsheet.
func (r *reading) isTotal() bool {
	return r.IsRow() && !r.Quoted[0] && strings.TrimSuffix(line.KeyOf(r.Home), "s") == "total"
}

// isHeading is false for a team's name with its run-in.
func (r *reading) isHeading() bool { return r.Kind == entry.Heading && r.Opponents == nil }

// rejectCellALine refuses a table that has a line for each cell. To leave its lines out would be to lose it.
func rejectCellALine(readings []reading) {
	const maxAlone = 5
	var alone []*reading
	for i, r := range readings {
		if r.IsUnread() && len(r.source.Tokens) == 1 && r.source.Tokens[0].Kind == token.Number {
			alone = append(alone, &readings[i])
		}
	}
	if len(alone) > maxAlone {
		alone[0].Kind, alone[0].Cause = entry.Garbled, "is one of many numbers on lines of their own, as in a table that has lost its rows. "+line.ShortForm
	}
}

func looksLikeRow(tokens []token.Token) bool {
	stray := line.StrayTokens(tokens)
	for i := 1; i < len(stray); i++ {
		if token.IsFigure(stray[i-1]) && token.IsFigure(stray[i]) {
			return true
		}
	}
	return false
}

// rejectIfDate refuses "Jan 18", "Sun 12" or "Ants 2000" beside points. Anywhere else it is a heading.
func (r *reading) rejectIfDate(belowPoints bool) {
	p, n := r.source.Phrase, len(r.source.Tokens)
	if n < 2 || p.Tokens[n-1].Kind != token.Number {
		return
	}
	name, points := p.Name(p.Tokens[:n-1]), p.Tokens[n-1]
	mayBeDate := token.Classify(name).Is(token.Month|token.Weekday) || points.IsYear() && belowPoints
	if name != "" && mayBeDate {
		r.Kind = entry.Garbled
		r.Cause = fmt.Sprintf(`could be a date or a team's points. Write "%s" %d for points, or start a heading with “#”.`, words.Shorten(name, 40), points.Int())
	}
}

// cutNumber splits a name that ends in a number which could be a column. "04" could not.
func cutNumber(name string) (stem string, ok bool) {
	stem = strings.TrimRightFunc(name, token.IsDigit)
	number := name[len(stem):]
	if number == "" || token.Classify(number).Padded || !strings.HasSuffix(stem, " ") {
		return name, false
	}
	return strings.TrimSpace(stem), true
}

// rejectNumberedNames refuses a table whose every name has kept a number, as "Ants 14 31" would: that is a column.
// "Team 1" and "Team 2" differ in nothing else, and so are names.
func rejectNumberedNames(readings []reading) {
	seen, stems := usages(readings), map[string]bool{}
	var first *reading
	for i, r := range readings {
		if !r.IsRow() {
			continue
		}
		stem, isNumbered := cutNumber(r.Home)
		isSetApart := r.Kind == entry.Record || r.InCells || r.Quoted[0]
		isConfirmed := isSetApart || seen[line.KeyOf(r.Home)] != nil
		if isConfirmed || !isNumbered || stems[stem] {
			return
		}
		first, stems[stem] = cmp.Or(first, &readings[i]), true
	}
	if len(stems) > 1 {
		first.Kind = entry.Garbled
		first.Cause = "has a number that may be a column or the end of a name, as have the other rows. " +
			"Put a header such as Team P Pts over them, or the names in quotation marks."
	}
}

// takeListOfNames reads input that is nothing but names, one a line. Most names hold no number.
func takeListOfNames(readings []reading) {
	names, numbered := 0, 0
	for _, r := range readings {
		if !r.IsSkipped() || r.Opponents != nil || r.source.header != nil {
			return
		}
		if r.Home != "" {
			names++
		}
		if r.Home != "" && line.HasLooseNumber(r.source.Tokens) {
			numbered++
		}
	}
	for i, r := range readings {
		isDetail := r.source.HasKind(token.Colon) && strings.ContainsFunc(r.Text, token.IsDigit)
		switch {
		case r.Home == "", 2*numbered >= names:
		case isDetail:
			readings[i].Unread("is no name, result or row.")
		default:
			readings[i].Kind = entry.Team
		}
	}
}
