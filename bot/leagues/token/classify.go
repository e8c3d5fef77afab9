package token

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestFigure is more bytes than any number, score or date takes.
const LongestFigure = 40

// Classify tells what a run of characters between gaps is.
func Classify(text string) Token {
	t := classify(text)
	t.Text = text
	return t
}

func classify(text string) Token {
	if len(text) > LongestFigure {
		return Token{}
	}
	if strings.TrimLeftFunc(text, IsDigit) == "" && text != "" {
		return wholeNumber(text)
	}
	if strings.HasPrefix(text, "UTC") || strings.HasPrefix(text, "GMT") { // with any offset
		return Token{Class: TimeWord}
	}
	if strings.ContainsFunc(text, func(r rune) bool { return IsDigit(r) || r == '½' }) {
		return classifyFigure(strings.ToLower(text))
	}
	if first, size := utf8.DecodeRuneInString(text); size == len(text) && IsDash(first) {
		return Token{Kind: Dash}
	}
	switch spelling := PlainSpelling(text); spelling {
	case "p-p", "a-a", "-:-", "?", "?-?", "?:?", "x-x":
		return Token{Kind: NoScore}
	case "@":
		return Token{Kind: AtSign}
	case ":":
		return Token{Kind: Colon}
	default:
		return Token{Class: vocabulary[spelling]}
	}
}

// PlainSpelling is a word in small letters, with plain dashes and no full stops.
func PlainSpelling(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '.':
			return -1
		case IsDash(r):
			return '-'
		}
		return unicode.ToLower(r)
	}, text)
}

var halves = strings.NewReplacer("1/2-1/2", "0.5-0.5", "1/2–1/2", "0.5-0.5", "½", ".5")

// patternOf writes each run of digits as 9, and returns those runs.
func patternOf(text string) (pattern string, runs []string) {
	var out [LongestFigure]byte
	written, runs := out[:0], make([]string, 0, 4)
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case IsDigit(r):
			size = len(text) - len(strings.TrimLeftFunc(text, IsDigit))
			written, runs = append(written, '9'), append(runs, text[:size])
		case IsDash(r):
			written = append(written, '-')
		case r == ',':
			written = append(written, '.')
		default:
			written = append(written, text[:size]...)
		}
		text = text[size:]
	}
	return string(written), runs
}

// hasThousands tells "1,050" from "101,4".
var hasThousands = regexp.MustCompile(`^[+-]?[1-9]\d{0,2},\d{3}$`).MatchString

func value(digits string) float64 {
	comma := "."
	if strings.Contains(digits, ",") && hasThousands(digits) {
		comma = ""
	}
	n, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", comma), 64) // the pattern has been checked
	return n
}

// maxDigits is the most that a number has. A longer one is a word.
const maxDigits = 6

func wholeNumber(digits string) Token {
	n, _ := strconv.Atoi(digits) // too many digits are dealt with below
	if len(digits) > maxDigits {
		return Token{}
	}
	return Token{Kind: Number, Values: [2]float64{float64(n)}, Padded: len(digits) > 1 && digits[0] == '0'}
}

// classifyFigure goes by the pattern of text that has a digit. What fits none is a word, as "1st" and "U21" are.
func classifyFigure(text string) Token {
	if strings.Contains(text, "½") || strings.HasPrefix(text, "1/2") {
		text = halves.Replace(text)
	}
	if text != strings.TrimRight(text, ".") && strings.Count(text, ".") == 2 && len(text) <= len("31.12.") {
		return Token{Kind: Date}
	}
	text = strings.TrimRight(text, ".*")
	pattern, runs := patternOf(text)
	if len(runs[0]) > maxDigits {
		return Token{}
	}
	first := [2]float64{value(runs[0])}
	switch pattern {
	case "9", "9pt", "9pts":
		return wholeNumber(runs[0])
	case "+9", "+9pts":
		return Token{Kind: Signed, Values: first}
	case "-9", "-9pts":
		return Token{Kind: Signed, Values: [2]float64{-first[0]}}
	case "9.9", ".9", "+9.9", "-9.9", "9%", "9.9%":
		return Token{Kind: Decimal, Values: [2]float64{value(text)}}
	case "9-9", "9:9":
		return twoNumbers(pattern, runs)
	case "9.9-9.9", "9.9-9", "9-9.9", ".9-.9", "9.9-.9", ".9-9.9", ".9:.9":
		at := strings.IndexFunc(text, func(r rune) bool { return IsDash(r) || r == ':' })
		_, size := utf8.DecodeRuneInString(text[at:])
		return newScore(value(text[:at]), value(text[at+size:]))
	case "9-":
		return Token{Kind: Broken, Values: first, Whole: len(runs[0]) <= goalDigits}
	case "9-x", "9-?", "x-9", "?-9":
		return Token{Kind: Broken}
	case "9am", "9pm", "9:9am", "9:9pm", "9.9am", "9.9pm", "9h", "9h9", "9:9h", "9:9:9", "9:9z", "9:9:9z":
		return Token{Kind: TimeOfDay}
	case "9/9", "9/9/9", "9-9-9", "9.9.9":
		return Token{Kind: Date, Values: first}
	case "9'", "9’", "9+9'", "9+9’":
		return Token{Kind: Minute}
	case "9st", "9nd", "9rd", "9th":
		return Token{Class: Ordinal}
	}
	return otherFigure(pattern)
}

// goalDigits is the most that one side of a score has.
const goalDigits = 3

// newScore is in goals if both sides are whole numbers, even when they are written as 2.0.
func newScore(home, away float64) Token {
	isGoals := func(n float64) bool { return n == math.Trunc(n) && n < 1000 }
	return Token{Kind: Score, Whole: isGoals(home) && isGoals(away), Values: [2]float64{home, away}}
}

func twoNumbers(pattern string, runs []string) Token {
	t := Token{Kind: Score, Whole: true, Values: [2]float64{value(runs[0]), value(runs[1])}}
	switch isOnClock := len(runs[1]) == 2 && t.Values[0] <= 23 && t.Values[1] <= 59; {
	case pattern == "9-9" && len(runs[0]) == len("2030"):
		t.Kind = Date
	case len(runs[0]) > goalDigits || len(runs[1]) > goalDigits:
		t.Kind, t.Whole = Broken, false
	case pattern == "9-9" || !isOnClock:
	case runs[1] == "00" || runs[1] == "05":
		t.Kind = TimeOfDay
	default:
		t.Kind = Clock
	}
	return t
}

// otherFigure finds dates with a month's name or a time in them, time zones, and rounds such as "GW12".
func otherFigure(pattern string) Token {
	letters := strings.Trim(pattern, "9-/.+#")
	switch c := vocabulary[letters]; {
	case strings.HasPrefix(pattern, "9-9-9t9"), c&Month != 0 && strings.ContainsAny(pattern, "-/."):
		return Token{Kind: Date}
	case c&TimeWord != 0:
		return Token{Class: TimeWord}
	case c&RoundWord != 0 && strings.HasPrefix(pattern, letters):
		return Token{Class: numberedRound}
	case strings.HasPrefix(pattern, "9-9"), strings.HasSuffix(pattern, "9-9"):
		return Token{Kind: Broken}
	}
	return Token{}
}
