package syntax

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// newestFormat is the format of season.txt that is written, and the last that can be read.
const newestFormat = 1

// FormatLine opens a season.txt.
var FormatLine = fmt.Sprintf("# Referee season, format %d", newestFormat)

// AddedLine stands over the results that were added to a season after it was read.
const AddedLine = "Added:"

var (
	formatLine   = regexp.MustCompile(`(?i)^# *Referee season,? format (\d+)`)
	settingNames = []string{"system", "legs", "schedule", "tiebreak", "top", "bottom", "team", "editors"}
)

// readRemarkOrSetting reads the lines that are not cut into statements, and reports whether this was one.
func (r *lineReader) readRemarkOrSetting(l line) (done bool, err error) {
	if strings.HasPrefix(l.text, "#") {
		if match := formatLine.FindStringSubmatch(l.text); match != nil {
			r.Stored = true
			if n, err := strconv.Atoi(match[1]); err != nil || n > newestFormat {
				return true, l.where.Refuse("the season is in a later format than this Referee reads, which is %d. Ask the bot's host to upgrade it.", newestFormat)
			}
			return true, nil
		}
	}
	if r.Stored {
		name, value, found := strings.Cut(l.text, ":")
		name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
		if strings.EqualFold(l.text, AddedLine) {
			r.added = true
			return true, nil
		}
		if found && slices.Contains(settingNames, name) {
			if tokens, _ := lex(value, nil); len(tokens) == 1 && tokens[0].kind == quoted {
				value = tokens[0].text
			}
			r.Settings = append(r.Settings, Setting{l.where, name, value})
			return true, nil
		}
	}
	marks, text, _ := strings.Cut(l.text, " ")
	isTitle := strings.Trim(marks, "=") == "" || len(marks) > 1 && strings.Trim(marks, "#") == ""
	if !isTitle && marks != "#" && marks != "//" {
		return false, nil
	}
	// Football.TXT and Markdown mark their headings so, and "# Group A" is no mere remark either.
	r.buffer, _ = lex(strings.Trim(text, "= "), r.buffer)
	if tokens := r.buffer; isTitle || len(tokens) > 0 && (labelLength(tokens) == len(tokens) || len(tokens) <= 2 && isKnockOut(tokens)) {
		r.section.follow(tokens)
	}
	return true, r.add(Entry{Kind: Remark, Where: l.where, Text: l.text})
}
