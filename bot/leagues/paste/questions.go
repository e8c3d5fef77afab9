package paste

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/line"
	"referee/bot/words"
)

// questions settles what the lines alone do not, in the order in which a member is asked: which part, the lines that
// were not read, whether near names are two teams, and whether names outside the table are outsiders.
func questions(ctx context.Context, entries []entry.Entry, titles []title, request Request) (d Document, err error) {
	if d.Entries, d.Part, err = pickPart(entries, titles, request); err != nil {
		return Document{}, err
	}
	r, notes, err := rejectMisfits(ctx, d.Entries, request.NoDraws)
	if err != nil {
		return Document{}, err
	}
	if err := refuseUnread(d.Entries, request.Assumed); err != nil {
		return Document{}, err
	}
	r.rename(d.Entries)
	d.Notes = notes
	if d.Entries, err = entry.JoinRunIns(d.Entries); err != nil {
		return Document{}, err
	}
	var outsiders []entry.Entry
	if r.isClosed() {
		outsiders, err = askAboutOutsiders(r, request.Assumed)
	} else {
		d.Alike, err = askAboutNearNames(r, request.Assumed)
	}
	d.Entries = append(d.Entries, outsiders...)
	hasDoubt := d.Alike != nil || outsiders != nil && !request.Assumed[entry.Outsiders]
	d.IsPlain = d.Part == "" && !hasDoubt && !slices.ContainsFunc(d.Entries, entry.Entry.IsSkipped)
	return d, err
}

func settleSpellings(entries []entry.Entry) (r *roster, notes []string, err error) {
	if r, err = newRoster(entries); err != nil {
		return nil, nil, err
	}
	r.dropEmoji()
	notes = r.joinClubNames()
	if r.isClosed() {
		notes = append(notes, r.joinShortForms()...)
	}
	return r, notes, nil
}

// rejectMisfits marks as not read the lines that fit a shape, but not the rest of the paste.
// Each check is of what the last one left, and so are the teams that it returns.
func rejectMisfits(ctx context.Context, entries []entry.Entry, noDraws bool) (r *roster, notes []string, err error) {
	rejectLoneRecords(entries)
	r, notes, err = settleSpellings(entries)
	for _, reject := range []func([]entry.Entry, *roster){rejectLonePoints, rejectOddNames, func(e []entry.Entry, _ *roster) { rejectOvertime(e, noDraws) }} {
		if err != nil {
			break
		}
		before := countUnread(entries)
		reject(entries, r)
		if countUnread(entries) > before {
			r, notes, err = settleSpellings(entries)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	return r, notes, rejectNamingHeadings(ctx, entries, r)
}

func countUnread(entries []entry.Entry) (n int) {
	for i := range entries {
		if entries[i].IsUnread() {
			n++
		}
	}
	return n
}

// refuseUnread counts every line that was not read, and quotes the first few. Those that the member has said to skip become remarks.
func refuseUnread(entries []entry.Entry, assumed entry.Assumed) error {
	const maxQuoted = 5
	fault, read := &entry.Error{CanSkip: true}, 0
	for i, e := range entries {
		switch {
		case !e.IsUnread():
			read += min(len(e.Teams()), 1)
		case e.Kind == entry.Unread && assumed[entry.Skip]:
			entries[i].Kind = entry.Remark
		case len(fault.At) == 0 || fault.At[len(fault.At)-1] != e.Where:
			fault.At = append(fault.At, e.Where)
			if len(fault.At) <= maxQuoted {
				fault.Lines = append(fault.Lines, e.Fault())
			}
		}
		fault.CanSkip = fault.CanSkip && e.Kind != entry.Garbled
	}
	unread := len(fault.At)
	if unread == 0 {
		return nil
	}
	fault.Cause, fault.CanSkip = "I could not read "+words.Count(unread, "line")+":", fault.CanSkip && read > 0
	if unread > maxQuoted {
		fault.Lines = append(fault.Lines, "And "+words.Number(unread-maxQuoted)+" more.")
	}
	if unread > read && !strings.Contains(fault.Lines[0], line.ShortForm) {
		fault.Lines = append(fault.Lines, line.Shapes+" "+line.ShortForm)
	}
	return fault
}

// askAboutNearNames asks about two names that are a slip apart and never meet, unless each is beyond doubt.
// It returns them instead to a caller that will show them.
func askAboutNearNames(r *roster, assumed entry.Assumed) (alike [][2]string, err error) {
	const maxQuoted = 10
	if assumed[entry.Distinct] {
		return nil, nil
	}
	isSure := func(s *spelling) bool { return s.isDeclared() || s.isQuoted || s.lines >= 3 }
	teams := r.teams()
	index := indexOf(teams)
	var pairs []string
	for a, s := range teams {
		longForms := index.LongForms(s.name)
		for b, other := range teams {
			areTwo := s.opponents[other] || isSure(s) && isSure(other)
			if a == b || areTwo {
				continue
			}
			isShortForm := other.isListed && slices.Contains(longForms, b) && !index.Near(a, b)
			if isShortForm || b < a && index.Near(a, b) {
				alike = append(alike, [2]string{other.name, s.name})
				pairs = append(pairs, fmt.Sprintf("%s at %v, and %s at %v", words.Quote(other.name), other.first, words.Quote(s.name), s.first))
			}
		}
	}
	if pairs == nil || assumed[entry.Checked] {
		return alike, nil
	}
	if len(pairs) > maxQuoted {
		pairs = append(pairs[:maxQuoted], "And "+words.Count(len(pairs)-maxQuoted, "more pair")+".")
	}
	return nil, &entry.Error{
		Question: "Are these two teams?", Cause: "These names are alike, and never meet. If they are one team, spell it one way and send it again.",
		Lines: pairs, Answers: []entry.Answer{entry.Distinct.Answer("They are two")},
	}
}

// askAboutOutsiders returns an entry for each name that the table lacks, once the member has said that they are other teams of the league.
// A name that may be one of the table's is refused, since its matches would be lost to that team.
func askAboutOutsiders(r *roster, assumed entry.Assumed) (outsiders []entry.Entry, err error) {
	table := r.filter((*spelling).inTable)
	undeclared := r.undeclared()
	var named []string
	var unsure *spelling
	for _, s := range undeclared {
		text := words.Quote(s.name)
		if likely := mayBeInTable(s, table); likely != nil {
			text += " (" + words.QuoteSome(namesOf(likely), 4, "or") + "?)"
			unsure = cmp.Or(unsure, s)
		}
		named = append(named, text)
		outsiders = append(outsiders, entry.Entry{Kind: entry.Outsider, Where: s.first, Home: s.name})
	}
	switch {
	case unsure != nil:
		return nil, unsure.first.Refuse("the table has no %s. Write each of its teams as it does, and list any others after “Outsiders:”.", words.Series(named, "or"))
	case len(undeclared) == 0, assumed[entry.Outsiders], assumed[entry.Checked]:
		return outsiders, nil
	}
	return nil, &entry.Error{
		Question: "Are these other teams of the league?",
		Cause: fmt.Sprintf("From %v on, the table has no %s. Matches with them would give or deny points, and only the table's %s would be ranked. "+
			"If one is another name for a team in the table, write it as the table does.", undeclared[0].first, words.Series(named, "or"), words.Count(len(table), "team")),
		Answers: []entry.Answer{entry.Outsiders.Answer("Rank only the table")},
	}
}

// mayBeInTable returns the table's teams of which a name may be another spelling: one of several long forms, a slip, or their name with something added.
func mayBeInTable(s *spelling, table []*spelling) (likely []*spelling) {
	index := indexOf(append(slices.Clip(table), s))
	longForms, asLongForm := index.LongForms(s.name), indexOf([]*spelling{s})
	for i, team := range table {
		isLongForm := slices.Contains(longForms, i) && len(longForms) > 2
		isShortForm := len(team.opponents) == 0 && asLongForm.LongForms(team.name) != nil
		if isLongForm || isShortForm || index.Near(i, len(table)) {
			likely = append(likely, team)
		}
	}
	return likely
}
