package line

import (
	"cmp"
	"slices"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
)

// A Statement is what a line says: a [*Reading] if that is whole, and otherwise a [*Fragment].
type Statement interface{ Carried() *Extras }

// Extras are what any statement may have beside its entry.
type Extras struct {
	// Opponents are those of a run-in, and Skipped are the words that were passed over.
	Opponents []Opponent
	Skipped   []string
}

// Carried returns them from a statement of either type.
func (e *Extras) Carried() *Extras { return e }

// A Name is a team's, as it was written.
type Name struct {
	Text     string
	IsQuoted bool
}

// An Opponent is one match of a team's run-in. Where and Line are set if it stands below the team's own line.
type Opponent struct {
	Name
	Venue entry.RunIn
	Where entry.Where
	Line  string
}

// A Reading is a whole statement. The zero one is a heading.
type Reading struct {
	entry.Entry
	Extras
	// Label is a round or a group that stands on the line.
	Label []token.Token
	// KnockOut is set by a word on the line itself, and ByNumbers for a score whose numbers stand apart, and so may belong to the names.
	KnockOut, ByNumbers bool
	// MayBeRows marks "Ants 12, Bees 9".
	MayBeRows bool
	// IsUnmatched marks a line that fits no shape, but has the remains of one.
	IsUnmatched bool
	// Records are the won-lost records beside a match to come, for Home and Away.
	Records [2]*entry.Row
	// List has the names after "Teams:" or "Outsiders:".
	List []Name
}

// Found reports whether a shape has fitted.
func (r Reading) Found() bool { return r.Kind != entry.Heading }

// orNil puts only a reading that was found on the heap. Most lines are tried as several shapes.
func (r Reading) orNil() Statement {
	if !r.Found() {
		return nil
	}
	return new(r)
}

// Unread marks the line as not read.
func (r *Reading) Unread(cause string) { r.Kind, r.Cause, r.Opponents = entry.Unread, cause, nil }

// refuse marks a reading that has a cause. A table's row is never left out.
func (r *Reading) refuse() {
	isRow := r.Kind == entry.Standing || r.Kind == entry.Record
	r.Unread(r.Cause)
	r.Skipped = nil
	if isRow {
		r.Kind = entry.Garbled
	}
}

// Finish makes a row of a team's figures, once its lines have given them all. Opponents or points with no team are not read.
func (r *Reading) Finish(figures *entry.Row) {
	switch {
	case r.IsUnread():
	case r.Home == "" && r.Opponents != nil:
		r.Unread("has opponents, and no team with its points above them.")
	case r.Home == "" && figures.GivesPoints():
		r.Kind, r.Cause = entry.Garbled, "has figures, and no team's name straight above them. "+ShortForm
	case figures.GivesPoints():
		r.Kind, r.Row = entry.Standing, figures
		if *r.Row == (entry.Row{Points: r.Row.Points}) {
			r.Kind = entry.Points
		}
		if r.Cause = r.Row.Complete(true); r.Cause != "" {
			r.refuse()
		}
	case figures != nil && r.Opponents == nil:
		r.Home = "" // it is no name alone either
	}
}

// Entries are all that the reading says, with what was passed over first.
func (r *Reading) Entries() (all []entry.Entry) {
	for _, text := range r.Skipped {
		all = append(all, entry.Entry{Kind: entry.Remark, Where: r.Where, Text: text})
	}
	for _, name := range r.List {
		all = append(all, entry.Entry{Kind: r.Kind, Where: r.Where, Text: r.Text, Home: name.Text, Quoted: [2]bool{name.IsQuoted}})
	}
	isOnlyRunIn := r.Opponents != nil && !r.IsRow()
	if r.List == nil && !isOnlyRunIn {
		all = append(all, r.Entry)
	}
	for _, o := range r.Opponents {
		all = append(all, r.matchWith(o))
	}
	return all
}

func (r *Reading) matchWith(o Opponent) entry.Entry {
	e := entry.Entry{
		Kind: entry.Match, Where: cmp.Or(o.Where, r.Where), Text: cmp.Or(o.Line, r.Text), RunIn: o.Venue,
		Home: r.Home, Away: o.Text, Quoted: [2]bool{r.Quoted[0], o.IsQuoted},
	}
	if o.Venue == entry.OfAway {
		e.Home, e.Away = e.Away, e.Home
		slices.Reverse(e.Quoted[:])
	}
	LeaveOutPlaceholders(&e)
	return e
}

// A Fragment is a line that is only a part of an entry. The lines round it say the rest.
type Fragment struct {
	Kind FragmentKind
	// Team and Figures are those that the line gives, if it does.
	Team    Name
	Figures *entry.Row
	Extras
}

// A FragmentKind says which part it is.
type FragmentKind uint8

// The kinds of fragment.
const (
	NameAlone      FragmentKind = iota + 1 // Ants; or Ants (1st, 88 points), which more figures may follow
	FiguresAlone                           // Played: 41
	RunInLabel                             // Games left:
	OpponentsAlone                         // Bees (h)
	TeamsLabel                             // Teams:
	OutsidersLabel                         // Outsiders:
)

// AsHeading is the fragment's line as a reading, before [Reading.Finish] adds the figures.
func (f *Fragment) AsHeading(l token.RawLine) Reading {
	return Reading{Extras: f.Extras, Entry: entry.Entry{Where: l.Where, Text: l.Text, Home: f.Team.Text, Quoted: [2]bool{f.Team.IsQuoted}}}
}
