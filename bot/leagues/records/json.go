package records

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/token"
)

// opensJSON allows for a comment on top, so that the refusal can name it.
var opensJSON = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?://|/\*).{0,200}\n){0,3}(?:\{|\[\s{0,100}[{[\]])`)
})

func isJSON(text string) bool { return opensJSON().MatchString(strings.TrimSpace(text)) }

var errNoMatches = entry.Refuse("", `It is JSON, but has no list of matches. Each needs its teams, as "home" and "away" or "team1" and "team2".`)

// These bound the memory that one match takes, and the time that they all do.
const (
	longestObject = 64 << 10
	maxObjects    = 10_000
	// maxDepth leaves room for matches in rounds, in groups, in a season.
	maxDepth = 8
)

// A jsonReader gathers the matches of a file, wherever they stand. A match's nested keys are joined to name its columns.
type jsonReader struct {
	table []record
	// objects counts those that were tried as a match.
	objects int
}

func readJSON(ctx context.Context, text string) ([]entry.Entry, error) {
	content := []byte(text)
	var file json.RawMessage
	if broken, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(content, &file)); ok {
		where := entry.Where(1 + bytes.Count(content[:broken.Offset], []byte("\n")))
		return nil, where.Refuse("the JSON is broken: %v. It can have no comments, and no comma before a closing bracket.", broken)
	}
	var r jsonReader
	if err := r.walk(ctx, file, "", nil, 0); err != nil {
		return nil, err
	}
	if r.table == nil {
		return nil, errNoMatches
	}
	return readTable(ctx, r.table)
}

// walk looks for matches in the value of a key. labels are the round and the group that it stands in.
func (r *jsonReader) walk(ctx context.Context, value json.RawMessage, key string, labels map[string]string, depth int) error {
	switch {
	case depth > maxDepth:
		return nil
	case value[0] == '{':
		return r.walkObject(ctx, value, key, labels, depth)
	}
	before, nth := len(r.table), 0
	return each(ctx, value, func(item json.RawMessage) error {
		found := len(r.table)
		nth++ // which names a group that has no name
		if err := r.walk(ctx, item, key+strconv.Itoa(nth), labels, depth+1); err != nil {
			return err
		}
		// What stands in a list beside matches, and holds no list itself, is a match that lacks a team.
		if len(r.table) == found && found > before && !bytes.ContainsRune(item, '[') {
			return entry.Where(-found - 1).Refuse("a team is missing.")
		}
		return nil
	})
}

func (r *jsonReader) walkObject(ctx context.Context, object json.RawMessage, key string, labels map[string]string, depth int) error {
	r.objects++
	if r.objects > maxObjects {
		return entry.Refuse("", "The JSON passes the limit of 10,000 matches and other objects.")
	}
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(object, &fields) // the whole is known to be valid
	cells := map[string]string{}
	maps.Copy(cells, labels)
	if len(object) <= longestObject {
		flatten(cells, "", fields)
	}
	if r.addMatch(cells) {
		return nil
	}
	labels = withLabel(labels, key, fields)
	found := map[string][2]int{} // the first of each key's matches, and the end of them
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		inner, before := labels, len(r.table)
		if token.NamesGroup(name) { // {"Group A": [...]}
			inner = map[string]string{"group": name}
		} else if readStage(name) == knockOutStage {
			inner = map[string]string{"stage": name}
		}
		if err := r.walk(ctx, fields[name], token.ColumnKey(name), inner, depth+1); err != nil {
			return err
		}
		if len(r.table) > before {
			found[name] = [2]int{before, len(r.table)}
		}
	}
	for name, span := range found {
		if len(found) == 1 || !mayBePart(name, key) {
			continue
		}
		for i := span[0]; i < span[1]; i++ {
			r.table[i].under = entry.PartName(name, r.table[i].under)
		}
	}
	return nil
}

var isSeason = regexp.MustCompile(`^\d{4}(?:[-/]\d{2,4})?$`).MatchString

// mayBePart is for one of several keys with matches, as in {"2030": [...], "2031": [...]}. Only rounds, dates and kinds of match are added together.
func mayBePart(name, parent string) bool {
	if isSeason(name) || strings.HasPrefix(parent, "group") && !token.NamesGroup(name) {
		return true
	}
	isKnown := readStage(name) != unknownStage || line.ReadStatus(name) != line.Status{} || token.IsHeading(name)
	return !isKnown && token.Oddity(name) == ""
}

// withLabel adds the name of a round, a group or a season, which is known by the list that it stands in or by a key of its own.
func withLabel(labels map[string]string, list string, fields map[string]json.RawMessage) map[string]string {
	all := map[string]string{}
	maps.Copy(all, labels)
	for _, kind := range []string{"round", "stage", "group", "division", "conference", "season", "league", "competition"} {
		name := scalar(fields[kind])
		if strings.HasPrefix(list, kind) {
			name = cmp.Or(name, scalar(fields["name"]), scalar(fields["title"]), strings.TrimPrefix(list, kind+"s"))
		}
		if name != "" {
			all[kind] = entry.PartName(name)
		}
	}
	return all
}

// addMatch reports whether the cells are a match's.
func (r *jsonReader) addMatch(cells map[string]string) bool {
	keys := slices.Sorted(maps.Keys(cells))
	match := record{where: entry.Where(-len(r.table) - 1)}
	if last := len(r.table) - 1; last >= 0 && slices.Equal(keys, r.table[last].columns.names) {
		match.columns = r.table[last].columns
	} else {
		match.columns = newColumns(keys)
	}
	if match.columns == nil {
		return false
	}
	for _, key := range keys {
		match.cells = append(match.cells, cells[key])
	}
	match.text = match.cell(match.columns.home) + " v " + match.cell(match.columns.away)
	r.table = append(r.table, match)
	return true
}

// each calls visit for the items of a list, one at a time. Anything else has no items.
func each(ctx context.Context, list json.RawMessage, visit func(json.RawMessage) error) error {
	if !bytes.HasPrefix(list, []byte("[")) {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(list))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var item json.RawMessage
		if err = cmp.Or(ctx.Err(), decoder.Decode(&item)); err == nil {
			err = visit(item)
		}
	}
	return err
}

// flatten makes a cell of each plain value, and of those in objects whose keys lead to a column that is read.
func flatten(cells map[string]string, prefix string, fields map[string]json.RawMessage) {
	for name, value := range fields {
		key := prefix + token.ColumnKey(name)
		switch {
		case key == prefix:
		case value[0] == '{' && leadsToColumn[key]:
			var inner map[string]json.RawMessage
			_ = json.Unmarshal(value, &inner) // the whole is known to be valid
			flatten(cells, key, inner)
		case value[0] == '[' && !bytes.ContainsAny(value[1:], "{[") && slices.Contains(scoreNames, key):
			cells[key] = asScore.Replace(strings.Join(strings.Fields(string(value)), ""))
		case value[0] != '{' && value[0] != '[':
			cells[key] = scalar(value)
		}
	}
}

// asScore writes a list of two goals as a score.
var asScore = strings.NewReplacer("[null,null]", "", "[", "", "]", "", `"`, "", ",", "-")

// scalar is a string, a number or a boolean as text, and "" for anything else.
func scalar(value json.RawMessage) (text string) {
	switch {
	case len(value) == 0, value[0] == '{', value[0] == '[', string(value) == "null":
		return ""
	case value[0] != '"':
		return string(value)
	}
	_ = json.Unmarshal(value, &text) // the whole is known to be valid
	return strings.TrimSpace(entry.Clean(text))
}

// leadsToColumn holds every start of a column's name.
var leadsToColumn = func() map[string]bool {
	starts := map[string]bool{}
	for _, name := range slices.Concat(homeNames, awayNames, homeGoalsNames, awayGoalsNames, scoreNames, winnerNames, statusNames, groupNames, partNames) {
		for end := range len(name) {
			starts[name[:end]] = true
		}
	}
	return starts
}()
