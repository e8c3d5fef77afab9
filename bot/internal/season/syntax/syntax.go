// Package syntax reads the text that people paste and the files that they save
// into entries: results, matches to come, rows of a table and headings. It
// reads a thing right or refuses it, and reports whatever it passes over.
//
// JSON is a list of records (json.go). Any other text is read a line at a time
// (lines.go). A line of column names (columns.go) starts a table of matches
// (match_table.go) or a league table (league_table.go). Any other line is cut
// into tokens (token.go) and must fit this grammar, every token of it:
//
//	line      = [ bullet ] [ numbering ] statement { ";" statement } [ "# " remark ]
//	statement = "Teams:" name { "," name } | [ label ] { beside } match { beside } | points | heading
//	match     = name ( score | no-score | time ) name     Ants 2-1 Bees, Ants P-P Bees
//	          | name separator name [ score | no-score ]  Ants v Bees 2-1, Ants beat Bees
//	          | name number [ separator ] name number     Ants 2 Bees 1
//	separator = "v" | "-" | "@" | "at" | "beat" | "drew with" | "lost to"
//	beside    = date | time | state | shoot-out | "(" remark ")" | "@" venue
//	points    = name ( number | signed | number number number { number } [ form ] )
//
// Digits and small words in names let some lines fit two shapes (match.go,
// points.go). The names on the other lines then decide (decide.go), and if they
// do not, the shape that stands first above is taken.
package syntax

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"referee/solver/league"
)

// A Document is what was read.
type Document struct {
	Entries []Entry
	// Stored is set for a season.txt.
	Stored bool
	// Settings are those of a season.txt, in the order written.
	Settings []Setting
	Warnings []string
}

// A Setting is a line such as "legs: 2".
type Setting struct {
	Where       Where
	Name, Value string
}

// An Entry is one fact of a season, in any format.
type Entry struct {
	Kind Kind
	// LeftOut is why a Match does not count, if it does not.
	LeftOut Reason
	// Edit is what a change does with a Match.
	Edit Edit
	// Added marks a result under the "Added:" of a season.txt.
	Added bool
	// Inherited means that other headings stand between the entry and the one that names its Part.
	Inherited bool

	Where Where
	// Text is the entry as it was written.
	Text string
	// Part is the group, division or season, or "" if none is named.
	Part string
	// Home is the only name unless this is a Match.
	Home, Away string
	Outcome
	// Row is a Standing's figures, or an Adjustment's points.
	Row *Row
}

// Names are those of the entry's teams.
func (e Entry) Names() []string {
	switch e.Kind {
	case Match:
		return []string{e.Home, e.Away}
	case Heading, Remark:
		return nil
	default:
		return []string{e.Home}
	}
}

// A Kind is what an entry says.
type Kind uint8

// The kinds of entry.
const (
	// A Heading is passed over, unless it names a team.
	Heading Kind = iota
	// A Remark is passed over whatever it says.
	Remark
	Match
	Standing   // points so far
	Adjustment // points with a sign
	Team       // a name from a list of them
)

// A Reason is why a match is left out.
type Reason uint8

// The reasons.
const (
	Counts Reason = iota
	Bye
	Placeholder
	KnockOut
	Cancelled
)

// An Edit is the word before a match in a change.
type Edit uint8

// The edits.
const (
	Add Edit = iota
	Fix
	Remove
)

// An Outcome is how a match ended. The zero one is a match to come.
type Outcome struct {
	Played bool
	Result league.Result
	// Goals is nil if the result came without them.
	Goals *[2]int
}

// Reversed is the outcome with home and away swapped.
func (o Outcome) Reversed() Outcome {
	if o.Played {
		o.Result = league.Away - o.Result
	}
	if o.Goals != nil {
		o.Goals = &[2]int{o.Goals[1], o.Goals[0]}
	}
	return o
}

// A Row is a team's line of a league table. Nil is unknown.
type Row struct {
	// Points is nil only if Won is not.
	Points *int
	Played *int
	// Won, Drawn and Lost are known together, and add up to Played.
	Won, Drawn, Lost *int
	// GoalsFor and GoalsAgainst are known together, and with GoalDifference.
	GoalsFor, GoalsAgainst, GoalDifference *int
}

// Where is a line's number, or if negative that of a match in JSON.
type Where int32

func (w Where) String() string {
	if w < 0 {
		return fmt.Sprint("match ", int(-w))
	}
	return fmt.Sprint("line ", int(w))
}

// Refuse says what is wrong at this place.
func (w Where) Refuse(format string, args ...any) error {
	return Error("At " + w.String() + ", " + fmt.Sprintf(format, args...))
}

// An Error is why the input is refused, in words for whoever wrote it.
type Error string

func (e Error) Error() string { return string(e) }

// Forms shows lines that work.
const Forms = "Write a line as Ants 2-1 Bees, Ants v Bees or Ants 31."

// These bound the time and memory that a wrong file takes, and leave room for many seasons in one file.
const (
	mostEntries = 30_000
	mostNames   = 2000
	mostOpen    = 3000
	// mostWords leaves out the rows of a table of matches, which are quicker to read.
	mostWords = 80_000
)

const tooManyEntries = "the input passes the limit of 30,000 lines."

// Read recognises the format by the content. Its error is an [Error], or that of ctx.
func Read(ctx context.Context, content []byte) (Document, error) {
	text, err := decode(content)
	if err != nil {
		return Document{}, err
	}
	if isJSON(text) {
		return readJSON(ctx, text)
	}
	return newLineReader(ctx).read(text)
}

// ReadChanges reads lines that may start with "fix" or "remove", about teams that are already known.
func ReadChanges(ctx context.Context, text string, teams []string) (Document, error) {
	r := newLineReader(ctx)
	r.teams = teams
	for _, team := range teams {
		r.known.learn(team, sure)
	}
	return r.read(withPlainLineEnds(text))
}

func withPlainLineEnds(text string) string {
	for _, end := range []string{"\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\u0085"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}

func decode(content []byte) (string, error) {
	var base encoding.Encoding = charmap.Windows1252
	if utf8.Valid(content) {
		base = unicode.UTF8
	}
	content, _, err := transform.Bytes(unicode.BOMOverride(base.NewDecoder()), content)
	switch {
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		return "", Error("It is a spreadsheet or an archive. Save the sheet as CSV, and give that.")
	case err != nil || bytes.IndexByte(content, 0) >= 0:
		return "", Error("It is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Give lines of results, a CSV table or JSON.")
	}
	return withPlainLineEnds(string(content)), nil
}
