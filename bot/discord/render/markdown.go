package render

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/bot/slash"
	"referee/bot/words"
)

const cutMark = "…"

// markdown writes as many of the lines as fit in room.
func (r Renderer) markdown(lines []slash.Line, room int) string {
	text, used := make([]byte, 0, 256), 0
	for i, line := range lines {
		start := len(text)
		if i > 0 {
			text = append(text, '\n')
		}
		text = r.appendLine(text, line)
		used += words.Units(string(text[start:]))
		if used <= room-2 || used <= room && i == len(lines)-1 {
			continue
		}
		if i > 0 {
			return string(text[:start]) + "\n" + cutMark
		}
		return r.markdown([]slash.Line{shorter(line)}, room)
	}
	return string(text)
}

// shorter cuts a quarter off a line before it is marked up, so that the markup stays whole.
func shorter(line slash.Line) slash.Line {
	keep := 0
	for _, span := range line {
		keep += utf8.RuneCountInString(span.Text)
	}
	keep = keep * 3 / 4
	for i, span := range line {
		length := utf8.RuneCountInString(span.Text)
		if keep > 0 && length >= keep {
			span.Text = string([]rune(span.Text)[:keep-1]) + cutMark
			return append(line[:i:i], span)
		}
		keep -= length
	}
	return nil
}

func (r Renderer) appendLine(text []byte, line slash.Line) []byte {
	for i, span := range line {
		switch span.Style {
		case slash.PlainStyle:
			text = appendEscaped(text, span.Text, i == 0)
		case slash.BoldStyle:
			text = append(appendEscaped(append(text, "**"...), span.Text, false), "**"...)
		case slash.StruckStyle:
			text = append(appendEscaped(append(text, "~~"...), span.Text, false), "~~"...)
		case slash.CodeStyle:
			text = append(text, "`"+tame(words.Printable(span.Text))+"`"...)
		case slash.TableStyle:
			text = append(text, "```\n"+tame(words.PrintableRows(span.Text))+"\n```"...)
		case slash.CommandStyle:
			text = r.appendCommand(text, span.Text)
		case slash.MemberStyle:
			text = appendMember(text, span.Text)
		}
	}
	return text
}

// appendCommand names in plain text a command that is not registered yet.
func (r Renderer) appendCommand(text []byte, name string) []byte {
	if id := r.CommandIDs[name]; isSnowflake(id) {
		return append(text, "</"+name+":"+id+">"...)
	}
	return appendEscaped(text, "/"+name, false)
}

func appendMember(text []byte, id string) []byte {
	if isSnowflake(id) {
		return append(text, "<@"+id+">"...)
	}
	return append(text, "someone"...)
}

func isSnowflake(id string) bool { return id != "" && strings.Trim(id, "0123456789") == "" }

// tame swaps backticks for a look-alike: nothing escapes one inside code.
func tame(code string) string { return strings.ReplaceAll(code, "`", "ˋ") }

// appendEscaped puts a backslash before whatever could start formatting, a
// link, a mention or an emoji. Signs that cannot in their place are left alone.
func appendEscaped(text []byte, plain string, opensLine bool) []byte {
	plain = words.Printable(plain)
	for i := range len(plain) {
		before, after := byte(' '), byte(' ')
		if i > 0 {
			before = plain[i-1]
		}
		if i+1 < len(plain) {
			after = plain[i+1]
		}
		escape := false
		switch plain[i] {
		case '\\', '*', '_', '~', '|', '`', '[', ']', '@':
			escape = true
		case '<', ':': // <@1>, <t:1>, https://, :emoji:
			escape = after != ' ' && after != '='
		case '/': // discord.gg/invite
			escape = isLetter(before)
		case '>', '#', '-', '+':
			escape = opensLine && strings.TrimLeft(plain[:i], " ") == ""
		case '.': // a numbered list
			escape = opensLine && after == ' ' && strings.Trim(plain[:i], " 0123456789") == ""
		}
		if escape {
			text = append(text, '\\')
		}
		text = append(text, plain[i])
	}
	return text
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// title escapes only what would format, since some clients show a title's backslashes. A title
// has no links, mentions or lists, so that leaves the signs that come in pairs, and backslashes themselves.
func title(text string) string {
	letters := []rune(words.Printable(text))
	for {
		escaped := escapeTitle(letters)
		if words.Units(escaped) <= longestTitle {
			return escaped
		}
		letters = append(letters[:min(len(letters)*3/4, longestTitle-1)], []rune(cutMark)...)
	}
}

func escapeTitle(letters []rune) string {
	inWord := func(i int) bool {
		return i >= 0 && i < len(letters) && (unicode.IsLetter(letters[i]) || unicode.IsDigit(letters[i]))
	}
	mayFormat := func(i int) bool {
		if letters[i] == '_' {
			return !inWord(i-1) || !inWord(i+1)
		}
		return strings.ContainsRune("*~|`", letters[i])
	}
	count := map[rune]int{}
	for i, letter := range letters {
		if mayFormat(i) {
			count[letter]++
		}
	}
	var text strings.Builder
	for i, letter := range letters {
		if letter == '\\' && i+1 < len(letters) && !inWord(i+1) || mayFormat(i) && count[letter] > 1 {
			text.WriteByte('\\')
		}
		text.WriteRune(letter)
	}
	return text.String()
}

// FitsCodeBlock reports whether a message's content can hold the text as it is. A code block would change tabs and backticks.
func FitsCodeBlock(text string) bool {
	isUnchanged := text == words.PrintableRows(text) && !strings.Contains(text, "`")
	return isUnchanged && words.Units("```\n"+text+"\n```") <= longestContent
}
