package line

import (
	"regexp"
	"slices"
	"strings"

	"referee/bot/leagues/entry"
	"referee/bot/leagues/token"
	"referee/bot/words"
)

// runIn reads opponents after a colon. Before it stands a team's row, the name of a team that has one, or a label: "Ants 80: Bees, Cats (a)", "Games left: Bees".
func runIn(p token.Phrase, k Known) Statement {
	at := p.Index(token.Colon)
	if at < 1 {
		return nil
	}
	head, list := p.Part(0, at), p.From(at+1)
	if len(list.Tokens) == 0 || strings.EqualFold(list.String(), "none") {
		if !k.hasRows() {
			return nil
		}
		return readPoints(head).orNil()
	}
	owner := ownerOf(head, k)
	if owner == nil {
		return nil
	}
	listed := Opponents(list, k)
	if listed.Opponents == nil {
		return nil
	}
	// A list often has "and" before its last name.
	last := listed.Opponents[len(listed.Opponents)-1]
	isOneName := last.IsQuoted || last.Venue != entry.OfHomeAnywhere || k.Lists(last.Text)
	if !isOneName && strings.Contains(last.Text, " and ") {
		return readingOf(entry.Garbled, "ends in "+words.Quote(last.Text)+", which could be one opponent or two. Put a comma between two, or one in quotation marks.")
	}
	if r, isWhole := owner.(*Reading); !isWhole || !r.IsUnread() {
		*owner.Carried() = listed
	}
	return owner
}

func ownerOf(p token.Phrase, k Known) Statement {
	if label := leftLabel(p, k); label != nil {
		return label
	}
	inWords := rowInWords(p, k)
	if f, isFragment := inWords.(*Fragment); inWords != nil && (!isFragment || f.Kind == NameAlone) {
		return inWords
	}
	if r := readPoints(p); r.IsRow() {
		return &r
	}
	if name := p.ListedName(); name != "" && k.IsInTable(name) {
		return &Fragment{Kind: NameAlone, Team: Name{Text: name}}
	}
	return nil
}

// leftLabel reads words that speak of the matches that are left, with or without the name of a team in the table: "Run-in", "Ants' remaining fixtures".
func leftLabel(p token.Phrase, k Known) *Fragment {
	isLabel := func(t token.Token) bool {
		return t.Is(token.LeftWord|token.ListWord|token.TitleWord|token.FinalWord|token.GroupName) || t.IsKind(token.Number, token.Colon, token.Dash)
	}
	start := len(p.Tokens)
	for start > 0 && isLabel(p.Tokens[start-1]) {
		start--
	}
	if !p.From(start).HasClass(token.LeftWord) {
		return nil
	}
	team := possessive.ReplaceAllString(p.Name(p.Tokens[:start]), "")
	if start > 0 && (team == "" || !k.IsInTable(team)) {
		return nil
	}
	return &Fragment{Kind: RunInLabel, Team: Name{Text: team}}
}

var possessive = regexp.MustCompile(`['’]s?$`)

// markedOpponents reads a line of opponents that each say where the match is: "Bees (h) - 4 May", "at Cats".
func markedOpponents(p token.Phrase, k Known) Statement {
	var listed Extras
	switch marks := p.Count(isVenue); {
	case marks > 1 && areSideBySide(p):
		return readingOf(entry.Garbled, "has run-ins side by side. "+ShortForm)
	case marks > 1:
		listed = Opponents(p, k)
	case marks == 1 || p.HasClass(token.Versus|token.AtWord) || p.HasKind(token.AtSign):
		if o, skipped, ok := readOpponent(p, k); ok && o.isMarked {
			listed = Extras{[]Opponent{o.Opponent}, skipped}
		}
	}
	if listed.Opponents == nil {
		return nil
	}
	return &Fragment{Kind: OpponentsAlone, Extras: listed}
}

// areSideBySide tells "Bees (h)  Cats (a)" from a match, a list, and a key such as "(h) = home (a) = away".
func areSideBySide(p token.Phrase) bool {
	return !p.Has(token.IsOfMatch) && !p.Has(token.SeparatesItems) && !isVenue(p.Tokens[0])
}

// Opponents reads a list. It finds none unless every item is an opponent, or is a date that belongs to one.
func Opponents(p token.Phrase, k Known) (listed Extras) {
	for _, item := range items(p) {
		if rest := leftovers(k, entry.Outcome{}, item); rest.skipped == nil && rest.affectsResult == "" {
			continue
		}
		o, skipped, ok := readOpponent(item, k)
		if !ok || Match(item, k).Found() && !o.isMarked {
			return Extras{}
		}
		listed.Opponents, listed.Skipped = append(listed.Opponents, o.Opponent), append(listed.Skipped, skipped...)
	}
	return listed
}

// items cuts a list at its commas, and at an "and" after a venue: names can hold that word too.
func items(p token.Phrase) (all []token.Phrase) {
	for _, piece := range p.Split(token.SeparatesItems) {
		for i := 1; i < len(piece.Tokens)-1; i++ {
			if piece.Tokens[i].Is(token.AndWord) && isVenue(piece.Tokens[i-1]) {
				all, piece, i = append(all, piece.Part(0, i)), piece.From(i+1), 0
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
func venueOf(t token.Token) entry.RunIn {
	if !t.InBrackets() {
		return entry.NoRunIn
	}
	first, _, _ := strings.Cut(t.Text, ",")
	return venues[strings.ToLower(strings.TrimSpace(first))]
}

func isVenue(t token.Token) bool { return venueOf(t) != entry.NoRunIn }

// A markedOpponent knows whether its words said where the match is, which is what shows a line to be an opponent.
type markedOpponent struct {
	Opponent
	isMarked bool
}

// readOpponent reads [ date ] [ "v" | "at" | "@" ] name [ venue ], with any words left over.
func readOpponent(p token.Phrase, k Known) (o markedOpponent, skipped []string, ok bool) {
	for len(p.Tokens) > 1 && (opensWithWhen(p.Tokens) || p.Tokens[0].IsPunctuation()) {
		p = p.From(max(token.RoundOrDateLength(p.Tokens), 1))
	}
	if len(p.Tokens) == 0 {
		return o, nil, false
	}
	o.Venue = entry.OfHomeAnywhere
	switch first := p.Tokens[0]; {
	case first.Is(token.Versus):
		o.isMarked, p = true, p.From(1)
	case first.Kind == token.AtSign, first.Is(token.AtWord):
		o.isMarked, o.Venue, p = true, entry.OfAway, p.From(1)
	}
	var after token.Phrase
	if mark := slices.IndexFunc(p.Tokens, isVenue); mark >= 0 {
		o.isMarked, o.Venue = true, venueOf(p.Tokens[mark])
		p, after = p.Part(0, mark), p.From(mark+1)
	}
	name, notes, beforeMark := k.nameAfter(p)
	o.Text, o.IsQuoted = name.Name(name.Tokens), token.IsQuoted(name.Tokens)
	rest := leftovers(k, entry.Outcome{}, notes, beforeMark, after)
	isRow := len(after.Tokens) == 1 && after.Tokens[0].Kind == token.Number // Ants (H) 31
	isName := o.Text != "" && (!name.Has(token.Token.InBrackets) || k.Has(o.Text))
	isOneOpponent := isName && !isRow && !after.Has(isVenue)
	isToCome := rest.affectsResult == "" && !rest.knockOut && rest.state&(token.Cancelled|token.Finished) == 0
	return o, rest.skipped, isOneOpponent && isToCome
}

// opensWithWhen is true of a date or a round, and not of a group.
func opensWithWhen(tokens []token.Token) bool {
	return token.WhenLength(tokens) > 0 || token.LabelLength(tokens) > 0 && !tokens[0].Is(token.GroupWord)
}
