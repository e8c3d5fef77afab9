package entry

import (
	"fmt"
	"slices"
	"strings"

	"referee/bot/words"
	"referee/solver/league"
)

// An Error is why something that a member gave is refused, in words for them. With Answers, it is a question that they can settle.
type Error struct {
	// Setting names the setting at fault, or is "" if the text is.
	Setting string
	Cause   string
	// Lines list what the Cause speaks of.
	Lines []string
	// At has the places at fault.
	At []Where
	// CanSkip means that [Skip] would settle it.
	CanSkip bool

	Question string
	Answers  []Answer
}

// An Answer settles a question by giving an option of /league a value.
type Answer struct{ Label, Option, Value string }

func (e *Error) Error() string { return strings.Join(append([]string{e.Cause}, e.Lines...), "\n") }

// Refuse makes an [*Error].
func Refuse(setting, format string, args ...any) error {
	return &Error{Setting: setting, Cause: fmt.Sprintf(format, args...)}
}

// Refuse says what is wrong at this place.
func (w Where) Refuse(format string, args ...any) error {
	return &Error{Cause: fmt.Sprintf("At %v, %s", w, fmt.Sprintf(format, args...)), At: []Where{w}}
}

// An Assumption is the member's answer to a question about their paste.
type Assumption string

// The assumptions.
const (
	Skip      Assumption = "skip"      // leave out the lines that were not read
	Distinct  Assumption = "distinct"  // near names are two teams
	Outsiders Assumption = "outsiders" // rank only the table
	Counted   Assumption = "counted"   // the table holds the results
	New       Assumption = "new"       // it does not
	Checked   Assumption = "checked"   // the member has seen what was read
)

// AssumeOption is the option that takes them.
const AssumeOption = "assume"

// Answer is the answer that makes this assumption.
func (a Assumption) Answer(label string) Answer { return Answer{label, AssumeOption, string(a)} }

// Assumed holds those that were given.
type Assumed map[Assumption]bool

// ParseAssumed reads a list of them. It fails with an [*Error].
func ParseAssumed(text string) (Assumed, error) {
	assumed := Assumed{}
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(text, ",", " "))) {
		a := Assumption(word)
		if !slices.Contains([]Assumption{Skip, Distinct, Outsiders, Counted, New, Checked}, a) {
			return nil, Refuse(AssumeOption, "%s is not an answer. It takes skip, distinct, outsiders, counted, new or checked, separated by commas.", words.Quote(word))
		}
		assumed[a] = true
	}
	if assumed[Counted] && assumed[New] {
		return nil, Refuse(AssumeOption, "Give counted or new, not both: either the table holds the results or it does not.")
	}
	return assumed, nil
}

// TooManyTeams refuses the first name past the limit.
func TooManyTeams(name string, where Where) error {
	return where.Refuse("%s passes the limit of %d teams. Is a name spelt in more than one way?", words.Quote(name), league.MaxTeams)
}
