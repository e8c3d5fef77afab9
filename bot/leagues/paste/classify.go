package paste

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestFigure is more bytes than any number, score or date takes.
const longestFigure = 40

// classify tells what a run of characters between gaps is.
func classify(text string) token {
	if len(text) > longestFigure {
		return token{}
	}
	if strings.TrimLeftFunc(text, isDigit) == "" && text != "" {
		return wholeNumber(text)
	}
	if strings.HasPrefix(text, "UTC") || strings.HasPrefix(text, "GMT") { // with any offset
		return token{class: timeWord}
	}
	if strings.ContainsFunc(text, func(r rune) bool { return isDigit(r) || r == '½' }) {
		return classifyFigure(strings.ToLower(text))
	}
	if first, size := utf8.DecodeRuneInString(text); size == len(text) && isDash(first) {
		return token{kind: dash}
	}
	switch spelling := plainSpelling(text); spelling {
	case "p-p", "a-a", "-:-", "?", "?-?", "?:?", "x-x":
		return token{kind: noScore}
	case "@":
		return token{kind: atSign}
	case ":":
		return token{kind: colon}
	default:
		return token{class: vocabulary[spelling]}
	}
}

// plainSpelling is a word in small letters, with plain dashes and no full stops.
func plainSpelling(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '.':
			return -1
		case isDash(r):
			return '-'
		}
		return unicode.ToLower(r)
	}, text)
}

var halves = strings.NewReplacer("1/2-1/2", "0.5-0.5", "1/2–1/2", "0.5-0.5", "½", ".5")

// patternOf writes each run of digits as 9, and returns those runs.
func patternOf(text string) (pattern string, runs []string) {
	var out [longestFigure]byte
	written, runs := out[:0], make([]string, 0, 4)
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case isDigit(r):
			size = len(text) - len(strings.TrimLeftFunc(text, isDigit))
			written, runs = append(written, '9'), append(runs, text[:size])
		case isDash(r):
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

func value(digits string) float64 {
	n, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", "."), 64) // the pattern has been checked
	return n
}

// mostDigits is the most that a number has. A longer one is a word.
const mostDigits = 6

func wholeNumber(digits string) token {
	n, _ := strconv.Atoi(digits) // too many digits are dealt with below
	if len(digits) > mostDigits {
		return token{}
	}
	return token{kind: number, values: [2]float64{float64(n)}, padded: len(digits) > 1 && digits[0] == '0'}
}

// classifyFigure goes by the pattern of text that has a digit. What fits none is a word, as "1st" and "U21" are.
func classifyFigure(text string) token {
	if strings.Contains(text, "½") || strings.HasPrefix(text, "1/2") {
		text = halves.Replace(text)
	}
	if text != strings.TrimRight(text, ".") && strings.Count(text, ".") == 2 && len(text) <= len("31.12.") {
		return token{kind: date}
	}
	text = strings.TrimRight(text, ".*")
	pattern, runs := patternOf(text)
	if len(runs[0]) > mostDigits {
		return token{}
	}
	first := [2]float64{value(runs[0])}
	switch pattern {
	case "9", "9pt", "9pts":
		return wholeNumber(runs[0])
	case "+9", "+9pts":
		return token{kind: signed, values: first}
	case "-9", "-9pts":
		return token{kind: signed, values: [2]float64{-first[0]}}
	case "9.9", ".9", "+9.9", "-9.9", "9%", "9.9%":
		return token{kind: decimal, values: [2]float64{value(text)}}
	case "9-9", "9:9":
		return twoNumbers(pattern, runs)
	case "9.9-9.9", "9.9-9", "9-9.9", ".9-.9", "9.9-.9", ".9-9.9", ".9:.9":
		at := strings.IndexFunc(text, func(r rune) bool { return isDash(r) || r == ':' })
		_, size := utf8.DecodeRuneInString(text[at:])
		return newScore(value(text[:at]), value(text[at+size:]))
	case "9-":
		return token{kind: broken, values: first, whole: len(runs[0]) <= goalDigits}
	case "9-x", "9-?", "x-9", "?-9":
		return token{kind: broken}
	case "9am", "9pm", "9:9am", "9:9pm", "9.9am", "9.9pm", "9h", "9h9", "9:9h", "9:9:9", "9:9z", "9:9:9z":
		return token{kind: timeOfDay}
	case "9/9", "9/9/9", "9-9-9", "9.9.9":
		return token{kind: date, values: first}
	case "9'", "9’", "9+9'", "9+9’":
		return token{kind: minute}
	case "9st", "9nd", "9rd", "9th":
		return token{class: ordinal}
	}
	return otherFigure(pattern)
}

// goalDigits is the most that one side of a score has.
const goalDigits = 3

// newScore is in goals if both sides are whole numbers, even when they are written as 2.0.
func newScore(home, away float64) token {
	isGoals := func(n float64) bool { return n == math.Trunc(n) && n < 1000 }
	return token{kind: score, whole: isGoals(home) && isGoals(away), values: [2]float64{home, away}}
}

func twoNumbers(pattern string, runs []string) token {
	t := token{kind: score, whole: true, values: [2]float64{value(runs[0]), value(runs[1])}}
	switch isOnClock := len(runs[1]) == 2 && t.values[0] <= 23 && t.values[1] <= 59; {
	case pattern == "9-9" && len(runs[0]) == len("2030"):
		t.kind = date
	case len(runs[0]) > goalDigits || len(runs[1]) > goalDigits:
		t.kind, t.whole = broken, false
	case pattern == "9-9" || !isOnClock:
	case runs[1] == "00" || runs[1] == "05":
		t.kind = timeOfDay
	default:
		t.kind = clock
	}
	return t
}

// otherFigure finds dates with a month's name or a time in them, time zones, and rounds such as "GW12".
func otherFigure(pattern string) token {
	letters := strings.Trim(pattern, "9-/.+#")
	switch c := vocabulary[letters]; {
	case strings.HasPrefix(pattern, "9-9-9t9"), c&month != 0 && strings.ContainsAny(pattern, "-/."):
		return token{kind: date}
	case c&timeWord != 0:
		return token{class: timeWord}
	case c&roundWord != 0 && strings.HasPrefix(pattern, letters):
		return token{class: numberedRound}
	case strings.HasPrefix(pattern, "9-9"), strings.HasSuffix(pattern, "9-9"):
		return token{kind: broken}
	}
	return token{}
}
