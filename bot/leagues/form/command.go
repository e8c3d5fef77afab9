package form

import (
	"slices"
	"strings"
	"unicode/utf8"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
	"referee/bot/words"
)

var settingNames = []string{"legs", "tiebreak", "top", "bottom", "system", "editors", "schedule"}

func (r *reader) readStatement(s token.RawLine) ([]Line, error) {
	end := strings.IndexAny(s.Text+" ", " :")
	first, rest := strings.ToLower(s.Text[:end]), strings.TrimSpace(s.Text[end:])
	rest, hasColon := strings.CutPrefix(rest, ":")
	after := token.RawLine{Where: s.Where, Text: strings.TrimLeft(rest, " ,-")}
	switch {
	case r.opensWithTeam(s.Text, first, after.Text):
	case strings.TrimRight(first, ".!") == "undo":
		return nil, s.Where.Refuse("there is no undo. %s", waysBack)
	case after.Text == "":
	case first == "fix":
		return r.readEntries(Fix, after)
	case first == "remove":
		return r.readEntries(Remove, after)
	case first == "cancel":
		return r.readEntries(Cancel, after)
	case first == "add":
		return r.readAdd(after)
	case first == "rename":
		return r.readRename(after)
	case first == "withdraw":
		return r.readWithdraw(after)
	case hasColon && slices.Contains(settingNames, first):
		setting := entry.Setting{Where: s.Where, Name: first, Value: after.Text}
		return []Line{{Action: Set, Entry: entry.Entry{Where: s.Where, Text: s.Text}, Setting: setting}}, nil
	}
	return r.readEntries(Enter, s)
}

// opensWithTeam reports whether a command's word is the start of a name, as in "Fix It 2-0 Ants".
// If the word is a whole name, it is the command only where another name follows.
func (r *reader) opensWithTeam(text, first, rest string) bool {
	longestAtStart := func(text string) (longest int) {
		key := entry.Key(text) + " "
		for _, team := range r.teams {
			if strings.HasPrefix(key, entry.Key(team)+" ") {
				longest = max(longest, len(team))
			}
		}
		return longest
	}
	length := longestAtStart(text)
	return length > len(first) || length > 0 && longestAtStart(rest) == 0
}

// readAdd reads new teams' names or, since "add" invites it, a result.
func (r *reader) readAdd(s token.RawLine) ([]Line, error) {
	isNoName := func(e entry.Entry) bool { return e.Kind == entry.Match || e.Kind == entry.Adjustment || e.IsUnread() }
	if slices.ContainsFunc(line.ReadAlone(s, r.known), isNoName) {
		return r.readEntries(Enter, s)
	}
	if token.IsHeading(s.Text) && !strings.ContainsAny(s.Text, "0123456789") {
		return []Line{{Entry: entry.Entry{Kind: entry.Remark, Where: s.Where, Text: "Add " + s.Text}}}, nil
	}
	before := r.index
	lines, err := r.readEntries(Enter, token.RawLine{Where: s.Where, Text: "Teams: " + s.Text})
	for _, l := range lines {
		const maxWords = 4
		isSentence := len(strings.Fields(l.Home)) > maxWords || before.In(l.Home) != nil && strings.ContainsAny(l.Home, "0123456789")
		if (isSentence || token.Oddity(l.Home) != "") && !l.Quoted[0] {
			return nil, s.Where.Refuse(`%s does not look like a name. If it is one, put it in quotation marks: add "%s"`, words.Quote(l.Home), words.Shorten(l.Home, 60))
		}
	}
	return lines, err
}

// readRename tries each "to", since a name can hold one.
func (r *reader) readRename(s token.RawLine) ([]Line, error) {
	err := s.Where.Refuse("rename needs the old name and the new, as in rename Ants to Emmets.")
	parts := strings.Split(s.Text, " ")
	for i := len(parts) - 2; i > 0; i-- {
		if !strings.EqualFold(parts[i], "to") {
			continue
		}
		var team string
		if team, err = r.wholeName(unquoted(strings.Join(parts[:i], " ")), s.Where); err == nil {
			return r.rename(team, unquoted(strings.Join(parts[i+1:], " ")), s)
		}
	}
	return nil, err
}

func (r *reader) rename(team, name string, s token.RawLine) ([]Line, error) {
	taken := slices.IndexFunc(r.teams, func(other string) bool { return other != team && entry.Key(other) == entry.Key(name) })
	switch {
	case !entry.IsVisible(name) || utf8.RuneCountInString(name) > entry.LongestName:
		return nil, s.Where.Refuse("a name has 1 to %d characters that can be seen.", entry.LongestName)
	case taken >= 0:
		return nil, s.Where.Refuse("the league already has a %s.", words.Quote(r.teams[taken]))
	}
	teams := slices.Clone(r.teams)
	teams[slices.Index(teams, team)] = name
	r.setTeams(teams)
	return []Line{{Action: Rename, Entry: entry.Entry{Kind: entry.Team, Where: s.Where, Text: s.Text, Home: team}, NewName: name}}, nil
}

func (r *reader) readWithdraw(s token.RawLine) ([]Line, error) {
	team, err := r.wholeName(unquoted(s.Text), s.Where)
	if err != nil {
		return nil, err
	}
	r.setTeams(slices.DeleteFunc(slices.Clone(r.teams), func(other string) bool { return other == team }))
	return []Line{{Action: Withdraw, Entry: entry.Entry{Kind: entry.Team, Where: s.Where, Text: s.Text, Home: team}}}, nil
}

func unquoted(name string) string {
	for _, marks := range [][2]string{{`"`, `"`}, {"“", "”"}} {
		inside, opens := strings.CutPrefix(name, marks[0])
		if inside, closes := strings.CutSuffix(inside, marks[1]); opens && closes {
			return entry.Tidy(strings.ReplaceAll(inside, `""`, `"`))
		}
	}
	return entry.Tidy(name)
}
