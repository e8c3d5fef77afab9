// Package words writes numbers, lists and users' text for people to read.
package words

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Number writes n with commas between the thousands.
func Number[N int | int64](n N) string { return Decimal(strconv.FormatInt(int64(n), 10)) }

// Decimal puts commas between the thousands of a number that is already text.
func Decimal(text string) string {
	whole, _, _ := strings.Cut(text, ".")
	for at := len(whole) - 3; at > 0 && text[at-1] != '-' && !strings.Contains(whole, "e"); at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Count writes a number of things: "1 match", "2 matches".
func Count[N int | int64](n N, thing string) string {
	switch {
	case n == 1:
		return "1 " + thing
	case strings.HasSuffix(thing, "ch"):
		return Number(n) + " " + thing + "es"
	}
	return Number(n) + " " + thing + "s"
}

// Series writes items as "a, b or c".
func Series(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}

// Quote puts the start of a user's text in quotation marks.
func Quote(text string) string { return "“" + Shorten(Printable(text), 60) + "”" }

// Shorten cuts text to at most so many characters, and marks the cut. It takes no longer for a longer text.
func Shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	count, cut := 0, 0
	for at := range text {
		if count == most {
			return text[:cut] + "…"
		}
		count, cut = count+1, at
	}
	return text
}

// Printable turns into spaces the characters that would break a line, steer a
// terminal or reverse the direction of the text round them.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' && (unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || unicode.Is(unicode.Bidi_Control, r)) {
			return ' '
		}
		return r
	}, text)
}

// PrintableRows is [Printable] for text whose line breaks are meant.
func PrintableRows(text string) string {
	rows := strings.Split(text, "\n")
	for i, row := range rows {
		rows[i] = Printable(row)
	}
	return strings.Join(rows, "\n")
}

// QuoteSome quotes the first few of some names, and counts the rest.
func QuoteSome(names []string, most int, conjunction string) string {
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, Count(len(names)-most, "other"))
	}
	return Series(quoted, conjunction)
}

// Ordinal writes a place: "1st", "12th".
func Ordinal(n int) string {
	text := strconv.Itoa(n)
	if i := strings.IndexByte("123", text[len(text)-1]); i >= 0 && n/10%10 != 1 {
		return text + []string{"st", "nd", "rd"}[i]
	}
	return text + "th"
}

// UpperFirst makes the start of a sentence of the bot's own words.
func UpperFirst(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// fences match a code block's own lines, and its marks where text shares their line. Any other word after one may be a name.
var fences = regexp.MustCompile("(?m)^[ \t]*```(?:(?i:te?xt|json|csv|tsv|md|markdown)[ \t]*$)?|```[ \t]*$")

// WithoutFences takes off those of any code blocks, and leaves every line where it is.
func WithoutFences(text string) string {
	if !strings.Contains(text, "```") {
		return text
	}
	return fences.ReplaceAllString(text, "")
}

// Units counts UTF-16 units, the strictest reading of Discord's "characters".
func Units(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// Times says how often.
func Times(n int) string {
	if n < 3 {
		return []string{"not at all", "once", "twice"}[n]
	}
	return Count(n, "time")
}
