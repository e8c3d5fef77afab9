package paste

import (
	"strings"

	"referee/bot/leagues/entry"
)

// These show lines that work.
const (
	Shapes    = "Write a line as Ants 2-1 Bees, Ants v Bees or Ants 31."
	ShortForm = "The shortest form is a line for each team, with its points and whom it has left to play: Ants 80: Bees, Cats"
	// fewerNumbers is why points under a header of several columns are not read.
	fewerNumbers = "has fewer numbers than the table's header has columns."
)

// A Header is that of a league table, and reads the rows below it.
type Header interface {
	Row(l line, p phrase, k Known) reading
	Width() int
}

// readLine takes a statement as the first shape that it fits, with the known names matched first. under is nil unless a table's header stands above it.
func readLine(l line, k Known, under Header) Statement {
	s := readStatement(l, k, under)
	if r, isWhole := s.(*reading); isWhole {
		r.Where, r.Text = l.Where, l.Text
		if r.Cause != "" && !r.IsUnread() {
			r.refuse()
		}
	}
	return s
}

func readStatement(l line, k Known, under Header) Statement {
	named := k.pinned(l.phrase)
	switch {
	case len(l.tokens) == 0, isRemark(l, k):
		return readingOf(entry.Remark, "")
	case len(l.tokens) > mostTokens:
		return readingOf(entry.Unread, "is too long. "+Shapes)
	case len(l.tokens) > 1 && l.tokens[0].is(teamsWord|outsidersWord) && l.tokens[1].kind == colon:
		return list(l.phrase)
	case len(l.tokens) == roundOrDateLength(l.tokens) && !named.has(func(t token) bool { return t.known && t.start == 0 }):
		return &reading{Entry: entry.Entry{Kind: entry.Remark}, label: l.tokens}
	}
	s := shape(l, named, k, under)
	// A team called Drew or May must not take that word from every other line.
	if known, areAll := knownTeams(s, k); named.has(isKnownWord) && (s == nil || !areAll) {
		plain := shape(l, l.phrase, k, under)
		if knownInPlain, _ := knownTeams(plain, k); s == nil || knownInPlain > known {
			s = plain
		}
	}
	if s == nil {
		return heading(l, named, k)
	}
	return s
}

func readingOf(kind entry.Kind, cause string) *reading {
	return &reading{Entry: entry.Entry{Kind: kind, Cause: cause}}
}

// isKnownWord reports whether a known name has a word with another meaning.
func isKnownWord(t token) bool {
	return t.known && !strings.Contains(t.text, " ") && classify(t.text).class != 0
}

// knownTeams counts the statement's teams that other lines have too.
func knownTeams(s Statement, k Known) (n int, areAll bool) {
	r, isWhole := s.(*reading)
	if !isWhole {
		return 0, true
	}
	for _, name := range r.Teams() {
		if k.has(name) {
			n++
		}
	}
	return n, n == len(r.Teams())
}

// shape returns nil if none fits.
func shape(l line, p phrase, k Known, under Header) Statement {
	if under != nil {
		if r := under.Row(l, p, k); r.found() {
			return &r
		}
	}
	for _, read := range []func(phrase, Known) Statement{rowInWords, runIn, markedOpponents} {
		if s := read(p, k); s != nil {
			return s
		}
	}
	r := match(p, k)
	if r.found() && !mayBePoints(&r, k) {
		return &r
	}
	row := readPoints(p)
	switch {
	case !row.found() && !r.found() && l.unnumbered != "":
		return match(k.pinned(newPhrase(l.unnumbered)), k).orNil()
	case !row.found():
		return r.orNil()
	case row.IsRow() && under != nil && under.Width() > 1:
		row.Cause = fewerNumbers
	}
	return &row
}

// mayBePoints is true of "Room 101 Rovers 31" among points, which is no result of 101 to 31.
func mayBePoints(r *reading, k Known) bool {
	if !r.byNumbers || !k.hasPoints {
		return false
	}
	known, _ := knownTeams(r, k)
	return known == 0 && r.Goals != nil && r.Goals[0] > 9
}

// isRemark reports whether a line is marked as a remark or a title, and the mark is no part of a name.
func isRemark(l line, k Known) bool {
	marks, _, _ := strings.Cut(l.Text, " ")
	isMarked := strings.Trim(marks, "=") == "" || strings.Trim(marks, "#") == "" || marks == "//"
	return isMarked && !k.opensWithListed(l.Text)
}

// list reads "Teams: Ants, Bees". With no name after the colon, the names follow, one a line.
func list(p phrase) Statement {
	r, label := readingOf(entry.Team, ""), teamsLabel
	if p.tokens[0].is(outsidersWord) {
		r.Kind, label = entry.Outsider, outsidersLabel
	}
	for _, item := range p.from(2).split(separatesItems) {
		name := item.text()
		if isOneName(item.tokens) {
			name = item.tokens[0].text
		}
		if !entry.IsVisible(name) {
			return readingOf(entry.Garbled, "has a name with nothing to see in it.")
		}
		r.list = append(r.list, Name{entry.Tidy(name), isOneName(item.tokens)})
	}
	if r.list == nil {
		return &fragment{Kind: label}
	}
	return r
}
