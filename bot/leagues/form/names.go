package form

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/leagues/stored"
	"referee/bot/leagues/token"
	"referee/bot/words"
)

// An UnknownNameError is of a name that is like none of the league's. It wraps an [*entry.Error].
type UnknownNameError struct {
	Where entry.Where
	// Opponent is the team on the other side of its match, if there is one.
	Name, Opponent string
}

func (e *UnknownNameError) Error() string { return e.Unwrap().Error() }

func (e *UnknownNameError) Unwrap() error {
	return e.Where.Refuse("there is no %s in this league. A newcomer joins with: add %s", words.Quote(e.Name), words.Shorten(e.Name, 40))
}

func (r *reader) resolveSides(e *entry.Entry) error {
	home, homeFault := r.team(e.Home, e.Where)
	away, awayFault := r.team(e.Away, e.Where)
	fault := cmp.Or(homeFault, awayFault)
	if unknown, ok := errors.AsType[*UnknownNameError](fault); ok {
		unknown.Opponent = cmp.Or(home, away)
	}
	e.Home, e.Away = home, away
	return fault
}

// wholeName is for what cannot be taken back: "withdraw Tom", sent twice, must not take Tom B.
func (r *reader) wholeName(typed string, where entry.Where) (string, error) {
	team, err := r.team(typed, where)
	isWhole := entry.Key(team) == entry.Key(typed) || entry.Loose(team) == entry.Loose(typed)
	if err == nil && !isWhole {
		return "", where.Refuse("there is no %s in this league. If you mean %s, give the whole name.", words.Quote(typed), words.Quote(team))
	}
	return team, err
}

// team returns the one that was meant, or asks.
func (r *reader) team(typed string, where entry.Where) (string, error) {
	if isPronoun(typed) && !slices.ContainsFunc(r.teams, func(team string) bool { return entry.Key(team) == entry.Key(typed) }) {
		return "", where.Refuse("I can't tell who %s is. Write the name that the league has.", words.Quote(typed))
	}
	found := r.index.FindWords(typed)
	if found == nil && r.shortForms {
		found = r.index.LongForms(typed)
	}
	if len(found) == 1 {
		return r.teams[found[0]], nil
	}
	quoted := func(found []int, conjunction string) string {
		return words.QuoteSome(r.index.Names(found), 4, conjunction)
	}
	within := r.index.In(typed)
	switch rest, guesses := r.index.Besides(typed, within), r.index.Guesses(typed); {
	case found != nil:
		return "", where.Refuse("the name %s could be %s.", words.Quote(typed), quoted(found, "or"))
	case within != nil && rest != "":
		return "", where.Refuse("I read %s, but not %s. Give each match a line of its own, and put a remark after “#”.",
			quoted(within, "and"), words.Quote(rest))
	case guesses != nil:
		return "", where.Refuse("there is no %s in this league. Did you mean %s?", words.Quote(typed), quoted(guesses, "or"))
	}
	return "", &UnknownNameError{Where: where, Name: typed}
}

func isPronoun(name string) bool {
	return slices.Contains([]string{"i", "me", "myself", "we", "us", "you", "he", "him", "she", "her", "they", "them"}, strings.ToLower(name))
}

// A Speller writes the teams' names for a form. Trying a name means reading two lines, so it tries each once, when it is asked for.
type Speller struct {
	reader reader
	spelt  []string
}

// NewSpeller is for a league of just these teams, since one name can change how another is read.
func NewSpeller(teams []string) *Speller {
	s := &Speller{spelt: make([]string, len(teams))}
	s.reader.setTeams(teams)
	return s
}

// IsFor reports whether these are its teams. A nil one has none.
func (s *Speller) IsFor(teams []string) bool { return s != nil && slices.Equal(s.reader.teams, teams) }

// Name is in quotation marks only if it looks like more than a name, or would not be read back.
func (s *Speller) Name(team int) string {
	if s.spelt[team] == "" {
		s.spelt[team] = stored.Name(s.reader.teams[team], s.isBare)
	}
	return s.spelt[team]
}

func (s *Speller) isBare(name string) bool {
	if line.IsPlainName(name) {
		return true
	}
	isWholeLine := !strings.ContainsAny(name, `;#"`) && token.IsWordCharacter([]rune(name)[0])
	return isWholeLine && token.Oddity(name) == "" && s.isReadIn(name, " v ") && s.isReadIn(name, " 1-0 ")
}

func (s *Speller) isReadIn(name, between string) bool {
	trial := s.reader // a line may add a team
	lines, _ := trial.readStatement(token.RawLine{Text: name + between + name})
	return len(lines) == 1 && lines[0].Action == Enter && slices.Equal(lines[0].Teams(), []string{name, name})
}
