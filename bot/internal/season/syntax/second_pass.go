package syntax

import (
	"strings"

	"referee/bot/internal/season/names"
	"referee/bot/internal/words"
)

func (r *lineReader) secondPass() error {
	for _, open := range r.open {
		if err := r.ctx.Err(); err != nil {
			return err
		}
		if err := r.decide(open); err != nil {
			return err
		}
	}
	return nil
}

// decide reads an open entry again, now that the names on all the other lines are known.
func (r *lineReader) decide(open openEntry) error {
	e, readings := &r.Entries[open.index], open.readings()
	r.preferPoints(readings)
	best := r.known.decide(readings)
	switch {
	case best == nil:
		return r.checkHeading(open.index, readings[0])
	case best.doubt != "":
		return e.Where.Refuse("%s %s", words.Quote(e.Text), best.doubt)
	}
	e.Kind, e.Home, e.Away, e.Outcome, e.Row = best.Kind, best.Home, best.Away, best.Outcome, best.Row
	if e.LeftOut != KnockOut || best.Kind != Match {
		e.LeftOut = best.LeftOut
	}
	if best.clock != nil {
		return r.style.settle(e, *best.clock)
	}
	return nil
}

// preferPoints is for "Room 101 Rovers 31", which in a list of points is not a result of 101 to 31.
func (r *lineReader) preferPoints(readings []reading) {
	if !r.hasPoints {
		return
	}
	for i, reading := range readings {
		if reading.shape == byNumbers && reading.Goals != nil && reading.Goals[0] > 9 && readings[len(readings)-1].Kind == Standing {
			readings[i].fallback = true
		}
	}
}

// checkHeading is for a line whose readings have no known name. It is passed over as
// a heading unless it has a score, or is such as "Jan 18" or "Ants 2000" among points.
func (r *lineReader) checkHeading(index int, points reading) error {
	e := r.Entries[index]
	isPoints := func(i int) bool {
		return i >= 0 && i < len(r.Entries) && r.Entries[i].Kind == Standing && r.Entries[i].Row.Played == nil
	}
	if tokens, _ := lex(e.Text, r.buffer); looksBroken(tokens) {
		return refuseBroken(e)
	}
	if points.Kind != Standing {
		return nil
	}
	isMonth := classify(points.Home).is(month)
	if isMonth && (isPoints(index-1) || isPoints(index+1)) || *points.Row.Points > 1000 && isPoints(index-1) {
		return e.Where.Refuse(`%s could be a date or a team's points. Write "%s" %d for points, or start a heading with #.`,
			words.Quote(e.Text), words.Shorten(points.Home, 40), *points.Row.Points)
	}
	return nil
}

// checkNumberedNames refuses a table whose every name has kept a number, as "Ants 14 31" would: that is a column.
// "Team 1" and "Team 2" differ in nothing else, and so are names.
func (r *lineReader) checkNumberedNames() error {
	stems := map[string]bool{}
	var first Entry
	for _, e := range r.Entries {
		if e.Kind != Standing {
			continue
		}
		stem := strings.TrimRightFunc(e.Home, isDigit)
		number := e.Home[len(stem):]
		if number == "" || len(number) > 1 && number[0] == '0' || !strings.HasSuffix(stem, " ") || stems[stem] || r.known.sure[names.Key(e.Home)] > 0 {
			return nil
		}
		if len(stems) == 0 {
			first = e
		}
		stems[stem] = true
	}
	if len(stems) < 2 {
		return nil
	}
	return first.Where.Refuse("%s has a number that may be a column or the end of a name, as have the other rows. "+
		"Put a header such as Team P Pts over them, or the names in quotation marks.", words.Quote(first.Text))
}
