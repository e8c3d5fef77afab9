package paste

import (
	"cmp"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/table"
	"referee/bot/leagues/token"
)

// A source is a line, or a piece of one between semicolons, as it stands in the text.
type source struct {
	token.Line
	// header is set if the line is a table's.
	header *table.Table
}

// A statement is what a source says by itself.
type statement struct {
	*source
	says line.Statement
}

// A reading is what it says once the lines round it have been gathered.
type reading struct {
	line.Reading
	source *source
}

// A block is a line, with those below it that are about the same team.
type block struct {
	reading
	// opening is the first line's kind, if that is a fragment.
	opening line.FragmentKind
	figures *entry.Row
	// isLabelled is set once a line has spoken of the team's run-in.
	isLabelled bool
}

func newBlock(s statement) block {
	if f, isFragment := s.says.(*line.Fragment); isFragment {
		return block{reading{f.AsHeading(s.RawLine), s.source}, f.Kind, f.Figures, f.Kind == line.RunInLabel}
	}
	return block{reading: reading{*s.says.(*line.Reading), s.source}}
}

// gather joins the lines that are about one team, and the names under "Teams:".
func gather(statements []statement, k line.Known) []reading {
	all := make([]reading, 0, len(statements))
	isInTable := false // where a run-in would not be the last row's alone
	for len(statements) > 0 {
		b, rest := newBlock(statements[0]), statements[1:]
		var passed []statement
		switch {
		case b.opening == line.TeamsLabel:
			rest = b.takeList(entry.Team, rest)
		case b.opening == line.OutsidersLabel:
			rest = b.takeList(entry.Outsider, rest)
		case b.opening != 0 && b.Home != "", b.IsRow() && !isInTable:
			passed, rest = b.take(rest, k)
		}
		b.Finish(b.figures)
		all = append(all, b.reading)
		for _, s := range passed {
			all = append(all, newBlock(s).reading)
		}
		isBareRow := b.IsRow() && b.opening == 0 && b.Opponents == nil
		isInTable, statements = isBareRow && passed == nil, rest
	}
	return all
}

// takeList takes the names that follow "Teams:", one a line.
func (b *block) takeList(kind entry.Kind, below []statement) (rest []statement) {
	b.Kind = entry.Remark
	for ; len(below) > 0; below = below[1:] {
		f, isFragment := below[0].says.(*line.Fragment)
		if !isFragment || f.Team.Text == "" {
			break
		}
		b.Kind, b.List = kind, append(b.List, line.Name{Text: f.Team.Text})
	}
	return below
}

// maxPassed is how many lines in a row a block reads past, unless it is surely a team's. Each of
// those lines may open such a block too, so with no bound the cost would be their square.
const maxPassed = 16

// take takes the figures and the opponents that stand below a team's name or row. It stops at another team's. Until the
// run-in starts it reads on past prose, and after that only past dates and lines such as "Manager: Sam", which it returns.
func (b *block) take(below []statement, k line.Known) (passed, rest []statement) {
	taken := 0
	for i := range below {
		next := &below[i]
		if b.isLabelled && b.Opponents == nil {
			next.readAsOpponents(k)
		}
		if b.opening == line.NameAlone && taken > 0 {
			next.rejectOtherFigure()
		}
		if b.takeFragment(*next) || b.takeMatch(*next, k) {
			passed, taken = append(passed, below[taken:i]...), i+1
			continue
		}
		givesUp := i-taken == maxPassed && !b.hasPoints() && !k.Lists(b.Home)
		if givesUp || !b.canReadPast(below[i:], k) {
			break
		}
	}
	return passed, below[taken:]
}

// readAsOpponents reads the line straight below a label as opponents, though none has a venue. One name alone could be the next team's.
func (s *statement) readAsOpponents(k line.Known) {
	asAlone := newBlock(*s)
	if asAlone.Kind != entry.Heading || asAlone.opening > line.NameAlone || asAlone.figures != nil {
		return
	}
	if listed := line.Opponents(k.WithNames(s.Phrase), k); len(listed.Opponents) > 1 && token.Oddity(s.Text) == "" {
		s.says = &line.Fragment{Kind: line.OpponentsAlone, Extras: listed}
	}
}

// rejectOtherFigure is for "Capacity: 60000" among a team's figures, which is one more of those, and no team.
func (s *statement) rejectOtherFigure() {
	if r, isWhole := s.says.(*line.Reading); isWhole && s.isDetail() {
		if r.Kind == entry.Points && r.Opponents == nil {
			r.Unread("stands among a team's figures, under a name that I don't know.")
		}
	}
}

// isDetail reports whether a line is a word or two, a colon and a value.
func (s *source) isDetail() bool {
	const maxWords = 5
	at := s.Index(token.Colon)
	return 0 < at && at <= maxWords && at < len(s.Tokens)-1
}

// takeFragment reports whether the statement is one of the team's.
func (b *block) takeFragment(s statement) bool {
	f, isFragment := s.says.(*line.Fragment)
	if !isFragment {
		return false
	}
	isOwnLabel := f.Kind == line.RunInLabel && (f.Team.Text == "" || isSameTeam(f.Team.Text, b.Home))
	switch {
	case f.Kind == line.FiguresAlone:
		return b.takeFigures(f.Figures)
	case isOwnLabel && b.Opponents == nil, f.Kind == line.OpponentsAlone:
		b.isLabelled = true
		b.takeOpponents(s, f.Opponents...)
		return true
	}
	return false
}

// takeFigures fails if the team has another value for one of them.
func (b *block) takeFigures(more *entry.Row) bool {
	row := *cmp.Or(b.figures, b.Row, &entry.Row{})
	for column := token.PlayedColumn; column <= token.PointsColumn; column++ {
		own, theirs := line.FigureOf(&row, column), line.FigureOf(more, column)
		switch {
		case own == nil || *theirs == nil:
		case *own != nil && **own != **theirs:
			return false
		default:
			*own = *theirs
		}
	}
	b.figures = &row
	return true
}

// takeMatch takes one of the team's own. Under each of two teams' names, their match would otherwise be played twice.
func (b *block) takeMatch(s statement, k line.Known) bool {
	m, isWhole := s.says.(*line.Reading)
	isToCome := isWhole && m.Counts() && !m.Played
	mayHaveRunIn := b.isLabelled || b.opening == line.NameAlone
	if !isToCome || !mayHaveRunIn {
		return false
	}
	isOwn := func(name string) bool {
		return line.KeyOf(name) == line.KeyOf(b.Home) || !k.Lists(name) && isSameTeam(name, b.Home)
	}
	switch isHome, isAway := isOwn(m.Home), isOwn(m.Away); {
	case isHome == isAway, !k.IsInTable(b.Home) && b.figures == nil:
		return false
	case isHome:
		b.takeOpponents(s, line.Opponent{Name: line.Name{Text: m.Away, IsQuoted: m.Quoted[1]}, Venue: entry.OfHome})
	default:
		b.takeOpponents(s, line.Opponent{Name: line.Name{Text: m.Home, IsQuoted: m.Quoted[0]}, Venue: entry.OfAway})
	}
	return true
}

func (b *block) takeOpponents(from statement, opponents ...line.Opponent) {
	for _, o := range opponents {
		o.Where, o.Line = from.Where, from.Text
		b.Opponents = append(b.Opponents, o)
	}
	b.Skipped = append(b.Skipped, from.says.Carried().Skipped...)
}

// canReadPast reports whether the first of these lines leaves the block open.
func (b *block) canReadPast(below []statement, k line.Known) bool {
	next := newBlock(below[0])
	switch {
	case next.Kind == entry.Remark:
		return next.source.header == nil
	case next.Kind != entry.Heading, next.Home != "" && next.figures != nil:
		return false
	case k.IsNamedIn(next.source.Line), line.HasLooseNumber(next.source.Tokens), next.source.listsNames(): // it will not be read
		return false
	case next.opening == line.RunInLabel, next.opening == line.TeamsLabel, next.opening == line.OutsidersLabel:
		return false
	case next.source.isDetail():
		return next.Home == "" || next.Opponents == nil
	case b.Opponents != nil:
		return false
	case next.opening == line.NameAlone: // a caption, unless it is a team's name
		opensBlock := len(below) > 1 && newBlock(below[1]).opening == line.FiguresAlone
		return b.hasPoints() && !opensBlock && !k.IsInTable(next.Home)
	}
	return b.hasPoints() || k.IsInTable(b.Home) || strings.HasPrefix(next.Text, b.Home)
}

func (b *block) hasPoints() bool {
	return b.IsRow() || b.figures != nil && cmp.Or(b.figures.Points, b.figures.Won) != nil
}

func isSameTeam(a, b string) bool {
	return line.KeyOf(a) == line.KeyOf(b) || entry.NewIndex([]string{a}).LongForms(b) != nil || entry.NewIndex([]string{b}).LongForms(a) != nil
}
