package paste

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
)

// A section is what the headings so far say of the lines below them.
type section struct {
	season, group string
	title         title
	stage         stage
	progress      progress
	// underTable is set from a table's row to the next match. What fits no shape there is the table's key.
	underTable bool
}

// A stage says whether matches count, and which headings end a knock-out.
type stage uint8

const (
	inLeague        stage = iota
	knockOutOpened        // under a knock-out heading, with no match yet. A round that comes now is one of its own.
	knockOutMatches       // past its first match. Any round, or a heading such as "Fixtures", ends it.
	knockOutRounds        // it has rounds of its own, so only a group, a season or "Regular" ends it
)

// progress says how far the lines are from the heading that named their part.
type progress uint8

const (
	partNamed     progress = iota // no entry has followed it yet
	partFilled                    // it has entries of its own
	partInherited                 // and another heading has followed those
)

// sections gives each entry its part, and leaves out the knock-out rounds. others are entries of lines that were read elsewhere.
func sections(readings []pasteReading, others []entry.Entry, k Known) (entries []entry.Entry, titles []title) {
	var s section
	entries = make([]entry.Entry, 0, len(readings)+len(others))
	add := func(e entry.Entry) { entries, titles = append(entries, s.place(e)), append(titles, s.title) }
	captioned := hasCaptions(readings)
	for i := range readings {
		r := &readings[i]
		for len(others) > 0 && others[0].Where < r.Where {
			add(others[0])
			others = others[1:]
		}
		s.take(r, k, captioned)
		if r.source.header != nil {
			continue
		}
		for _, e := range slices.Concat(r.recordRows(k), r.entries()) {
			if r.knockOut && e.Counts() {
				e.LeftOut = entry.KnockOut
			}
			add(e)
		}
	}
	for _, e := range others {
		add(e)
	}
	return entries, titles
}

// hasCaptions reports whether the headers' first cells differ, which makes them the names of divisions.
func hasCaptions(readings []pasteReading) bool {
	captions := map[string]bool{}
	for _, r := range readings {
		if r.source.header != nil && r.source.header.caption != "" {
			captions[r.source.header.caption] = true
		}
	}
	return len(captions) > 1
}

// recordRows makes rows of the records beside a match to come, unless the text has a table.
func (r *pasteReading) recordRows(k Known) (rows []entry.Entry) {
	if slices.Contains(r.records[:], nil) || !r.Counts() || k.hasTable {
		return nil
	}
	for side, name := range r.Teams() {
		rows = append(rows, entry.Entry{Kind: entry.Record, Where: r.Where, Text: r.Text, Home: name, Row: r.records[side]})
	}
	return rows
}

// take follows a line that may be a heading, or have one in front.
func (s *section) take(r *pasteReading, k Known, captioned bool) {
	l := r.source
	isFirst := r.IsRow() && strings.Trim(l.rank, ".) \t") == "1"
	isInNoTable := !s.underTable && s.title.ofTable == ""
	if s.underTable && r.isKey(k) {
		r.Entry, r.skipped = entry.Entry{Kind: entry.Heading, Where: r.Where, Text: r.Text}, nil
	}
	switch {
	case l.header != nil && captioned && l.header.caption != "":
		s.group, s.progress = l.header.caption, partNamed
		s.title.startTable()
	case l.header != nil, isFirst && (s.title.hasRanks || isInNoTable):
		s.title.startTable()
	case isRemark(l.line, k):
		s.followRemark(l.Text)
	case r.label != nil:
		s.follow(r.label)
	case r.isHeading() && len(l.tokens) == 1 && l.tokens[0].inBrackets():
		s.follow(lex(l.tokens[0].text))
	case r.isHeading():
		s.follow(l.tokens)
	}
	if r.IsRow() {
		s.title.hasRanks = l.rank != "" && !isFirst
	}
}

// isKey reports whether a line under a table explains it, though it looks like more: "1-2: Promotion", "Q - Qualified".
func (r *pasteReading) isKey(k Known) bool {
	tokens := r.source.tokens
	isJoinedByDash := r.source.hasKind(dash) && !r.source.has(isOfMatch)
	if r.Counts() && !r.Played && isJoinedByDash {
		isSymbol := len(r.Home) <= 2 && !k.lists(r.Home)
		return !k.isInTable(r.Away) && (isSymbol || !k.isInTable(r.Home))
	}
	if r.Kind != entry.Unread || !r.isUnmatched {
		return false
	}
	for i, t := range tokens {
		isExplained := i+1 < len(tokens) && (i == 0 || tokens[i+1].kind == colon)
		isPlaces := t.kind == score && t.values[0] < t.values[1] && isExplained
		if isOfMatch(t) && !isPlaces {
			return false
		}
	}
	return true
}

// followRemark follows the titles of Football.TXT and Markdown. "# Group A" is no mere remark either.
func (s *section) followRemark(text string) {
	marks, text, _ := strings.Cut(text, " ")
	tokens := lex(strings.Trim(text, "= "))
	isPlain := marks == "#" || marks == "//"
	namesStage := labelLength(tokens) == len(tokens) || len(tokens) <= 2 && isKnockOut(tokens)
	if !isPlain || namesStage {
		s.follow(tokens)
	}
}

func (s *section) part() string { return entry.PartName(s.season, s.group) }

// mostHeadingTokens is the most that a heading has. A longer line is prose, and says nothing of the lines below.
const mostHeadingTokens = 10

// follow takes in a heading, or the label beside a match.
func (s *section) follow(tokens []token) {
	isOfSentence := func(t token) bool { return t.isOfSentence() && t.text != "after" }
	if len(tokens) == 0 || len(tokens) > mostHeadingTokens || slices.ContainsFunc(tokens, isOfSentence) {
		return
	}
	h, before := readHeading(tokens), s.part()
	s.stage = s.stageAfter(h)
	isKey := s.underTable && slices.ContainsFunc(tokens[:len(tokens)-1], func(t token) bool { return t.kind == colon })
	if !isKey {
		s.season, s.group = cmp.Or(h.season, s.season), cmp.Or(h.group, s.group)
	}
	if !isKey && h.mayBeTitle() {
		s.title.follow(tokens, h.isList || h.saysWhen)
	}
	switch {
	case s.part() != before:
		s.progress = partNamed
	case s.progress == partFilled && s.group != "":
		s.progress = partInherited
	}
}

func (s *section) stageAfter(h headingSays) stage {
	opensKnockOut := h.isKnockOut && (!s.underTable || h.isOnlyKnockOut)
	switch {
	case s.stage == knockOutRounds && (opensKnockOut || !h.isRegular):
		return knockOutRounds
	case opensKnockOut:
		return knockOutOpened
	case s.stage == knockOutOpened && h.isRound:
		return knockOutRounds
	case h.isRegular, h.isRound, h.isList && (s.stage == knockOutMatches || s.underTable):
		return inLeague
	}
	return s.stage
}

// A headingSays is what the reader knows of a heading's words.
type headingSays struct {
	season, group                                string
	isRound, isDate, isRegular, isList, saysWhen bool
	isKnockOut, isOnlyKnockOut                   bool
}

// mayBeTitle is false for a heading that says which part, round or day it is.
func (h headingSays) mayBeTitle() bool {
	saysWhich := h.isRound || h.isDate || h.isKnockOut
	return h.group == "" && h.season == "" && !saysWhich
}

// isYears is true of "2030/31".
func isYears(t token) bool {
	isShort := len(t.text) <= len("2030–2031") && strings.Count(t.text, "-") < 2
	return t.kind == date && t.int() > 1900 && isShort
}

func readHeading(tokens []token) (h headingSays) {
	for i, t := range tokens {
		switch rest := tokens[i:]; {
		case len(rest) > 1 && isGroup(t, rest[1]):
			h.group = t.text + " " + rest[1].text
		case len(rest) > 1 && t.is(seasonWord) && rest[1].kind == number:
			h.season = t.text + " " + rest[1].text
		case labelLength(rest) > 0:
			h.isRound = true
		case h.season == "" && (t.isYear() || isYears(t)):
			h.season = t.text
		}
		if t.is(month|weekday) || t.kind == date && h.season == "" {
			h.isDate = true
		}
	}
	p := phrase{tokens: tokens}
	h.isList, h.saysWhen = p.hasClass(listWord|leftWord), p.hasClass(whenWord|teamsWord)
	h.isKnockOut, h.isOnlyKnockOut = isKnockOut(tokens), saysOnlyKnockOut(tokens)
	if h.isDate || h.isRound {
		h.season = ""
	}
	h.isRegular = p.hasClass(regularWord) || h.group != "" || h.season != ""
	return h
}

// place puts an entry under the headings so far.
func (s *section) place(e entry.Entry) entry.Entry {
	if e.Part == "" {
		e.Part, e.Inherited = s.part(), s.progress == partInherited
	}
	switch {
	case s.stage == inLeague:
	case e.Counts(), e.Kind == entry.Unread && e.Away != "":
		e.Kind, e.LeftOut = entry.Match, entry.KnockOut
	}
	if s.stage == knockOutOpened && e.Kind == entry.Match {
		s.stage = knockOutMatches
	}
	if s.progress == partNamed && !e.IsSkipped() {
		s.progress = partFilled
	}
	s.underTable = e.IsRow() || s.underTable && e.Kind != entry.Match
	return e
}
