package syntax

import (
	"regexp"
	"slices"
	"strings"

	"referee/bot/internal/season/names"
	"referee/bot/internal/words"
)

var editWords = map[string]Edit{"fix": Fix, "remove": Remove}

// readStatement reads a list of teams, a match, points or a heading. alone means that it is the whole line.
func (r *lineReader) readStatement(l line, s statement, alone bool) error {
	place := Entry{Where: l.where, Text: s.text()}
	if first := s.tokens[0]; first.is(teamsWord) && len(s.tokens) > 1 && s.tokens[1].kind == colon {
		return r.readTeams(place, s)
	}
	place.Edit, s = r.takeEdit(s)
	r.style.see(s.tokens)

	p := parser{league: r.league, raw: l.raw}
	if alone {
		p.unnumbered = l.unnumbered
	}
	readings, label := p.readings(s)
	text := s.text()
	again := func() []reading { return p.reread(text) }
	switch {
	case readings == nil:
		return r.readHeading(place, s)
	case usual(readings) >= 0:
	case !readings[0].fallback:
		return l.where.Refuse("%s %s", words.Quote(text), readings[0].doubt)
	case r.listing && !isTitle(s.tokens) && s.name(s.tokens) != "":
		return r.addTeam(place, s.name(s.tokens))
	default:
		r.section.follow(s.tokens)
		return r.addReadings(place, readings, again)
	}
	if label != nil {
		r.section.follow(label)
		if labelLength(label) != len(label) {
			if err := r.add(Entry{Kind: Remark, Where: l.where, Text: joined(label)}); err != nil {
				return err
			}
		}
	}
	return r.addReadings(place, readings, again)
}

// takeEdit takes "fix" or "remove" off a change, unless a team's name starts so.
func (r *lineReader) takeEdit(s statement) (Edit, statement) {
	if r.teams == nil || len(s.tokens) < 2 || s.tokens[0].kind != word {
		return Add, s
	}
	edit, text := editWords[strings.ToLower(s.tokens[0].text)], names.Key(s.text())
	if edit == Add || slices.ContainsFunc(r.teams, func(team string) bool { return strings.HasPrefix(text, names.Key(team)+" ") }) {
		return Add, s
	}
	s.tokens = s.tokens[1+punctuationLength(s.tokens[1])*min(len(s.tokens)-2, 1):]
	return edit, s
}

// readTeams reads "Teams: Ants, Bees". With no name after the colon, the names follow, one a line.
func (r *lineReader) readTeams(place Entry, s statement) error {
	list := s.tokens[2:]
	if len(list) == 0 {
		place.Kind = Remark
		defer func() { r.listing = true }()
		return r.add(place)
	}
	for len(list) > 0 {
		end := slices.IndexFunc(list, func(t token) bool { return t.kind == comma || t.kind == semicolon })
		if end < 0 {
			end = len(list)
		}
		if end > 0 {
			name := statement{s.line, list[:end]}.text()
			if end == 1 && list[0].kind == quoted {
				name = list[0].text
			}
			if err := r.addTeam(place, names.Tidy(name)); err != nil {
				return err
			}
		}
		list = list[min(end+1, len(list)):]
	}
	return nil
}

func (r *lineReader) addTeam(place Entry, name string) error {
	if name == "" {
		return place.Where.Refuse("a name is empty.")
	}
	place.Kind, place.Home = Team, name
	r.known.learn(name, sure)
	return r.add(place)
}

// readHeading reads a statement that fits no shape.
func (r *lineReader) readHeading(place Entry, s statement) error {
	name := s.name(s.tokens)
	switch {
	case r.listing && name != "" && !isTitle(s.tokens) && !strings.HasSuffix(place.Text, ":"):
		return r.addTeam(place, name)
	case s.isRemark():
		place.Kind = Remark
		return r.add(place)
	case looksBroken(s.tokens) || place.Edit != Add:
		return refuseBroken(place)
	}
	heading := s.tokens
	if len(heading) == 1 && heading[0].kind == bracket {
		heading, _ = lex(heading[0].text, nil)
	}
	r.section.follow(heading)
	place.Kind = Heading
	if len(heading) == max(labelLength(heading), whenLength(heading, true)) {
		place.Kind = Remark // even if a team is called "A" or "May"
	}
	return r.add(place)
}

func refuseBroken(e Entry) error {
	return e.Where.Refuse("%s is not a whole result, match to come or points. %s", words.Quote(e.Text), Forms)
}

// isRemark reports whether a statement may name teams and yet says nothing of
// the league: goalscorers, a bye, or Football.TXT's "Group A | Ants Bees".
func (s statement) isRemark() bool {
	if slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind == score }) {
		return false
	}
	if n := labelLength(s.tokens); n > 0 && n < len(s.tokens) && s.tokens[n].cellBreak || isKnockOut(s.tokens) && strings.Contains(s.line, "|") {
		return strings.Contains(s.line, "|")
	}
	return slices.ContainsFunc(s.tokens, func(t token) bool {
		return t.kind == minute || t.is(byeWord) || t.kind == bracket && (hasMinute(t.text) || classify(t.text).is(byeWord))
	})
}

var hasMinute = regexp.MustCompile(`\d['’]`).MatchString
