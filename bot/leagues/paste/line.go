package paste

import (
	"strings"

	"referee/bot/leagues/entry"
)

// A reading is what one statement says. The zero one is a statement that fits no shape.
type reading struct {
	entry.Entry
	line *line
	// skipped are the words that were passed over, and label is a round or a group among them.
	skipped []string
	label   []token
	// knockOut is set by a word on the line itself, and byNumbers for a score whose numbers stand apart, and so may belong to the names.
	knockOut, byNumbers bool
	// records are the won-lost records beside a match to come, for Home and Away.
	records [2]*entry.Row
	// list has the names after "Teams:" or "Outsiders:".
	list []listed

	// fragment, figures and opponents are for [gather].
	fragment  fragment
	figures   *entry.Row
	opponents []opponent
}

type listed struct {
	name   string
	quoted bool
}

func (r reading) found() bool { return r.Kind != entry.Heading || r.fragment != whole }

func (r *reading) unread(cause string) { r.Kind, r.Cause, r.opponents = entry.Unread, cause, nil }

// entries are all that the reading says, with what was passed over first.
func (r *reading) entries() (all []entry.Entry) {
	for _, text := range r.skipped {
		all = append(all, entry.Entry{Kind: entry.Remark, Where: r.Where, Text: text})
	}
	for _, l := range r.list {
		all = append(all, entry.Entry{Kind: r.Kind, Where: r.Where, Text: r.Text, Home: l.name, Quoted: [2]bool{l.quoted}})
	}
	isOnlyRunIn := r.opponents != nil && !r.IsRow()
	if r.list == nil && !isOnlyRunIn {
		all = append(all, r.Entry)
	}
	for _, o := range r.opponents {
		all = append(all, o.match(r))
	}
	return all
}

// readLine takes a statement as the first shape that it fits, with the known names matched first.
func readLine(l line, k Known) (r reading) {
	switch pinned := k.pinned(l.phrase); {
	case l.isHeader, len(l.tokens) == 0, isRemark(l, k):
		r.Kind = entry.Remark
	case len(l.tokens) > mostTokens:
		r.unread("is too long. " + Shapes)
	case len(l.tokens) > 1 && l.tokens[0].is(teamsWord|outsidersWord) && l.tokens[1].kind == colon:
		r = list(l.phrase)
	case isRoundOrDate(l.tokens) && !pinned.has(func(t token) bool { return t.known && t.start == 0 }):
		r.Kind, r.label = entry.Remark, l.tokens
	default:
		r = shape(l, pinned, k)
		// A team called Drew or May must not take that word from every other line.
		if pinned.has(isKnownWord) && knownTeams(r, k) < len(r.Teams()) || !r.found() && pinned.has(isKnownWord) {
			if plain := shape(l, l.phrase, k); plain.found() && (!r.found() || knownTeams(plain, k) > knownTeams(r, k)) {
				r = plain
			}
		}
		if !r.found() {
			r = heading(l, pinned, k)
		}
	}
	r.line, r.Where, r.Text = &l, l.Where, l.Text
	if r.Cause != "" && !r.IsUnread() {
		r.refuse()
	}
	if r.IsUnread() && r.fragment != shapeless { // or a neighbour would take it, and its fault with it
		r.fragment, r.figures = whole, nil
	}
	return r
}

// refuse marks a reading that has a cause. A table's row is never left out.
func (r *reading) refuse() {
	isRow := r.Kind == entry.Standing || r.Kind == entry.Record
	r.unread(r.Cause)
	r.skipped = nil
	if isRow {
		r.Kind = entry.Garbled
	}
}

// isKnownWord reports whether a known name has a word with another meaning.
func isKnownWord(t token) bool {
	return t.known && !strings.Contains(t.text, " ") && classify(t.text).class != 0
}

func knownTeams(r reading, k Known) (n int) {
	for _, name := range r.Teams() {
		if k.has(name) {
			n++
		}
	}
	return n
}

func shape(l line, p phrase, k Known) (r reading) {
	if l.table != nil {
		if r = l.table.read(l, p, k); r.found() {
			return r
		}
	}
	for _, read := range []func(phrase, Known) reading{rowInWords, runIn, markedOpponents, match} {
		if r = read(p, k); r.found() {
			break
		}
	}
	// Among points, "Room 101 Rovers 31" is not a result of 101 to 31.
	mayBePoints := r.byNumbers && k.hasPoints && r.Goals != nil && r.Goals[0] > 9 && knownTeams(r, k) == 0
	if r.found() && !mayBePoints {
		return r
	}
	row := p.points()
	switch {
	case !row.found() && !r.found() && l.unnumbered != "":
		return match(k.pinned(newPhrase(l.unnumbered)), k)
	case !row.found():
		return r
	case row.IsRow() && l.table != nil && l.table.width() > 1:
		row.Cause = fewerNumbers
	}
	return row
}

const fewerNumbers = "has fewer numbers than the table's header has columns."

// isRemark reports whether a line is marked as a remark or a title, and the mark is no part of a name.
func isRemark(l line, k Known) bool {
	marks, _, _ := strings.Cut(l.Text, " ")
	isMarked := strings.Trim(marks, "=") == "" || strings.Trim(marks, "#") == "" || marks == "//"
	return isMarked && !k.opensWithListed(l.Text)
}

func isRoundOrDate(tokens []token) bool {
	return len(tokens) == max(labelLength(tokens), whenLength(tokens))
}

// list reads "Teams: Ants, Bees". With no name after the colon, the names follow, one a line.
func list(p phrase) (r reading) {
	r.Kind = entry.Team
	if p.tokens[0].is(outsidersWord) {
		r.Kind = entry.Outsider
	}
	for _, item := range p.from(2).split(func(t token) bool { return t.kind == comma || t.kind == semicolon }) {
		name := item.text()
		if isOneName(item.tokens) {
			name = item.tokens[0].text
		}
		if !entry.IsVisible(name) {
			return reading{Entry: entry.Entry{Kind: entry.Garbled, Cause: "has a name with nothing to see in it."}}
		}
		r.list = append(r.list, listed{entry.Tidy(name), isOneName(item.tokens)})
	}
	if r.list == nil {
		r.fragment = listLabel
	}
	return r
}
