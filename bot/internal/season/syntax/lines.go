package syntax

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"referee/bot/internal/season/names"
)

// A lineReader reads text in two passes. The first takes each statement that
// has one reading, and the second the rest, by the names that are then known.
type lineReader struct {
	ctx context.Context
	Document
	known   knownNames
	style   scoreStyle
	section section
	// titles has, for each entry, the heading that may name its competition.
	titles []string
	// open lists the entries that wait for the second pass.
	open []openEntry

	// At most one of these is the table that the lines are in.
	league     *leagueTable
	matches    *matchTable
	lastHeader string
	words      int

	// teams is set when the lines are changes to a season of these teams.
	teams []string
	// listing is set under "Teams:", and added under "Added:".
	listing, added bool
	// hasPoints is set by a line that is surely a team's points.
	hasPoints bool
	buffer    []token
	splitter  splitter
}

// An openEntry is read again in the second pass. Keeping its readings would take far more memory.
type openEntry struct {
	index    int
	readings func() []reading
}

func newLineReader(ctx context.Context) *lineReader {
	return &lineReader{ctx: ctx, known: knownNames{map[string]int{}, map[string]int{}}}
}

func (r *lineReader) read(text string) (Document, error) {
	lines, err := splitLines(text)
	if err != nil {
		return Document{}, err
	}
	r.Entries, r.titles = make([]Entry, 0, len(lines)), make([]string, 0, len(lines))
	for len(lines) > 0 && r.ctx.Err() == nil {
		used, err := r.readLine(lines)
		if err != nil {
			return Document{}, err
		}
		lines = lines[used:]
	}
	r.endTable()
	if err := r.secondPass(); err != nil {
		return Document{}, err
	}
	if err := r.checkNumberedNames(); err != nil {
		return Document{}, err
	}
	if r.teams == nil {
		r.takeListOfNames()
		splitByTitles(r.Entries, r.titles)
	}
	return r.Document, r.ctx.Err()
}

// readLine reads the first of the lines, and returns how many that took: a cell in quotation marks can hold several.
func (r *lineReader) readLine(lines []line) (used int, err error) {
	l := lines[0]
	matches, league := r.header(l)
	if r.matches != nil && matches == nil && league == nil && !strings.HasPrefix(l.text, "# ") {
		if used, err := r.readMatchRow(lines); used > 0 {
			return used, err
		}
	}
	r.words += countWords(l.text)
	if r.words > mostWords {
		return 1, l.where.Refuse("the text passes the limit of 80,000 words and numbers. Cut it down to one season, or give it as CSV.")
	}
	if matches != nil || league != nil {
		return 1, r.startTable(l, matches, league)
	}
	if done, err := r.readRemarkOrSetting(l); done {
		return 1, err
	}
	tokens, complete := lex(l.text, r.buffer)
	if len(tokens) == 1 && tokens[0].kind == quoted && !r.listing { // as a spreadsheet saves a single column
		l.text = tokens[0].text
		tokens, complete = lex(l.text, r.buffer)
	}
	r.buffer = tokens
	if !complete {
		return 1, l.where.Refuse("the line is too long. %s", Forms)
	}
	knockOut := r.section.knockOut
	statements := splitStatements(tokens)
	for _, tokens := range statements {
		if err := r.readStatement(l, statement{l.text, tokens}, len(statements) == 1); err != nil {
			return 1, err
		}
	}
	if len(statements) > 0 && r.Entries[len(r.Entries)-1].Kind == Match {
		r.section.knockOut = r.section.knockOut && knockOut // a label in front of a match holds for its line alone
	}
	return 1, nil
}

func countWords(text string) (n int) {
	inWord := false
	for i := range len(text) {
		isPart := strings.IndexByte(" \t,;|()", text[i]) < 0
		if isPart && !inWord {
			n++
		}
		inWord = isPart
	}
	return n
}

// splitStatements cuts at semicolons, unless they separate cells, as in "Ants;31".
func splitStatements(tokens []token) (statements [][]token) {
	start := 0
	for i := 0; i <= len(tokens); i++ {
		if i < len(tokens) && tokens[i].kind != semicolon {
			continue
		}
		if i-start == 1 && i-start < len(tokens) {
			return [][]token{tokens}
		}
		if i > start {
			statements = append(statements, tokens[start:i])
		}
		start = i + 1
	}
	return statements
}

// add appends an entry under the headings so far.
func (r *lineReader) add(e Entry) error {
	switch {
	case len(r.Entries) == mostEntries:
		return e.Where.Refuse(tooManyEntries)
	case utf8.RuneCountInString(e.Home) > names.Longest || utf8.RuneCountInString(e.Away) > names.Longest:
		return e.Where.Refuse("a name passes the limit of %d characters.", names.Longest)
	}
	if e.Part == "" {
		e.Part, e.Inherited = r.section.part(), r.section.inherited
	}
	if e.Kind == Match {
		r.section.hasMatches = true
		if r.section.knockOut && e.LeftOut == Counts {
			e.LeftOut = KnockOut
		}
	}
	r.section.filled = r.section.filled || e.Kind > Remark
	r.listing = r.listing && e.Kind == Team
	e.Added = r.added
	r.Entries = append(r.Entries, e)
	r.titles = append(r.titles, r.title(e))
	return nil
}

// title is "" for a row with no header, since a remark can stand between two rows of one table.
func (r *lineReader) title(e Entry) string {
	switch {
	case e.Kind != Standing:
		return r.section.title
	case r.league != nil:
		return r.league.title
	}
	return ""
}

// addReadings adds the one reading of a statement, or its usual one for now. again must give the same readings.
func (r *lineReader) addReadings(place Entry, readings []reading, again func() []reading) error {
	first := usual(readings)
	settled := len(readings) == 1 && first == 0
	e := Entry{Kind: Heading}
	if first >= 0 {
		e = readings[first].Entry
	}
	e.Where, e.Text, e.Edit = place.Where, place.Text, place.Edit
	if err := r.add(e); err != nil {
		return err
	}
	r.hasPoints = r.hasPoints || settled && e.Kind == Standing
	for _, name := range e.Names() {
		r.known.learn(name, certainty(settled))
	}
	if len(r.known.sure)+len(r.known.presumed) > mostNames {
		return e.Where.Refuse("the input has over 2,000 names, and a season can have 40 teams.")
	}
	if len(r.open) == mostOpen {
		return e.Where.Refuse("the input passes the limit of 3,000 lines that can be read in more than one way. A season can have 2,000 matches.")
	}
	if !settled || readings[0].clock != nil {
		r.open = append(r.open, openEntry{len(r.Entries) - 1, again})
	}
	return nil
}

// takeListOfNames reads input that is nothing but names, one a line.
func (r *lineReader) takeListOfNames() {
	if slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.Kind > Remark }) {
		return
	}
	for i := range r.Entries {
		e := &r.Entries[i]
		tokens, _ := lex(e.Text, r.buffer)
		if e.Kind != Heading || len(tokens) == 0 || isTitle(tokens) || strings.HasSuffix(e.Text, ":") || r.ctx.Err() != nil {
			continue
		}
		if name := (statement{e.Text, tokens}).name(tokens); name != "" && utf8.RuneCountInString(name) <= names.Longest {
			e.Kind, e.Home = Team, name
		}
	}
}
