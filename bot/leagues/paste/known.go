package paste

import (
	"referee/bot/leagues/entry"
)

// Known is what the whole input says that helps to read one line: its names, and how it writes scores.
type Known struct {
	// isListed has the key of every name. It is true for one that a row or a list vouches for, and false for one that only matches have.
	isListed map[string]bool
	// starts holds the key of each name's first token, its first two, and so on.
	starts map[string]bool
	listed entry.Index
	// points has those of each row, by its name's key.
	points map[string]int
	// hasTable is set by a row of several figures, and hasPoints by bare points.
	hasTable, hasPoints bool
	style               Style
}

// Past these the season is too large anyway, and no more names are learnt, or looked through for short forms.
const (
	mostNames     = 2000
	mostLongForms = 200
)

// Know returns what is known when these are the teams.
func Know(teams []string, style Style) Known {
	k := Known{isListed: map[string]bool{}, starts: map[string]bool{}, points: map[string]int{}, style: style}
	var distinct []string
	for _, team := range teams {
		if k.learn(team, true) {
			distinct = append(distinct, team)
		}
	}
	if len(distinct) <= mostLongForms {
		k.listed = entry.NewIndex(distinct)
	}
	return k
}

// keyOf is the same for two spellings of a name.
func keyOf(text string) string { return entry.Key(entry.Tidy(text)) }

// learn reports whether the name is new.
func (k Known) learn(name string, isListed bool) bool {
	if k.has(name) || len(k.isListed) == mostNames || len(name) > 4*entry.LongestName {
		return false
	}
	k.isListed[keyOf(name)] = isListed
	for _, t := range lex(name) {
		k.starts[keyOf(name[:t.end])] = true
	}
	return true
}

// NoteRow takes in a team's points, record or row of a table.
func (k *Known) NoteRow(e entry.Entry) {
	k.hasTable = k.hasTable || e.Kind != entry.Points
	k.hasPoints = k.hasPoints || e.Kind == entry.Points
	if e.Row.Points != nil {
		k.points[keyOf(e.Home)] = *e.Row.Points
	}
}

func (k Known) hasRows() bool { return k.hasTable || k.hasPoints }

// lists reports whether a row or a list has the name.
func (k Known) lists(name string) bool { return k.isListed[keyOf(name)] }

// has reports whether any line has it.
func (k Known) has(name string) bool {
	_, has := k.isListed[keyOf(name)]
	return has
}

// isInTable reports whether a name is listed, or is a short form of one that is.
func (k Known) isInTable(name string) bool {
	return k.lists(name) || k.listed.LongForms(name) != nil
}

// pinned makes one token of each known name, the longest first, so that none of its words is given a meaning.
func (k Known) pinned(p phrase) phrase {
	var tokens []token
	copied := 0
	for i := 0; i < len(p.tokens) && len(k.isListed) > 0; i++ {
		n := k.nameLength(p.from(i))
		if n == 0 || n == 1 && p.tokens[i].kind == quoted {
			continue
		}
		name := p.part(i, i+n)
		first, last := name.tokens[0], name.tokens[n-1]
		tokens = append(tokens, p.tokens[copied:i]...)
		tokens = append(tokens, token{kind: quoted, known: true, cellBreak: first.cellBreak, start: first.start, end: last.end, text: name.text()})
		i, copied = i+n-1, i+n
	}
	if tokens == nil {
		return p
	}
	return phrase{p.line, append(tokens, p.tokens[copied:]...)}
}

// nameLength counts the tokens of the longest known name that the phrase opens with.
func (k Known) nameLength(p phrase) (length int) {
	for n := 1; n <= len(p.tokens); n++ {
		key := keyOf(p.part(0, n).text())
		if !k.starts[key] {
			break
		}
		if _, has := k.isListed[key]; has {
			length = n
		}
	}
	return length
}

func (k Known) opensWithListed(text string) bool {
	if len(k.isListed) == 0 {
		return false
	}
	p := newPhrase(text)
	n := k.nameLength(p)
	return n > 0 && k.lists(p.part(0, n).text())
}
