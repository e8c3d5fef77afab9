package season

import (
	"context"
	"errors"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/form"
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

// Typed has each team's name as it is to be typed into Add results.
type Typed struct{ names *form.Speller }

// Typed has no quotation marks that a name can do without.
func (s *Season) Typed() Typed { return Typed{form.NewSpeller(s.Names())} }

// Result is a line that would enter it.
func (t Typed) Result(r Result) string { return t.match(r.Fixture, r.outcome()) }

// Fixture is a line that would list it.
func (t Typed) Fixture(f league.Fixture) string { return t.match(f, entry.Outcome{}) }

func (t Typed) match(f league.Fixture, o entry.Outcome) string {
	return stored.Match(t.names.Name(f.Home), t.names.Name(f.Away), o)
}

// Describe is a result for a sentence: it has no quotation marks, and without goals the winner comes first.
func (s *Season) Describe(r Result) string {
	if r.Goals == nil && r.Result == league.Away {
		return stored.Match(s.Teams[r.Away].Name, s.Teams[r.Home].Name, r.outcome().Reversed())
	}
	return stored.Match(s.Teams[r.Home].Name, s.Teams[r.Away].Name, r.outcome())
}
