// Package line takes one line of tokens, with the names that are [Known], and gives back what it says: a [Reading], or a
// [Fragment] for its neighbours to complete. It reads a cell's score in the same way. It sees no other line.
//
// Whatever else stands beside a match passes the one test in leftovers.go.
//
//	line      = statement { ";" statement } [ "# " remark ]
//	statement = list | row [ ":" opponents ] | label [ ":" opponents ] | opponents | match | heading
//	list      = ( "Teams:" | "Outsiders:" ) name { "," name }
//	row       = name ( record | number | signed | number number number { number } [ form ] | figures )
//	match     = name ( score | no-score | time ) name      Ants 2-1 Bees, Ants P-P Bees
//	          | name separator name [ "drew" ] [ score ]   Ants v Bees 2-1, Ants and Bees drew
//	          | name number [ separator ] name number      Ants 2 Bees 1
//	separator = "v" | "-" | "@" | "at" | "beat" | "drew with" | "lost to" | "and"
package line

import (
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// These show lines that work.
const (
	Shapes    = "Write a line as Ants 2-1 Bees, Ants v Bees or Ants 31."
	ShortForm = "The shortest form is a line for each team, with its points and whom it has left to play: Ants 80: Bees, Cats"
	// FewerNumbers is why points under a header of several columns are not read.
	FewerNumbers = "has fewer numbers than the table's header has columns."
)

// A Header is that of a league table, and reads the rows below it.
type Header interface {
	Row(l token.Line, p token.Phrase, k Known) Reading
	Width() int
}

// Read takes a statement as the first shape that it fits, with the known names matched first. under is nil unless a table's header stands above it.
func Read(l token.Line, k Known, under Header) Statement {
	s := readStatement(l, k, under)
	if r, isWhole := s.(*Reading); isWhole {
		r.Where, r.Text = l.Where, l.Text
		if r.Cause != "" && !r.IsUnread() {
			r.refuse()
		}
	}
	return s
}

func readStatement(l token.Line, k Known, under Header) Statement {
	named := k.WithNames(l.Phrase)
	switch {
	case len(l.Tokens) == 0, IsRemark(l, k):
		return readingOf(entry.Remark, "")
	case len(l.Tokens) > token.MaxTokens:
		return readingOf(entry.Unread, "is too long. "+Shapes)
	case len(l.Tokens) > 1 && l.Tokens[0].Is(token.TeamsWord|token.OutsidersWord) && l.Tokens[1].Kind == token.Colon:
		return list(l.Phrase)
	case len(l.Tokens) == token.RoundOrDateLength(l.Tokens) && !named.Has(func(t token.Token) bool { return t.Known && t.Start == 0 }):
		return &Reading{Entry: entry.Entry{Kind: entry.Remark}, Label: l.Tokens}
	}
	s := shape(l, named, k, under)
	// A team called Drew or May must not take that word from every other line.
	if known, areAll := knownTeams(s, k); named.Has(isKnownWord) && (s == nil || !areAll) {
		plain := shape(l, l.Phrase, k, under)
		if knownInPlain, _ := knownTeams(plain, k); s == nil || knownInPlain > known {
			s = plain
		}
	}
	if s == nil {
		return heading(l, named, k)
	}
	return s
}

func readingOf(kind entry.Kind, cause string) *Reading {
	return &Reading{Entry: entry.Entry{Kind: kind, Cause: cause}}
}

// isKnownWord reports whether a known name has a word with another meaning.
func isKnownWord(t token.Token) bool {
	return t.Known && !strings.Contains(t.Text, " ") && token.Classify(t.Text).Class != 0
}

// knownTeams counts the statement's teams that other lines have too.
func knownTeams(s Statement, k Known) (n int, areAll bool) {
	r, isWhole := s.(*Reading)
	if !isWhole {
		return 0, true
	}
	for _, name := range r.Teams() {
		if k.Has(name) {
			n++
		}
	}
	return n, n == len(r.Teams())
}

// shape returns nil if none fits.
func shape(l token.Line, p token.Phrase, k Known, under Header) Statement {
	if under != nil {
		if r := under.Row(l, p, k); r.Found() {
			return r.orNil()
		}
	}
	for _, read := range []func(token.Phrase, Known) Statement{rowInWords, runIn, markedOpponents} {
		if s := read(p, k); s != nil {
			return s
		}
	}
	r := Match(p, k)
	if r.Found() && !mayBePoints(&r, k) {
		return r.orNil()
	}
	row := readPoints(p)
	switch {
	case !row.Found() && !r.Found() && l.Unnumbered != "":
		return Match(k.WithNames(token.NewPhrase(l.Unnumbered)), k).orNil()
	case !row.Found():
		return r.orNil()
	case row.IsRow() && under != nil && under.Width() > 1:
		row.Cause = FewerNumbers
	}
	return row.orNil()
}

// mayBePoints is true of "Room 101 Rovers 31" among points, which is no result of 101 to 31.
func mayBePoints(r *Reading, k Known) bool {
	if !r.ByNumbers || !k.hasPoints {
		return false
	}
	known, _ := knownTeams(r, k)
	return known == 0 && r.Goals != nil && r.Goals[0] > 9
}

// IsRemark reports whether a line is marked as a remark or a title, and the mark is no part of a name.
func IsRemark(l token.Line, k Known) bool {
	marks, _, _ := strings.Cut(l.Text, " ")
	isMarked := strings.Trim(marks, "=") == "" || strings.Trim(marks, "#") == "" || marks == "//"
	return isMarked && !k.opensWithListed(l.Text)
}

// list reads "Teams: Ants, Bees". With no name after the colon, the names follow, one a line.
func list(p token.Phrase) Statement {
	r, label := readingOf(entry.Team, ""), TeamsLabel
	if p.Tokens[0].Is(token.OutsidersWord) {
		r.Kind, label = entry.Outsider, OutsidersLabel
	}
	for _, item := range p.From(2).Split(token.SeparatesItems) {
		name := item.String()
		if token.IsOneName(item.Tokens) {
			name = item.Tokens[0].Text
		}
		if !entry.IsVisible(name) {
			return readingOf(entry.Garbled, "has a name with nothing to see in it.")
		}
		r.List = append(r.List, Name{entry.Tidy(name), token.IsOneName(item.Tokens)})
	}
	if r.List == nil {
		return &Fragment{Kind: label}
	}
	return r
}
