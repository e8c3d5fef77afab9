package season

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"referee/bot/internal/words"

	"referee/bot/internal/slash"
)

var isJSON = regexp.MustCompile(`^\s*(?:\{|\[\s*[{\]])`).MatchString

// An openfootball file lists its matches at the top, or in older files under rounds.
type openfootball struct {
	Matches []json.RawMessage `json:"matches"`
	Rounds  []struct {
		Matches []json.RawMessage `json:"matches"`
	} `json:"rounds"`
}

type jsonMatch struct {
	Team1  jsonTeam    `json:"team1"`
	Team2  jsonTeam    `json:"team2"`
	Score  jsonScore   `json:"score"`
	Score1 json.Number `json:"score1"`
	Score2 json.Number `json:"score2"`
	Status string      `json:"status"`
}

// A jsonTeam is written as a name, or an object with one.
type jsonTeam struct {
	Name string `json:"name"`
}

func (t *jsonTeam) UnmarshalJSON(data []byte) error {
	type object jsonTeam
	if data[0] == '{' {
		return json.Unmarshal(data, (*object)(t))
	}
	return json.Unmarshal(data, &t.Name)
}

// A jsonScore is written as the goals, or an object with those at full time.
type jsonScore struct {
	Goals []json.Number `json:"ft"`
}

func (s *jsonScore) UnmarshalJSON(data []byte) error {
	type object jsonScore
	if data[0] == '{' {
		return json.Unmarshal(data, (*object)(s))
	}
	return json.Unmarshal(data, &s.Goals)
}

func readJSON(text string) (entries []entry, warnings []string, err error) {
	var file openfootball
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		err = json.Unmarshal([]byte(text), &file.Matches)
	} else {
		err = json.Unmarshal([]byte(text), &file)
	}
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, nil, refuse(line(1+strings.Count(text[:broken.Offset], "\n")), "the JSON is broken: %v.", err)
	}
	for _, round := range file.Rounds {
		file.Matches = append(file.Matches, round.Matches...)
	}
	if err != nil || len(file.Matches) == 0 {
		return nil, nil, slash.Refuse("file", `It is JSON, but not openfootball's: that has a list of "matches", each with "team1", "team2" and "score".`)
	}
	cancelled := 0
	for n, raw := range file.Matches {
		e, status, err := readMatch(raw, fmt.Sprint("match ", n+1))
		switch {
		case err != nil:
			return nil, nil, err
		case e.kind == fixture && strings.HasPrefix(strings.ToLower(status), "cancel"):
			cancelled++
		default:
			entries = append(entries, e)
		}
	}
	if cancelled > 0 {
		warnings = []string{"Left out " + words.Count(cancelled, "cancelled match") + "."}
	}
	return entries, warnings, nil
}

func readMatch(raw json.RawMessage, where string) (e entry, status string, err error) {
	var m jsonMatch
	err = json.Unmarshal(raw, &m)
	e = entry{kind: fixture, where: where, home: strings.TrimSpace(m.Team1.Name), away: strings.TrimSpace(m.Team2.Name)}
	if err != nil || e.home == "" || e.away == "" || len(m.Score.Goals) != 0 && len(m.Score.Goals) != 2 {
		return e, "", refuse(where, `a name is needed in "team1" and in "team2", and any score as "score": {"ft": [2, 1]}.`)
	}
	if len(m.Score.Goals) == 2 {
		m.Score1, m.Score2 = m.Score.Goals[0], m.Score.Goals[1]
	}
	e, err = e.withGoals(m.Score1.String(), m.Score2.String())
	return e, m.Status, err
}
