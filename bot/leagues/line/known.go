package line

import (
	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// Known is what the whole input says that helps to read one line: its names, and how it writes scores.
type Known struct {
	// isListed has the key of every name. It is true for one that a row or a list has, and false for one that only matches have.
	isListed map[string]bool
	// starts holds the key of each name's first token, its first two, and so on.
	starts map[string]bool
	listed entry.Index
	// points has those of each row, by its name's key.
	points map[string]int
	// HasTable is set by a row of several figures, and hasPoints by bare points.
	HasTable, hasPoints bool
	style               Style
}

// Past these the season is too large anyway, and no more names are learnt, or looked through for short forms.
const (
	MaxNames     = 2000
	maxLongForms = 200
)

// Know returns what is known when these are the teams.
func Know(teams []string, style Style) Known {
	k := Known{isListed: map[string]bool{}, starts: map[string]bool{}, points: map[string]int{}, style: style}
	var distinct []string
	for _, team := range teams {
		if k.Learn(team, true) {
			distinct = append(distinct, team)
		}
	}
	if len(distinct) <= maxLongForms {
		k.listed = entry.NewIndex(distinct)
	}
	return k
}

// KeyOf is the same for two spellings of a name.
func KeyOf(text string) string { return entry.Key(entry.Tidy(text)) }

// Learn reports whether the name is new.
func (k Known) Learn(name string, isListed bool) bool {
	if k.Has(name) || len(k.isListed) == MaxNames || len(name) > 4*entry.LongestName {
		return false
	}
	k.isListed[KeyOf(name)] = isListed
	for _, t := range token.Lex(name) {
		k.starts[KeyOf(name[:t.End])] = true
	}
	return true
}

// NoteRow takes in a team's points, record or row of a table.
func (k *Known) NoteRow(e entry.Entry) {
	k.HasTable = k.HasTable || e.Kind != entry.Points
	k.hasPoints = k.hasPoints || e.Kind == entry.Points
	if e.Row.Points != nil {
		k.points[KeyOf(e.Home)] = *e.Row.Points
	}
}

func (k Known) hasRows() bool { return k.HasTable || k.hasPoints }

// Lists reports whether a row or a list has the name.
func (k Known) Lists(name string) bool { return k.isListed[KeyOf(name)] }

// Has reports whether any line has it.
func (k Known) Has(name string) bool {
	_, has := k.isListed[KeyOf(name)]
	return has
}

// IsInTable reports whether a name is listed, or is a short form of one that is.
func (k Known) IsInTable(name string) bool {
	return k.Lists(name) || k.listed.LongForms(name) != nil
}

// IsNamedIn reports whether any known name stands in a line.
func (k Known) IsNamedIn(l token.Line) bool {
	return k.WithNames(l.Phrase).Has(func(t token.Token) bool { return t.Known }) || k.listed.In(l.Text) != nil
}

// WithNames makes one token of each known name, the longest first, so that none of its words is given a meaning.
func (k Known) WithNames(p token.Phrase) token.Phrase {
	var tokens []token.Token
	copied := 0
	for i := 0; i < len(p.Tokens) && len(k.isListed) > 0; i++ {
		n := k.nameLength(p.From(i))
		if n == 0 || n == 1 && p.Tokens[i].Kind == token.Quoted {
			continue
		}
		name := p.Part(i, i+n)
		first, last := name.Tokens[0], name.Tokens[n-1]
		tokens = append(tokens, p.Tokens[copied:i]...)
		tokens = append(tokens, token.Token{Kind: token.Quoted, Known: true, CellBreak: first.CellBreak, Start: first.Start, End: last.End, Text: name.String()})
		i, copied = i+n-1, i+n
	}
	if tokens == nil {
		return p
	}
	return token.Phrase{Source: p.Source, Tokens: append(tokens, p.Tokens[copied:]...)}
}

// nameLength counts the tokens of the longest known name that the phrase opens with.
func (k Known) nameLength(p token.Phrase) (length int) {
	for n := 1; n <= len(p.Tokens); n++ {
		key := KeyOf(p.Part(0, n).String())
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
	p := token.NewPhrase(text)
	n := k.nameLength(p)
	return n > 0 && k.Lists(p.Part(0, n).String())
}
