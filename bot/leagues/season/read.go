package season

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/paste"
	"referee/bot/leagues/records"
	"referee/bot/leagues/stored"
	"referee/bot/words"
	"referee/solver/league"
)

// A Report says what reading did beyond taking the text at its word.
type Report struct {
	// Part names the group, division or season that was picked from several.
	Part string
	// Skipped are the lines passed over.
	Skipped []string
	// Notes say what was left out, and what was read as what.
	Notes []string
	// Alike are the pairs of names that are a slip apart.
	Alike [][2]string
	// IsPlain means that nothing had to be interpreted: the text is a season.txt, or plain lines with nothing to note.
	IsPlain bool
}

// Weight is about the bytes that the report holds.
func (r Report) Weight() (bytes int) {
	for _, line := range r.Skipped {
		bytes += 16 + len(line)
	}
	return bytes
}

// Options are what the member has said of an input.
type Options struct {
	// Settings override those of a season.txt.
	Settings
	// Group picks one part of an input that has several.
	Group   string
	Assumed entry.Assumed
}

// Read reads a paste, a file or a season.txt. A fault in it, or a question about it, is an [*entry.Error].
func Read(ctx context.Context, content []byte, given Options) (*Season, Report, error) {
	text, err := Decode(content)
	if err != nil {
		return nil, Report{}, err
	}
	b := builder{Season: &Season{}}
	read := b.readPaste
	if stored.Is(text) {
		read = b.readStored
	}
	if err := read(ctx, text, given); err != nil {
		return nil, Report{}, err
	}
	return b.Season, b.report, nil
}

// Decode returns the text of a file, line for line, without a code block's fences or any [Mark]. It fails with an [*entry.Error].
func Decode(content []byte) (string, error) {
	if len(content) > MaxBytes {
		return "", entry.Refuse("", "It is over the limit of 1 MB.")
	}
	var base encoding.Encoding = charmap.Windows1252
	if utf8.Valid(content) {
		base = unicode.UTF8
	}
	content, _, err := transform.Bytes(unicode.BOMOverride(base.NewDecoder()), content)
	switch {
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		return "", entry.Refuse("", "It is a spreadsheet or an archive. Save the sheet as CSV, and give that.")
	case err != nil || bytes.IndexByte(content, 0) >= 0:
		return "", entry.Refuse("", "It is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Give lines of results, a CSV table or JSON.")
	}
	return unwrapped(string(content)), nil
}

// Mark is put before each line at fault, in text that is handed back to be mended.
const Mark = "⚠"

var marked = regexp.MustCompile(`(?m)^(?: *` + Mark + `\x{fe0f}?)+ *`)

func unwrapped(text string) string {
	text = words.WithoutFences(withPlainLineEnds(text))
	if strings.Contains(text, Mark) {
		text = marked.ReplaceAllString(text, "")
	}
	return text
}

var withPlainLineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n").Replace

func (b *builder) readPaste(ctx context.Context, text string, given Options) error {
	b.Settings = given.or(defaults)
	matches, rest, err := records.Read(ctx, text)
	if err != nil {
		return err
	}
	request := paste.Request{Group: given.Group, Team: given.Team, Assumed: given.Assumed, NoDraws: !b.System.HasDraws()}
	document, err := paste.Read(ctx, rest, matches, request)
	if err != nil {
		return err
	}
	if err := b.build(document); err != nil {
		return err
	}
	if err := b.askAboutResults(given.Assumed); err != nil {
		return err
	}
	if err := b.settle(); err != nil {
		return err
	}
	if err := b.askAboutSystem(given.System != 0); err != nil {
		return err
	}
	b.report.Alike, b.report.IsPlain = document.Alike, document.IsPlain && b.report.Notes == nil
	return b.askAboutLegs(document.Entries)
}

var defaults = Settings{System: league.ThreeForAWin}

// settle holds the settings against the season.
func (b *builder) settle() error {
	if b.Team != "" {
		team, err := b.Find(b.Team)
		if err != nil {
			return err
		}
		b.Team = b.Teams[team].Name
	}
	return b.check()
}

// readStored asks nothing. It gives the reader of pastes only those lines that a person has put in some other shape.
func (b *builder) readStored(ctx context.Context, text string, given Options) error {
	file, others, added, err := stored.Read(text)
	if err != nil {
		return err
	}
	for _, setting := range file.Settings {
		if err := b.set(setting); err != nil {
			return err
		}
	}
	b.report.IsPlain = true
	b.Settings, b.Changes = given.or(b.Settings).or(defaults), file.Changes
	document := paste.Document{Entries: file.Entries}
	if others != "" {
		if document, err = readEdits(ctx, others, file.Entries, b.System); err != nil {
			return err
		}
	}
	for i, e := range document.Entries {
		document.Entries[i].Added = added > 0 && e.Where > added
	}
	if err := b.build(document); err != nil {
		return err
	}
	return b.settle()
}

func readEdits(ctx context.Context, text string, entries []entry.Entry, system league.System) (paste.Document, error) {
	matches, rest, err := records.Read(ctx, text)
	if err != nil {
		return paste.Document{}, err
	}
	entries = append(entries, matches...)
	slices.SortStableFunc(entries, func(a, b entry.Entry) int { return cmp.Compare(a.Where, b.Where) })
	return paste.ReadEdits(ctx, rest, entries, !system.HasDraws())
}
