// Package paste takes the whole of a text that someone pasted or saved, and gives back the entries of one league, or a
// question. It is the only reader of a season that guesses, and it does so from a line's neighbours. Its steps are:
//
//	readLines reads each line, and gathers those that are about one team (gather.go)
//	names     collects the teams from a first reading, so that a second can match those first (names.go)
//	checkRows holds each row against those beside it (neighbours.go)
//	sections  applies the headings to what stands below them (sections.go)
//	questions picks a part, says who the teams are, and asks what only the member knows (questions.go)
package paste

import (
	"context"
	"slices"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/table"
	"referee/bot/leagues/token"
)

// A Request is what the member has said about their paste.
type Request struct {
	// Group or Team picks one part of an input that has several.
	Group, Team string
	Assumed     entry.Assumed
	// NoDraws is set for a system in which overtime changes no points.
	NoDraws bool
}

// A Document is the part that was asked about, with one spelling for each team and no line in doubt.
type Document struct {
	Entries []entry.Entry
	// Part is the name of the part, if there were others.
	Part string
	// Notes say what was read as what.
	Notes []string
	// Alike are the pairs of names that are a slip apart, unless they are said to be distinct.
	Alike [][2]string
	// IsPlain means that nothing had to be interpreted.
	IsPlain bool
}

// Read reads a text, with the entries that its tables of matches gave. Its error is an [*entry.Error], or that of ctx.
func Read(ctx context.Context, text string, records []entry.Entry, r Request) (Document, error) {
	entries, titles, err := entriesOf(ctx, text, records)
	if err != nil {
		return Document{}, err
	}
	isPlain := arePlain(text, entries)
	d, err := questions(ctx, entries, titles, r)
	d.IsPlain = d.IsPlain && isPlain
	return d, err
}

// ReadEdits reads the lines that a person has put into a season.txt, beside the entries of the rest. It asks nothing.
func ReadEdits(ctx context.Context, text string, stored []entry.Entry, noDraws bool) (Document, error) {
	entries, _, err := entriesOf(ctx, text, stored)
	if err != nil {
		return Document{}, err
	}
	r, err := newRoster(entries)
	if err != nil {
		return Document{}, err
	}
	notes := r.joinClubNames()
	rejectOvertime(entries, noDraws)
	if err := rejectNamingHeadings(ctx, entries, r); err != nil {
		return Document{}, err
	}
	if i := slices.IndexFunc(entries, entry.Entry.IsUnread); i >= 0 {
		return Document{}, entries[i].Refuse()
	}
	r.rename(entries)
	entries, err = entry.JoinRunIns(entries)
	return Document{Entries: entries, Notes: notes}, err
}

// entriesOf reads the text twice, since digits and small words in names can make a line fit the wrong shape.
// It returns the entries in order, with the others among them, and for each the title that it stands under.
func entriesOf(ctx context.Context, text string, others []entry.Entry) ([]entry.Entry, []title, error) {
	lines, err := token.Lines(ctx, text)
	if err != nil {
		return nil, nil, err
	}
	headers, style := table.FindHeaders(lines), line.StyleOf(lines)
	readings, err := readLines(ctx, lines, headers, line.Know(nil, style))
	if err != nil {
		return nil, nil, err
	}
	known := names(readings, others, style)
	if readings, err = readLines(ctx, lines, headers, known); err != nil {
		return nil, nil, err
	}
	if others == nil {
		takeListOfNames(readings)
	}
	checkRows(readings, known)
	checkHeadings(readings)
	entries, titles := sections(readings, others, known)
	return entries, titles, ctx.Err()
}

// readLines reads each line under the last of the headers above it.
func readLines(ctx context.Context, lines []token.Line, headers []*table.Table, k line.Known) ([]reading, error) {
	statements, count := make([]statement, 0, len(lines)), 0
	var under line.Header
	for i, l := range lines {
		if headers[i] != nil {
			under = headers[i]
			remark := &line.Reading{Entry: entry.Entry{Kind: entry.Remark, Where: l.Where, Text: l.Text}}
			statements = append(statements, statement{&source{l, headers[i]}, remark})
			continue
		}
		for _, piece := range line.Split(l, k) {
			says := line.Read(piece, k, under)
			statements = append(statements, statement{&source{piece, nil}, says})
			count += 1 + len(says.Carried().Opponents)
		}
		if count > token.MaxStatements {
			return nil, token.TooManyStatements(l.Where)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return gather(statements, k), nil
}
