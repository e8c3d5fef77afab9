package season

import (
	"context"
	"strconv"
	"strings"

	"referee/bot/internal/season/syntax"
	"referee/bot/internal/words"
	"referee/solver/league"
)

// A Report says what reading did beyond taking the text at its word.
type Report struct {
	// Part names the group, division or season that was picked from several.
	Part string
	// Skipped are the lines passed over.
	Skipped []string
	// Notes say what was left out or joined, and Warnings what may not be as its writer meant it.
	Notes, Warnings []string
}

// Read reads a season. given overrides the settings of a season.txt, and with
// group picks one part of an input that has several. A fault in any of them is an [*Error].
func Read(ctx context.Context, content []byte, given Settings, group string) (*Season, Report, error) {
	if len(content) > MostBytes {
		return nil, Report{}, refuse("", "It is over the limit of 1 MB.")
	}
	document, err := syntax.Read(ctx, content)
	if err != nil {
		return nil, Report{}, asError(err)
	}
	b := builder{Season: &Season{}, report: Report{Warnings: document.Warnings}}
	if err := b.read(ctx, document, given, group); err != nil {
		return nil, Report{}, asError(err)
	}
	return b.Season, b.report, nil
}

func (b *builder) read(ctx context.Context, document syntax.Document, given Settings, group string) error {
	for _, setting := range document.Settings {
		if err := b.set(setting); err != nil {
			return err
		}
	}
	b.Settings = given.or(b.Settings).or(Settings{System: league.ThreeForAWin})
	entries, part, err := pickPart(document.Entries, group, b.Team)
	if err != nil {
		return err
	}
	b.report.Part = part
	if err := b.build(ctx, entries); err != nil {
		return err
	}
	b.settleListed()
	if b.Team != "" {
		team, err := b.Find(b.Team)
		if err != nil {
			return err
		}
		b.Team = b.Teams[team].Name
	}
	return b.check()
}

func (s *Season) set(setting syntax.Setting) error {
	value := strings.ToLower(setting.Value)
	number, _ := strconv.Atoi(value)
	ok, takes := false, ""
	switch setting.Name {
	case "system":
		s.System, ok = Systems[value]
		takes = "3-1-0, 2-1-0 or 1-0"
	case "tiebreak":
		s.Tiebreak, ok = Tiebreaks[value]
		takes = "goal-difference or head-to-head"
	case "legs":
		s.Legs, ok, takes = number, 1 <= number && number <= MostLegs, "1 to 4"
	case "top":
		s.Top, ok, takes = number, number >= 1, "a number of places"
	case "bottom":
		s.Bottom, ok, takes = number, number >= 1, "a number of places"
	case "editors":
		s.Editors, ok, takes = value, value == OnlyMe || value == Anyone, "me or anyone"
	case "schedule":
		s.Listed, ok, takes = true, value == "listed", "listed"
	case "team":
		s.Team, ok, takes = setting.Value, value != "", "a name"
	}
	if !ok {
		return setting.Where.Refuse("%s is not a value for %s. It takes %s.", words.Quote(setting.Value), setting.Name, takes)
	}
	return nil
}

// check refuses settings that do not fit the season.
func (s *Season) check() error {
	if err := s.CheckAlone(); err != nil {
		return err
	}
	switch teams := len(s.Teams); {
	case s.Top > teams:
		return refuse("top", "The season has only %d teams.", teams)
	case s.Bottom >= teams:
		return refuse("bottom", "The season has only %d teams, and one must stay up.", teams)
	}
	_, err := s.Schedule()
	return err
}
