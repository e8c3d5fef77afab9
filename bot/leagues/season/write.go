package season

import (
	"context"
	"errors"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/stored"
	"referee/solver/league"
)

// Text writes the season as a season.txt, and makes sure that [Read] gives it
// back as it is. It fails with an [*entry.Error] if it would be too long to read.
func (s *Season) Text(ctx context.Context) (string, error) {
	text := s.text()
	if len(text) > MaxBytes {
		return "", entry.Refuse("", "The season would be over the limit of 1 MB as a file.")
	}
	again, _, err := Read(ctx, []byte(text), Options{})
	if err != nil || again.text() != text {
		// The reader's own words are left out, since they may quote a member.
		return "", errors.Join(errors.New("a season did not read back as it was written"), ctx.Err())
	}
	return text, nil
}

func (s *Season) text() string {
	file := stored.File{Settings: s.written(), Changes: s.Changes}
	add := func(e entry.Entry) { file.Entries = append(file.Entries, e) }
	for _, t := range s.Teams {
		kind := entry.Team
		if t.Outsider {
			kind = entry.Outsider
		}
		add(entry.Entry{Kind: kind, Home: t.Name})
		if t.Adjustment != 0 {
			add(entry.Entry{Kind: entry.Adjustment, Home: t.Name, Row: &Row{Points: &t.Adjustment}})
		}
		if t.Row != nil {
			add(entry.Entry{Kind: entry.Standing, Home: t.Name, Row: t.Row})
		}
	}
	for _, r := range s.Results {
		add(entry.Entry{Kind: entry.Match, Home: s.Teams[r.Home].Name, Away: s.Teams[r.Away].Name, Outcome: r.outcome(), Added: r.Added})
	}
	for _, f := range s.Fixtures {
		add(entry.Entry{Kind: entry.Match, Home: s.Teams[f.Home].Name, Away: s.Teams[f.Away].Name})
	}
	// The reader needs few quotation marks. The rest let a line be pasted.
	return stored.Write(file, line.IsPlainName)
}

func (r Result) outcome() entry.Outcome {
	return entry.Outcome{Played: true, Result: r.Result, Goals: r.Goals}
}

// ResultLine is a result as a season.txt has it.
func (s *Season) ResultLine(r Result) string { return s.line(r.Fixture, r.outcome()) }

// FixtureLine is a match to come as a season.txt has it.
func (s *Season) FixtureLine(f league.Fixture) string { return s.line(f, entry.Outcome{}) }

func (s *Season) line(f league.Fixture, o entry.Outcome) string {
	return stored.Match(stored.Name(s.Teams[f.Home].Name, line.IsPlainName), stored.Name(s.Teams[f.Away].Name, line.IsPlainName), o)
}

// Describe is a result for a sentence: it has no quotation marks, and without goals the winner comes first.
func (s *Season) Describe(r Result) string {
	if r.Goals == nil && r.Result == league.Away {
		return stored.Match(s.Teams[r.Away].Name, s.Teams[r.Home].Name, r.outcome().Reversed())
	}
	return stored.Match(s.Teams[r.Home].Name, s.Teams[r.Away].Name, r.outcome())
}
