package paste

import (
	"cmp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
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
func sections(readings []reading, others []entry.Entry, k line.Known) (entries []entry.Entry, titles []title) {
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
		for _, e := range slices.Concat(r.recordRows(k), r.Entries()) {
			if r.KnockOut && e.Counts() {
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
		if r.source.header != nil && r.source.header.Caption != "" {
			captions[r.source.header.Caption] = true
		}
	}
	return len(captions) > 1
}

// recordRows makes rows of the records beside a match to come, unless the text has a table.
func (r *reading) recordRows(k line.Known) (rows []entry.Entry) {
	if slices.Contains(r.Records[:], nil) || !r.Counts() || k.HasTable {
		return nil
	}
	for side, name := range r.Teams() {
		rows = append(rows, entry.Entry{Kind: entry.Record, Where: r.Where, Text: r.Text, Home: name, Row: r.Records[side]})
	}
	return rows
}

// take follows a line that may be a heading, or have one in front.
func (s *section) take(r *reading, k line.Known, captioned bool) {
	l := r.source
	isFirst := r.IsRow() && strings.Trim(l.Rank, ".) \t") == "1"
	isInNoTable := !s.underTable && s.title.ofTable == ""
	if s.underTable && r.isKey(k) {
		r.Entry, r.Skipped = entry.Entry{Kind: entry.Heading, Where: r.Where, Text: r.Text}, nil
	}
	switch {
	case l.header != nil && captioned && l.header.Caption != "":
		s.group, s.progress = l.header.Caption, partNamed
		s.title.startTable()
	case l.header != nil, isFirst && (s.title.hasRanks || isInNoTable):
		s.title.startTable()
	case line.IsRemark(l.Line, k):
		s.followRemark(l.Text)
	case r.Label != nil:
		s.follow(r.Label)
	case r.isHeading() && len(l.Tokens) == 1 && l.Tokens[0].InBrackets():
		s.follow(token.Lex(l.Tokens[0].Text))
	case r.isHeading():
		s.follow(l.Tokens)
	}
	if r.IsRow() {
		s.title.hasRanks = l.Rank != "" && !isFirst
	}
}

// isKey reports whether a line under a table explains it, though it looks like more: "1-2: Promotion", "Q - Qualified".
func (r *reading) isKey(k line.Known) bool {
	tokens := r.source.Tokens
	isJoinedByDash := r.source.HasKind(token.Dash) && !r.source.Has(token.IsOfMatch)
	if r.Counts() && !r.Played && isJoinedByDash {
		isSymbol := len(r.Home) <= 2 && !k.Lists(r.Home)
		return !k.IsInTable(r.Away) && (isSymbol || !k.IsInTable(r.Home))
	}
	// Among bare points, words and then a number are one more team's.
	mayBePoints := !k.HasTable && token.At(tokens, 0).Kind != token.Score
	if r.Kind != entry.Unread || !r.IsUnmatched || mayBePoints {
		return false
	}
	for i, t := range tokens {
		isExplained := i+1 < len(tokens) && (i == 0 || tokens[i+1].Kind == token.Colon)
		isPlaces := t.Kind == token.Score && t.Values[0] < t.Values[1] && isExplained
		if token.IsOfMatch(t) && !isPlaces {
			return false
		}
	}
	return true
}

// followRemark follows the titles of Football.TXT and Markdown. "# Group A" is no mere remark either.
func (s *section) followRemark(text string) {
	marks, text, _ := strings.Cut(text, " ")
	tokens := token.Lex(strings.Trim(text, "= "))
	isPlain := marks == "#" || marks == "//"
	namesStage := token.LabelLength(tokens) == len(tokens) || len(tokens) <= 2 && token.IsKnockOut(tokens)
	if !isPlain || namesStage {
		s.follow(tokens)
	}
}

func (s *section) part() string { return entry.PartName(s.season, s.group) }

// maxHeadingTokens is the most that a heading has. A longer line is prose, and says nothing of the lines below.
const maxHeadingTokens = 10

// follow takes in a heading, or the label beside a match.
func (s *section) follow(tokens []token.Token) {
	isOfSentence := func(t token.Token) bool { return t.IsOfSentence() && t.Text != "after" }
	if len(tokens) == 0 || len(tokens) > maxHeadingTokens || slices.ContainsFunc(tokens, isOfSentence) {
		return
	}
	h, before := readHeading(tokens), s.part()
	s.stage = s.stageAfter(h)
	isKey := s.underTable && slices.ContainsFunc(tokens[:len(tokens)-1], func(t token.Token) bool { return t.Kind == token.Colon })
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

func (s *section) stageAfter(h heading) stage {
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

// A heading is what the reader knows of a heading's words.
type heading struct {
	season, group                                string
	isRound, isDate, isRegular, isList, saysWhen bool
	isKnockOut, isOnlyKnockOut                   bool
}

// mayBeTitle is false for a heading that says which part, round or day it is.
func (h heading) mayBeTitle() bool {
	saysWhich := h.isRound || h.isDate || h.isKnockOut
	return h.group == "" && h.season == "" && !saysWhich
}

// isYears is true of "2030/31".
func isYears(t token.Token) bool {
	isShort := len(t.Text) <= len("2030–2031") && strings.Count(t.Text, "-") < 2
	return t.Kind == token.Date && t.Int() > 1900 && isShort
}

func readHeading(tokens []token.Token) (h heading) {
	for i, t := range tokens {
		switch rest := tokens[i:]; {
		case len(rest) > 1 && token.IsGroup(t, rest[1]):
			h.group = t.Text + " " + rest[1].Text
		case len(rest) > 1 && t.Is(token.SeasonWord) && rest[1].Kind == token.Number:
			h.season = t.Text + " " + rest[1].Text
		case token.LabelLength(rest) > 0:
			h.isRound = true
		case h.season == "" && (t.IsYear() || isYears(t)):
			h.season = t.Text
		}
		if t.Is(token.Month|token.Weekday) || t.Kind == token.Date && h.season == "" {
			h.isDate = true
		}
	}
	p := token.Phrase{Tokens: tokens}
	h.isList, h.saysWhen = p.HasClass(token.ListWord|token.LeftWord), p.HasClass(token.WhenWord|token.TeamsWord)
	h.isKnockOut, h.isOnlyKnockOut = token.IsKnockOut(tokens), token.SaysOnlyKnockOut(tokens)
	if h.isDate || h.isRound {
		h.season = ""
	}
	h.isRegular = p.HasClass(token.RegularWord) || h.group != "" || h.season != ""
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
