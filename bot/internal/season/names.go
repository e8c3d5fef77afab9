package season

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"referee/bot/internal/words"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"referee/bot/internal/slash"
)

var sameMarks = strings.NewReplacer("–", "-", "—", "-", "‑", "-", "’", "'")

// key is the same for two spellings of one team.
func key(name string) string {
	name = strings.TrimSuffix(strings.Join(strings.Fields(norm.NFKC.String(name)), " "), ".")
	return sameMarks.Replace(cases.Fold().String(name))
}

var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "æ", "ae", "œ", "oe", "þ", "th")

// loose is a name's words without accents or punctuation.
func loose(name string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r), r == '\'':
			return -1
		case unicode.IsPunct(r):
			return ' '
		}
		return r
	}, plainLetters.Replace(norm.NFD.String(key(name))))), " ")
}

// Find returns the team that a member means: by its name, or a part that no other has.
func (s *Season) Find(typed string) (int, error) {
	if team, ok := s.index[key(typed)]; ok {
		return team, nil
	}
	part := loose(typed)
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == part },
		func(name string) bool { return strings.Contains(" "+name+" ", " "+part+" ") },
		func(name string) bool { return strings.Contains(name, part) },
	} {
		found := slices.DeleteFunc(slices.Clone(s.Names), func(name string) bool { return !matches(loose(name)) })
		if len(found) == 1 {
			return slices.Index(s.Names, found[0]), nil
		}
		if len(found) > 1 {
			return 0, slash.Refuse("team", "%s could be %s.", words.Quote(typed), quoteSome(found, "or"))
		}
	}
	distance := func(name string) int {
		least := levenshtein.ComputeDistance(loose(name), part)
		for word := range strings.FieldsSeq(loose(name)) {
			least = min(least, levenshtein.ComputeDistance(word, part))
		}
		return least
	}
	nearest := slices.MinFunc(s.Names, func(a, b string) int { return distance(a) - distance(b) })
	return 0, slash.Refuse("team", "There is no %s in this season. Did you mean %s?", words.Quote(typed), words.Quote(nearest))
}

func quoteSome(names []string, conjunction string) string {
	const most = 4
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, words.Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, words.Count(len(names)-most, "other"))
	}
	return words.Series(quoted, conjunction)
}

var onlyNumbers = regexp.MustCompile(`^[\d ]*$`)

// isAboutTeams reports whether a line taken for a heading names two teams, or one with nothing else but numbers.
func (s *Season) isAboutTeams(text string) bool {
	if text == "" || strings.HasSuffix(text, ":") {
		return false
	}
	rest, teams := " "+loose(text)+" ", 0
	for _, name := range slices.SortedFunc(slices.Values(s.looseNames), func(a, b string) int { return len(b) - len(a) }) {
		if before, after, found := strings.Cut(rest, " "+name+" "); found && name != "" {
			rest, teams = before+" "+after, teams+1
		}
	}
	return teams > 1 || teams == 1 && onlyNumbers.MatchString(rest)
}

func (s *Season) warn() {
	var unlisted, idle []string
	for a, name := range s.Names {
		for b := range a {
			if s.lookAlike(a, b) {
				s.Warnings = append(s.Warnings, words.Quote(s.Names[b])+" and "+words.Quote(name)+" look like one team misspelt, but were read as two.")
			}
		}
		matches := 0
		for b := range s.Names {
			matches += s.meetings(a, b)
		}
		if s.hasTable && s.Results == 0 && !s.tabled[a] && s.Points[a] == 0 {
			unlisted = append(unlisted, name)
		}
		if s.Results > 0 && matches == 0 {
			idle = append(idle, name)
		}
	}
	if unlisted != nil {
		s.Warnings = append(s.Warnings, "No points are given for "+quoteSome(unlisted, "or")+", so 0 was taken.")
	}
	if idle != nil {
		s.Warnings = append(s.Warnings, "There are points but no matches for "+quoteSome(idle, "and")+".")
	}
}

// squadMark tells apart teams such as "Team 1" and "Team 2", or "Table A" and "Table B".
var squadMark = regexp.MustCompile(`\d+|\b(\pL|i+|iv)$`)

func (s *Season) lookAlike(i, j int) bool {
	a, b := s.looseNames[i], s.looseNames[j]
	if len(a) > len(b) {
		a, b = b, a
	}
	fewer, more := min(s.mentions[i], s.mentions[j]), max(s.mentions[i], s.mentions[j])
	switch {
	case strings.ReplaceAll(a, " ", "") == strings.ReplaceAll(b, " ", ""):
		return true
	case s.meetings(i, j) > 0, s.tabled[i] && s.tabled[j], fewer > 2 && 2*fewer > more:
		return false
	case strings.Contains(" "+b+" ", " "+a+" "):
		return true
	case squadMark.ReplaceAllString(a, "") == squadMark.ReplaceAllString(b, ""):
		return false
	}
	slips := min(len([]rune(b))/3, 2)
	return len(b) > 3 && (levenshtein.ComputeDistance(a, b) <= slips || swapped(a, b))
}

// swapped reports whether two names differ only in the order of two neighbouring letters.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
