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
	// inherited is set once another heading has followed the group's own entries.
	inherited, filled bool
	// underTable is set from a table's row to the next match. What fits no shape there is the table's key.
	underTable bool

	knockOut bool
	// hasRounds means that the knock-out heading stands over rounds of its own, which then do not end it.
	hasRounds, hasMatches bool
}

// sections gives each entry its part, and leaves out the knock-out rounds. others are entries of lines that were read elsewhere.
func sections(readings []reading, others []entry.Entry, k Known) (entries []entry.Entry, titles []title) {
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
		if r.line.isHeader {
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
func hasCaptions(readings []reading) bool {
	captions := map[string]bool{}
	for _, r := range readings {
		if r.line.isHeader && r.line.table.caption != "" {
			captions[r.line.table.caption] = true
		}
	}
	return len(captions) > 1
}

// recordRows makes rows of the records beside a match to come, unless the text has a table.
func (r *reading) recordRows(k Known) (rows []entry.Entry) {
	if r.records[0] == nil || r.records[1] == nil || !r.Counts() || k.hasTable {
		return nil
	}
	for side, name := range r.Teams() {
		rows = append(rows, entry.Entry{Kind: entry.Record, Where: r.Where, Text: r.Text, Home: name, Row: r.records[side]})
	}
	return rows
}

// take follows a line that may be a heading, or have one in front.
func (s *section) take(r *reading, k Known, captioned bool) {
	l := r.line
	isFirst := r.IsRow() && strings.Trim(l.rank, ".) \t") == "1"
	if s.underTable && r.isKey(k) {
		r.Entry, r.skipped = entry.Entry{Kind: entry.Heading, Where: r.Where, Text: r.Text}, nil
	}
	switch {
	case l.isHeader && captioned && l.table.caption != "":
		s.group, s.inherited, s.filled = l.table.caption, false, false
		s.title.startTable()
	case l.isHeader, isFirst && (s.title.hasRanks || !s.underTable && s.title.ofTable == ""):
		s.title.startTable()
	case isRemark(*l, k):
		s.followRemark(l.Text)
	case r.label != nil:
		s.follow(r.label)
	case r.Kind == entry.Heading && r.opponents == nil && len(l.tokens) == 1 && l.tokens[0].inBrackets():
		s.follow(lex(l.tokens[0].text))
	case r.Kind == entry.Heading && r.opponents == nil:
		s.follow(l.tokens)
	}
	if r.IsRow() {
		s.title.hasRanks = l.rank != "" && !isFirst
	}
}

// isKey reports whether a line under a table explains it, though it looks like more: "1-2: Promotion", "Q - Qualified".
func (r *reading) isKey(k Known) bool {
	tokens := r.line.tokens
	if r.Counts() && !r.Played && r.line.has(func(t token) bool { return t.kind == dash }) && !r.line.has(isOfMatch) {
		isSymbol := len(r.Home) <= 2 && !k.isListed[keyOf(r.Home)]
		return !k.isInTable(r.Away) && (isSymbol || !k.isInTable(r.Home))
	}
	if r.Kind != entry.Unread || r.fragment != shapeless {
		return false
	}
	for i, t := range tokens {
		isPlaces := t.kind == score && t.values[0] < t.values[1] && i+1 < len(tokens) && (i == 0 || tokens[i+1].kind == colon)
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
	if len(tokens) > 0 && (!isPlain || labelLength(tokens) == len(tokens) || len(tokens) <= 2 && isKnockOut(tokens)) {
		s.follow(tokens)
	}
}

func (s *section) part() string { return entry.PartName(s.season, s.group) }

// mostHeadingTokens is the most that a heading has. A longer line is prose, and says nothing of the lines below.
const mostHeadingTokens = 10

// follow takes in a heading, or the label beside a match.
func (s *section) follow(tokens []token) {
	isOfSentence := func(t token) bool { return t.is(sentenceWord) && t.isSmall() && t.text != "after" }
	if len(tokens) > mostHeadingTokens || slices.ContainsFunc(tokens, isOfSentence) {
		return
	}
	h, before := readHeading(tokens), s.part()
	isKey := s.underTable && slices.ContainsFunc(tokens, func(t token) bool { return t.kind == colon && t != tokens[len(tokens)-1] })
	if !isKey {
		s.season, s.group = cmp.Or(h.season, s.season), cmp.Or(h.group, s.group)
	}
	switch {
	case isKnockOut(tokens) && (!s.underTable || saysOnlyKnockOut(tokens)):
		s.knockOut, s.hasMatches = true, false
	case h.isRound && s.knockOut && !s.hasMatches:
		s.hasRounds = true
	case h.isRegular, h.isRound && !s.hasRounds, h.isList && (s.hasMatches || s.underTable) && !s.hasRounds:
		s.knockOut, s.hasRounds = false, false
	}
	if !isKey && h.group == "" && h.season == "" && !h.isRound && !h.isDate && !isKnockOut(tokens) {
		s.title.follow(tokens, h.isList || h.saysWhen)
	}
	s.inherited = s.part() == before && (s.inherited || s.filled) && s.group != ""
	s.filled = s.filled && s.part() == before
}

func saysOnlyKnockOut(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool {
		spelling := plainSpelling(t.text)
		isOfPair := slices.ContainsFunc(knockOutPairs, func(pair [2]string) bool { return slices.Contains(pair[:], spelling) })
		return !isOfPair && !t.is(knockOutWord|finalWord|roundWord|listWord) && spelling != "stage" && t.text != ":"
	})
}

// A headingSays is what the reader knows of a heading's words.
type headingSays struct {
	season, group                                string
	isRound, isDate, isRegular, isList, saysWhen bool
}

func readHeading(tokens []token) (h headingSays) {
	for i, t := range tokens {
		isYears := t.kind == date && t.int() > 1900 && len(t.text) <= len("2030–2031") && strings.Count(t.text, "-") < 2
		switch rest := tokens[i:]; {
		case len(rest) > 1 && isGroup(t, rest[1]):
			h.group = t.text + " " + rest[1].text
		case len(rest) > 1 && t.is(seasonWord) && rest[1].kind == number:
			h.season = t.text + " " + rest[1].text
		case labelLength(rest) > 0:
			h.isRound = true
		case h.season == "" && (t.isYear() || isYears):
			h.season = t.text
		}
		h.isDate = h.isDate || t.is(month|weekday) || t.kind == date && h.season == ""
		h.isRegular = h.isRegular || t.is(regularWord)
		h.isList = h.isList || t.is(listWord|leftWord)
		h.saysWhen = h.saysWhen || t.is(whenWord|teamsWord)
	}
	if h.isDate || h.isRound {
		h.season = ""
	}
	h.isRegular = h.isRegular || h.group != "" || h.season != ""
	return h
}

// place puts an entry under the headings so far.
func (s *section) place(e entry.Entry) entry.Entry {
	if e.Part == "" {
		e.Part, e.Inherited = s.part(), s.inherited
	}
	switch {
	case s.knockOut && e.Counts():
		e.LeftOut = entry.KnockOut
	case s.knockOut && e.Kind == entry.Unread && e.Away != "":
		e.Kind, e.LeftOut = entry.Match, entry.KnockOut
	}
	s.hasMatches = s.hasMatches || e.Kind == entry.Match
	s.filled = s.filled || !e.IsSkipped()
	s.underTable = e.IsRow() || s.underTable && e.Kind != entry.Match
	return e
}
