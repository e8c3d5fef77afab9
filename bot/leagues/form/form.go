// Package form reads what members type into a league's forms. It matches the
// league's own names first, and makes a team of nothing but a line that adds one.
//
//	line    = command | match | adjustment | "Teams:" names | heading
//	command = ( "fix" | "remove" | "cancel" ) match | "add" names | "rename" team "to" name | "withdraw" team | setting ":" value
//
// Once the names are found, package line reads the match and any date or remark.
package form

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/stored"
	"referee/bot/leagues/token"
	"referee/bot/words"
)

// A Line is one thing that a form asks for. The teams in its Entry have the league's own spelling.
type Line struct {
	Action Action
	entry.Entry
	// NewName is for a Rename, and Setting for a Set.
	NewName string
	Setting entry.Setting
}

// An Action is what a line does.
type Action uint8

// The actions.
const (
	Enter Action = iota // whatever the Entry says
	Fix
	Remove
	Cancel
	Rename
	Withdraw
	Set
)

type reader struct {
	style line.Style
	known line.Known
	// teams are the league's, after the lines so far.
	teams []string
	index entry.Index
	// shortForms lets "Man City" stand for Manchester City.
	shortForms bool
}

// Changes reads the Add results form. A name is a team's, or whole words of only one:
// "Sam" may be a new player, and so is not taken for Samantha. Its error is an [*entry.Error], or that of ctx.
func Changes(ctx context.Context, text string, teams []string) ([]Line, error) {
	if stored.Is(text) {
		return nil, entry.Refuse("", "That is a season.txt, whose results would all be counted again. %s", waysBack)
	}
	return read(ctx, text, teams, false)
}

const waysBack = "To take back a result, enter remove or fix in front of it. To go back to an earlier season, give that receipt's file to /league."

// Suppositions is [Changes] for the What if form, which saves nothing and so takes short forms too.
func Suppositions(ctx context.Context, text string, teams []string) ([]Line, error) {
	return read(ctx, text, teams, true)
}

func read(ctx context.Context, text string, teams []string, shortForms bool) (all []Line, err error) {
	statements, style, err := line.SplitText(ctx, text, teams)
	if err != nil {
		return nil, err
	}
	r := reader{style: style, shortForms: shortForms}
	r.setTeams(teams)
	for _, s := range statements {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		lines, err := r.readStatement(s)
		if err != nil {
			return nil, err
		}
		all = append(all, lines...)
	}
	return all, nil
}

func (r *reader) setTeams(teams []string) {
	r.teams, r.index, r.known = teams, entry.NewIndex(teams), line.Know(teams, r.style)
}

// readEntries reads a statement that is no command, or what follows "fix", "remove" or "cancel".
func (r *reader) readEntries(action Action, s token.RawLine) (lines []Line, err error) {
	s.Text = r.withoutCheering(s.Text)
	entries := line.ReadAlone(s, r.known)
	if action != Enter && !slices.ContainsFunc(entries, func(e entry.Entry) bool { return e.Kind == entry.Match || e.IsUnread() }) {
		return nil, s.Where.Refuse("%s is not a match. Write fix Ants 1-1 Bees, remove Ants 2-1 Bees or cancel Ants v Bees.", words.Quote(s.Text))
	}
	for _, e := range entries {
		if err := r.resolve(&e); err != nil {
			return nil, err
		}
		lines = append(lines, Line{Action: action, Entry: e})
	}
	return lines, nil
}

// withoutCheering leaves off emoji and exclamation marks at the end, unless a team's name has them.
func (r *reader) withoutCheering(text string) string {
	isCheer := func(c rune) bool {
		return c == ' ' || c == '!' || unicode.In(c, unicode.So, unicode.Sk, unicode.Cf, unicode.Variation_Selector)
	}
	plain := strings.TrimRightFunc(text, isCheer)
	for _, team := range r.teams {
		if at := strings.LastIndex(text, team); at >= 0 && at+len(team) > len(plain) {
			plain = text[:at+len(team)]
		}
	}
	if plain == "" {
		return text
	}
	return plain
}

// resolve gives an entry's teams the league's spelling.
func (r *reader) resolve(e *entry.Entry) (err error) {
	e.RejectIfNamesTeam(r.index)
	switch {
	case e.IsSkipped():
		return nil
	case e.IsUnread():
		return e.Refuse()
	case e.Kind == entry.Team, e.Kind == entry.Outsider:
		return r.join(e)
	case e.Kind == entry.Record:
		return e.Where.Refuse("%s has only one team. Write a result as Ants 2-1 Bees.", words.Quote(e.Text))
	case e.IsRow():
		return e.Where.Refuse("%s is not a result. To change a team's points, write the change with its sign: Ants +3, or Ants -3.", words.Quote(e.Text))
	case e.LeftOut != entry.Counts:
		return e.Where.Refuse("%s is a bye, a play-off, or a match that is cancelled or not yet decided, so it does not count in the league.", words.Quote(e.Text))
	}
	if e.Kind == entry.Match {
		return r.resolveSides(e)
	}
	e.Home, err = r.team(e.Home, e.Where)
	return err
}

// join makes a team of a name in a list, unless the league has it.
func (r *reader) join(e *entry.Entry) error {
	if team, err := r.wholeName(e.Home, e.Where); err == nil {
		e.Home = team
		return nil
	}
	switch joined := andWord.ReplaceAllString(e.Home, ", "); {
	case e.Quoted[0]:
	case joined != e.Home:
		return e.Where.Refuse(`%s could be one name or two. Write add %s, or add "%s".`, words.Quote(e.Home), words.Shorten(joined, 60), words.Shorten(e.Home, 60))
	case strings.Contains(e.Home, ":"):
		return e.Where.Refuse(`%s does not look like a name. If it is one, put it in quotation marks.`, words.Quote(e.Home))
	}
	r.setTeams(append(slices.Clip(r.teams), e.Home))
	return nil
}

var andWord = regexp.MustCompile(`(?i)^and | and `)
