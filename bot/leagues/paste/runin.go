package paste

import (
	"regexp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/words"
)

// runIn reads opponents after a colon. Before it stands a team's row, the name of a team that has one, or a label: "Ants 80: Bees, Cats (a)", "Games left: Bees".
func runIn(p phrase, k Known) Statement {
	at := p.index(colon)
	if at < 1 {
		return nil
	}
	head, list := p.part(0, at), p.from(at+1)
	if len(list.tokens) == 0 || strings.EqualFold(list.text(), "none") {
		if !k.hasRows() {
			return nil
		}
		return readPoints(head).orNil()
	}
	owner := ownerOf(head, k)
	if owner == nil {
		return nil
	}
	listed := opponents(list, k)
	if listed.opponents == nil {
		return nil
	}
	// A list often has "and" before its last name.
	last := listed.opponents[len(listed.opponents)-1]
	isOneName := last.IsQuoted || last.venue != entry.OfHomeAnywhere || k.lists(last.Text)
	if !isOneName && strings.Contains(last.Text, " and ") {
		return readingOf(entry.Garbled, "ends in "+words.Quote(last.Text)+", which could be one opponent or two. Put a comma between two, or one in quotation marks.")
	}
	if r, isWhole := owner.(*reading); !isWhole || !r.IsUnread() {
		*owner.Carried() = listed
	}
	return owner
}

func ownerOf(p phrase, k Known) Statement {
	if label := leftLabel(p, k); label != nil {
		return label
	}
	inWords := rowInWords(p, k)
	if f, isFragment := inWords.(*fragment); inWords != nil && (!isFragment || f.Kind == nameAlone) {
		return inWords
	}
	if r := readPoints(p); r.IsRow() {
		return &r
	}
	if name := p.listedName(); name != "" && k.isInTable(name) {
		return &fragment{Kind: nameAlone, Team: Name{Text: name}}
	}
	return nil
}

// leftLabel reads words that speak of the matches that are left, with or without the name of a team in the table: "Run-in", "Ants' remaining fixtures".
func leftLabel(p phrase, k Known) *fragment {
	isLabel := func(t token) bool {
		return t.is(leftWord|listWord|titleWord|finalWord|groupName) || t.isKind(number, colon, dash)
	}
	start := len(p.tokens)
	for start > 0 && isLabel(p.tokens[start-1]) {
		start--
	}
	if !p.from(start).hasClass(leftWord) {
		return nil
	}
	team := possessive.ReplaceAllString(p.name(p.tokens[:start]), "")
	if start > 0 && (team == "" || !k.isInTable(team)) {
		return nil
	}
	return &fragment{Kind: runInLabel, Team: Name{Text: team}}
}

var possessive = regexp.MustCompile(`['’]s?$`)

// markedOpponents reads a line of opponents that each say where the match is: "Bees (h) - 4 May", "at Cats".
func markedOpponents(p phrase, k Known) Statement {
	var listed Extras
	switch marks := p.count(isVenue); {
	case marks > 1 && areSideBySide(p):
		return readingOf(entry.Garbled, "has run-ins side by side. "+ShortForm)
	case marks > 1:
		listed = opponents(p, k)
	case marks == 1 || p.hasClass(versus|atWord) || p.hasKind(atSign):
		if o, skipped, ok := readOpponent(p, k); ok && o.isMarked {
			listed = Extras{[]opponent{o.opponent}, skipped}
		}
	}
	if listed.opponents == nil {
		return nil
	}
	return &fragment{Kind: opponentsAlone, Extras: listed}
}

// areSideBySide tells "Bees (h)  Cats (a)" from a match, a list, and a key such as "(h) = home (a) = away".
func areSideBySide(p phrase) bool {
	return !p.has(isOfMatch) && !p.has(separatesItems) && !isVenue(p.tokens[0])
}

// opponents reads a list. It finds none unless every item is an opponent, or is a date that belongs to one.
func opponents(p phrase, k Known) (listed Extras) {
	for _, item := range items(p) {
		if rest := leftovers(k, entry.Outcome{}, item); rest.skipped == nil && rest.telling == "" {
			continue
		}
		o, skipped, ok := readOpponent(item, k)
		if !ok || match(item, k).found() && !o.isMarked {
			return Extras{}
		}
		listed.opponents, listed.skipped = append(listed.opponents, o.opponent), append(listed.skipped, skipped...)
	}
	return listed
}

// items cuts a list at its commas, and at an "and" after a venue: names can hold that word too.
func items(p phrase) (all []phrase) {
	for _, piece := range p.split(separatesItems) {
		for i := 1; i < len(piece.tokens)-1; i++ {
			if piece.tokens[i].is(andWord) && isVenue(piece.tokens[i-1]) {
				all, piece, i = append(all, piece.part(0, i)), piece.from(i+1), 0
			}
		}
		all = append(all, piece)
	}
	return all
}

var venues = map[string]entry.RunIn{
	"h": entry.OfHome, "home": entry.OfHome, "a": entry.OfAway, "away": entry.OfAway, "n": entry.OfHomeAnywhere, "neutral": entry.OfHomeAnywhere,
}

// venueOf reads "(h)", "(away)" or "(a, 4 May)".
func venueOf(t token) entry.RunIn {
	if !t.inBrackets() {
		return entry.NoRunIn
	}
	first, _, _ := strings.Cut(t.text, ",")
	return venues[strings.ToLower(strings.TrimSpace(first))]
}

func isVenue(t token) bool { return venueOf(t) != entry.NoRunIn }

// A markedOpponent knows whether its words said where the match is, which is what shows a line to be an opponent.
type markedOpponent struct {
	opponent
	isMarked bool
}

// readOpponent reads [ date ] [ "v" | "at" | "@" ] name [ venue ], with any words left over.
func readOpponent(p phrase, k Known) (o markedOpponent, skipped []string, ok bool) {
	for len(p.tokens) > 1 && (opensWithWhen(p.tokens) || p.tokens[0].isPunctuation()) {
		p = p.from(max(roundOrDateLength(p.tokens), 1))
	}
	if len(p.tokens) == 0 {
		return o, nil, false
	}
	o.venue = entry.OfHomeAnywhere
	switch first := p.tokens[0]; {
	case first.is(versus):
		o.isMarked, p = true, p.from(1)
	case first.kind == atSign, first.is(atWord):
		o.isMarked, o.venue, p = true, entry.OfAway, p.from(1)
	}
	var after phrase
	if mark := slices.IndexFunc(p.tokens, isVenue); mark >= 0 {
		o.isMarked, o.venue = true, venueOf(p.tokens[mark])
		p, after = p.part(0, mark), p.from(mark+1)
	}
	name, notes, beforeMark := k.nameAfter(p)
	o.Text, o.IsQuoted = name.name(name.tokens), isQuoted(name.tokens)
	rest := leftovers(k, entry.Outcome{}, notes, beforeMark, after)
	isRow := len(after.tokens) == 1 && after.tokens[0].kind == number // Ants (H) 31
	isName := o.Text != "" && (!name.has(token.inBrackets) || k.has(o.Text))
	isOneOpponent := isName && !isRow && !after.has(isVenue)
	isToCome := rest.telling == "" && !rest.knockOut && rest.state&(cancelled|finished) == 0
	return o, rest.skipped, isOneOpponent && isToCome
}

// opensWithWhen is true of a date or a round, and not of a group.
func opensWithWhen(tokens []token) bool {
	return whenLength(tokens) > 0 || labelLength(tokens) > 0 && !tokens[0].is(groupWord)
}
