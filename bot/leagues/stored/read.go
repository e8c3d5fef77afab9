package stored

import (
	"bufio"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"referee/bot/leagues/entry"
	"referee/solver/league"
)

var (
	formatLine   = regexp.MustCompile(`(?i)^# *Referee season,? format (\d+)`)
	settingNames = []string{"system", "legs", "schedule", "tiebreak", "top", "bottom", "team", "editors"}
)

// maxEntries bounds the memory that a wrong file takes. A season has room for under half as many.
const maxEntries = 5000

// Is reports whether the text is a season.txt.
func Is(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") && formatLine.MatchString(line) {
			return true
		}
	}
	return false
}

type reader struct {
	File
	teams map[string]bool
	// header has the index of each column that the table has.
	header []int
	// added is the line of "Added:", or 0.
	added entry.Where
}

// Read takes every line that fits the format. It returns the text with those left blank,
// for whatever a person has put in some other shape, and the line of "Added:" or 0.
func Read(text string) (f File, others string, added entry.Where, err error) {
	r := reader{teams: map[string]bool{}}
	var rest strings.Builder
	var where entry.Where
	hasOthers := false
	for raw := range strings.Lines(text) {
		where++
		line := strings.Trim(raw, " \t\n,;")
		fits, err := r.readLine(where, line)
		switch {
		case err != nil:
			return File{}, "", 0, err
		case len(r.Entries)+len(r.Settings) > maxEntries:
			return File{}, "", 0, where.Refuse("the file passes the limit of 5,000 lines and teams. A season can have 2,000 matches.")
		case !fits, r.readHeader(line): // a row that a person has added needs the header too
			rest.WriteString(raw)
		default:
			rest.WriteByte('\n')
		}
		hasOthers = hasOthers || !fits
	}
	if hasOthers {
		others = rest.String()
	}
	return r.File, others, r.added, nil
}

func (r *reader) readLine(where entry.Where, line string) (fits bool, err error) {
	switch {
	case line == "":
		return true, nil
	case strings.EqualFold(line, addedLine):
		r.added = where
		return true, nil
	case strings.HasPrefix(line, changesLead):
		r.Changes = changesIn(line)
		return true, nil
	case line[0] == '#':
		return readFormatLine(where, line)
	case strings.HasPrefix(line, teamsLead):
		return r.readTeams(entry.Team, where, line), nil
	case strings.HasPrefix(line, outsidersLead):
		return r.readTeams(entry.Outsider, where, line), nil
	}
	return r.readSetting(where, line) || r.readHeader(line) || r.readEntry(where, line), nil
}

// Changes returns the ids that a season.txt lists, and reads no further. A file that breaks off before its teams is an error.
func Changes(file io.Reader) ([]string, error) {
	lines := bufio.NewReader(file)
	for {
		line, err := lines.ReadString('\n')
		switch {
		case strings.HasPrefix(line, teamsLead):
			return nil, nil
		case err != nil:
			return nil, err
		case strings.HasPrefix(line, changesLead):
			return changesIn(line), nil
		}
	}
}

func changesIn(line string) []string { return strings.Fields(strings.Clone(line[len(changesLead):])) }

func readFormatLine(where entry.Where, line string) (fits bool, err error) {
	match := formatLine.FindStringSubmatch(line)
	if match == nil {
		return false, nil
	}
	if n, err := strconv.Atoi(match[1]); err != nil || n > newestFormat {
		return true, where.Refuse("the season is in a later format than this Referee reads, which is %d. Ask the bot's host to upgrade it.", newestFormat)
	}
	return true, nil
}

func (r *reader) readSetting(where entry.Where, line string) bool {
	name, value, found := strings.Cut(line, ":")
	name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
	if !found || !slices.Contains(settingNames, name) {
		return false
	}
	if unquoted, rest, ok := cutQuoted(value); ok && rest == "" {
		value = unquoted
	}
	r.Settings = append(r.Settings, entry.Setting{Where: where, Name: name, Value: value})
	return true
}

func (r *reader) readTeams(kind entry.Kind, where entry.Where, line string) bool {
	var teams []entry.Entry
	_, rest, _ := strings.Cut(line, ": ")
	for rest != "" && len(teams) <= league.MaxTeams {
		name, after, isQuoted := cutQuoted(rest)
		if !isQuoted {
			name, after, _ = strings.Cut(rest, ",")
		}
		name = entry.Tidy(entry.Clean(name))
		runsOn := isQuoted && after != "" && after[0] != ','
		needsQuotes := !isQuoted && strings.ContainsAny(name, `"“;#(`)
		if name == "" || len([]rune(name)) > entry.LongestName || runsOn || needsQuotes {
			return false
		}
		teams, rest = append(teams, entry.Entry{Kind: kind, Where: where, Text: line, Home: name}), strings.TrimLeft(after, ", ")
	}
	for _, e := range teams {
		r.teams[e.Home] = true
	}
	r.Entries = append(r.Entries, teams...)
	return true
}

// cutQuoted reads a name in quotation marks at the start of the text.
func cutQuoted(text string) (name, rest string, ok bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", "", false
	}
	for at := 1; at < len(text); at++ {
		switch {
		case strings.HasPrefix(text[at:], `""`):
			at++
		case text[at] == '"':
			return strings.ReplaceAll(text[1:at], `""`, `"`), text[at+1:], true
		}
	}
	return "", "", false
}

func (r *reader) readHeader(line string) bool {
	if !strings.HasPrefix(line, headerLead) || !strings.HasSuffix(line, " Pts") {
		return false
	}
	var header []int
	for column := range strings.SplitSeq(strings.TrimPrefix(line, headerLead), " ") {
		i := slices.Index(columns, column)
		if i < 0 || header != nil && i <= header[len(header)-1] {
			return false
		}
		header = append(header, i)
	}
	r.header = header
	return true
}

// readEntry tries each team that the line opens with, since one name can start another.
func (r *reader) readEntry(where entry.Where, line string) bool {
	read := func(home, rest string) bool {
		e := entry.Entry{Where: where, Text: line, Home: home}
		if !r.teams[home] || !readAdjustment(&e, rest) && !r.readRow(&e, rest) && !r.readMatch(&e, rest) {
			return false
		}
		r.Entries = append(r.Entries, e)
		return true
	}
	if home, rest, ok := cutQuoted(line); ok {
		return strings.HasPrefix(rest, " ") && read(home, rest[1:])
	}
	for at, letter := range line[:min(len(line), 4*entry.LongestName+1)] {
		if letter == ' ' && read(line[:at], line[at+1:]) {
			return true
		}
	}
	return false
}

// integer takes up to nine digits, which fit any int, with or without a sign.
func integer(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && len(strings.TrimLeft(text, "+-")) <= 9
}

func isSigned(text string) bool { return strings.HasPrefix(text, "+") || strings.HasPrefix(text, "-") }

func readAdjustment(e *entry.Entry, text string) bool {
	points, ok := integer(text)
	if !ok || !isSigned(text) {
		return false
	}
	e.Kind, e.Row = entry.Adjustment, &entry.Row{Points: &points}
	return true
}

func (r *reader) readRow(e *entry.Entry, text string) bool {
	if r.header == nil || strings.Count(text, " ") != len(r.header)-1 {
		return false
	}
	row := &entry.Row{}
	for i, cell := range strings.Split(text, " ") {
		if n, ok := integer(cell); ok {
			*figures(row)[r.header[i]] = &n
		} else if cell != "-" {
			return false
		}
	}
	if !addsUp(row) {
		return false
	}
	e.Kind, e.Row = entry.Standing, row
	return true
}

// addsUp reports whether a row keeps the promises of [entry.Row], as every row that was written does.
func addsUp(r *entry.Row) bool {
	noResults := r.Won == nil && r.Drawn == nil && r.Lost == nil
	allResults := r.Won != nil && r.Drawn != nil && r.Lost != nil && r.Played != nil && *r.Played == *r.Won+*r.Drawn+*r.Lost
	noGoals := r.GoalsFor == nil && r.GoalsAgainst == nil
	allGoals := r.GoalsFor != nil && r.GoalsAgainst != nil && r.GoalDifference != nil && *r.GoalDifference == *r.GoalsFor-*r.GoalsAgainst
	return r.Points != nil && (r.Played == nil || *r.Played >= 0) && (noResults || allResults) && (noGoals || allGoals)
}

func (r *reader) readMatch(e *entry.Entry, text string) bool {
	outcome, away, ok := cutOutcome(text)
	if name, rest, isQuoted := cutQuoted(away); isQuoted && rest == "" {
		away = name
	}
	if !ok || !r.teams[away] {
		return false
	}
	e.Kind, e.Away, e.Outcome = entry.Match, away, outcome
	return true
}

// cutOutcome reads what stands between two names.
func cutOutcome(text string) (o entry.Outcome, rest string, ok bool) {
	for result, verb := range verbs {
		if rest, found := strings.CutPrefix(text, verb+" "); found {
			return entry.Outcome{Played: true, Result: league.Result(result)}, rest, true
		}
	}
	between, rest, _ := strings.Cut(text, " ")
	first, second, _ := strings.Cut(between, "-")
	home, isHome := integer(first)
	away, isAway := integer(second)
	if isHome && isAway && !isSigned(first) && !isSigned(second) {
		return entry.Scored(home, away), rest, true
	}
	return entry.Outcome{}, rest, between == versus
}
