package paste

import (
	"cmp"
	"slices"

	"referee/bot/leagues/entry"
)

// A Statement is what a line says: a [*reading] if that is whole, and otherwise a [*fragment].
type Statement interface{ Carried() *Extras }

// Extras are what any statement may have beside its entry.
type Extras struct {
	// opponents are those of a run-in, and skipped are the words that were passed over.
	opponents []opponent
	skipped   []string
}

// Carried returns them from a statement of either type.
func (e *Extras) Carried() *Extras { return e }

// A Name is a team's, as it was written.
type Name struct {
	Text     string
	IsQuoted bool
}

// An opponent is one match of a team's run-in. Where and Line are set if it stands below the team's own line.
type opponent struct {
	Name
	venue entry.RunIn
	Where entry.Where
	Line  string
}

// A reading is a whole statement. The zero one is a heading.
type reading struct {
	entry.Entry
	Extras
	// label is a round or a group that stands on the line.
	label []token
	// knockOut is set by a word on the line itself, and byNumbers for a score whose numbers stand apart, and so may belong to the names.
	knockOut, byNumbers bool
	// isUnmatched marks a line that fits no shape, but has the remains of one.
	isUnmatched bool
	// records are the won-lost records beside a match to come, for Home and Away.
	records [2]*entry.Row
	// list has the names after "Teams:" or "Outsiders:".
	list []Name
}

// found reports whether a shape has fitted.
func (r reading) found() bool { return r.Kind != entry.Heading }

func (r reading) orNil() Statement {
	if !r.found() {
		return nil
	}
	return &r
}

// unread marks the line as not read.
func (r *reading) unread(cause string) { r.Kind, r.Cause, r.opponents = entry.Unread, cause, nil }

// refuse marks a reading that has a cause. A table's row is never left out.
func (r *reading) refuse() {
	isRow := r.Kind == entry.Standing || r.Kind == entry.Record
	r.unread(r.Cause)
	r.skipped = nil
	if isRow {
		r.Kind = entry.Garbled
	}
}

// Finish makes a row of a team's figures, once its lines have given them all. Opponents or points with no team are not read.
func (r *reading) Finish(figures *entry.Row) {
	switch {
	case r.IsUnread():
	case r.Home == "" && r.opponents != nil:
		r.unread("has opponents, and no team with its points above them.")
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
	case figures != nil && r.opponents == nil:
		r.Home = "" // it is no name alone either
	}
}

// entries are all that the reading says, with what was passed over first.
func (r *reading) entries() (all []entry.Entry) {
	for _, text := range r.skipped {
		all = append(all, entry.Entry{Kind: entry.Remark, Where: r.Where, Text: text})
	}
	for _, name := range r.list {
		all = append(all, entry.Entry{Kind: r.Kind, Where: r.Where, Text: r.Text, Home: name.Text, Quoted: [2]bool{name.IsQuoted}})
	}
	isOnlyRunIn := r.opponents != nil && !r.IsRow()
	if r.list == nil && !isOnlyRunIn {
		all = append(all, r.Entry)
	}
	for _, o := range r.opponents {
		all = append(all, r.matchWith(o))
	}
	return all
}

func (r *reading) matchWith(o opponent) entry.Entry {
	e := entry.Entry{
		Kind: entry.Match, Where: cmp.Or(o.Where, r.Where), Text: cmp.Or(o.Line, r.Text), RunIn: o.venue,
		Home: r.Home, Away: o.Text, Quoted: [2]bool{r.Quoted[0], o.IsQuoted},
	}
	if o.venue == entry.OfAway {
		e.Home, e.Away = e.Away, e.Home
		slices.Reverse(e.Quoted[:])
	}
	LeaveOutPlaceholders(&e)
	return e
}

// A fragment is a line that is only a part of an entry. The lines round it say the rest.
type fragment struct {
	Kind fragmentKind
	// Team and figures are those that the line gives, if it does.
	Team    Name
	figures *entry.Row
	Extras
}

// A fragmentKind says which part it is.
type fragmentKind uint8

// The kinds of fragment.
const (
	nameAlone      fragmentKind = iota + 1 // Ants; or Ants (1st, 88 points), which more figures may follow
	figuresAlone                           // Played: 41
	runInLabel                             // Games left:
	opponentsAlone                         // Bees (h)
	teamsLabel                             // Teams:
	outsidersLabel                         // Outsiders:
)

// AsHeading is the fragment's line as a reading, before [reading.Finish] adds the figures.
func (f *fragment) AsHeading(l RawLine) reading {
	return reading{Extras: f.Extras, Entry: entry.Entry{Where: l.Where, Text: l.Text, Home: f.Team.Text, Quoted: [2]bool{f.Team.IsQuoted}}}
}
