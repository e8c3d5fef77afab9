package entry

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"referee/bot/words"
)

// LongestName is the most characters in a name.
const LongestName = 200

// PartName joins the labels of a group, a division or a season. Every entry of the part has the name, so it is no longer than a team's.
func PartName(labels ...string) string {
	name := ""
	for _, label := range labels {
		name = words.Shorten(strings.TrimSpace(name+" "+words.Shorten(label, LongestName)), LongestName)
	}
	return name
}

// Clean takes out what pasting brings along unseen, turns control characters
// other than tabs into spaces, and makes full-width digits and signs plain.
func Clean(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~', r == '\t':
			return r
		case r == '\ufeff', r == '\u200b', r == '\u2060', r == '\u00ad', unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r), unicode.IsSpace(r):
			return ' '
		case '！' <= r && r <= '～' && !unicode.IsLetter(r):
			return r - '！' + '!'
		}
		return r
	}, text))
}

// Tidy leaves one space between a name's words.
func Tidy(name string) string {
	if !strings.Contains(name, "  ") && !strings.Contains(name, "\t") {
		return strings.TrimSpace(name)
	}
	return strings.Join(strings.Fields(name), " ")
}

// Key is the same for two spellings of one tidy name. Folding case and width
// at most triples a name, where Unicode's NFKC can make one letter eighteen.
func Key(name string) string {
	name = strings.TrimSuffix(name, ".")
	if !strings.ContainsFunc(name, needsFolding) {
		return strings.ToLower(name)
	}
	// A flag stands before a name on one side of a score, and after it on the other.
	if withoutFlags := strings.TrimFunc(name, func(r rune) bool { return r == ' ' || isFlag(r) }); withoutFlags != "" {
		name = withoutFlags
	}
	name = strings.Map(plainForm, name)
	if strings.ContainsFunc(name, func(r rune) bool { return needsFolding(r) && !unicode.In(r, unicode.So, unicode.P) }) {
		return cases.Fold().String(name)
	}
	return strings.ToLower(name)
}

func plainForm(r rune) rune {
	switch r {
	case '–', '—', '‑':
		return '-'
	case '’':
		return '\''
	}
	return cmp.Or(width.LookupRune(r).Folded(), r)
}

// needsFolding is false for Latin-1 and for letters with no case or other width. Folding is slow, and most names need none.
func needsFolding(r rune) bool {
	const firstOfOtherWidth = '\uff00'
	if r <= unicode.MaxLatin1 {
		return r == 'ß' || r == 'µ'
	}
	return r >= firstOfOtherWidth || !unicode.Is(unicode.Lo, r)
}

func isFlag(r rune) bool {
	return unicode.Is(unicode.Regional_Indicator, r) || r == '🏴' || '\U000e0020' <= r && r <= '\U000e007f'
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "æ", "ae", "œ", "oe", "þ", "th")

// Loose is a name's words without accents or punctuation.
func Loose(name string) string {
	name = Key(name)
	if !isASCII(name) {
		name = norm.NFD.String(name)
	}
	if strings.ContainsAny(name, "øłđðıæœþ") { // a Replacer would copy any other name too
		name = plainLetters.Replace(name)
	}
	return Tidy(strings.Map(func(r rune) rune {
		switch {
		case r == '\'', unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsPunct(r):
			return ' '
		}
		return r
	}, name))
}

// isClubWord reports whether a word only says that the team is a club.
func isClubWord(word string) bool {
	return slices.Contains([]string{"fc", "afc", "cf", "sc"}, strings.ToLower(strings.ReplaceAll(word, ".", "")))
}

// WithoutClubWord leaves "FC" and its like off either end of a name.
func WithoutClubWord(name string) string {
	if i := strings.LastIndexByte(name, ' '); i > 0 && isClubWord(name[i+1:]) {
		return name[:i]
	}
	if first, rest, found := strings.Cut(name, " "); found && isClubWord(first) {
		return rest
	}
	return name
}

// IsVisible reports whether a name has a character that can be seen.
func IsVisible(name string) bool {
	const blankBraille = '\u2800'
	return strings.ContainsFunc(name, func(r rune) bool {
		isBlank := r == blankBraille || unicode.In(r, unicode.Z, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
		return unicode.IsGraphic(r) && !isBlank
	})
}
