package syntax

import (
	"slices"

	"referee/bot/internal/season/names"
	"referee/bot/internal/words"
)

// A certainty is how well a line vouches for a name.
type certainty bool

const (
	// A name is sure if its line has one reading, and presumed if it is in the first of several.
	sure     certainty = true
	presumed certainty = false
)

// knownNames counts the lines that vouch for each name, by its key.
type knownNames struct{ sure, presumed map[string]int }

func (k knownNames) learn(name string, c certainty) {
	if c == sure {
		k.sure[names.Key(name)]++
	} else {
		k.presumed[names.Key(name)]++
	}
}

// usual returns the index of the reading that stands unless other lines know better, or -1.
func usual(readings []reading) int {
	return slices.IndexFunc(readings, func(r reading) bool { return !r.fallback && r.doubt == "" })
}

// support is how many of a reading's names other lines are sure of, and how
// many more they presume. One name counts double, to compare with two. own
// holds the keys that the line itself presumes.
func (k knownNames) support(r reading, own []string) (support [2]int) {
	all := r.Names()
	for _, name := range all {
		key := names.Key(name)
		switch {
		case k.sure[key] > 0:
			support[0] += 2 / len(all)
		case r.fallback && own != nil:
		case k.presumed[key] > 1, k.presumed[key] == 1 && !slices.Contains(own, key):
			support[1] += 2 / len(all)
		}
	}
	return support
}

// decide takes the reading whose names the other lines know best, and of equals the first that is in no doubt.
// It returns nil if there are only fallbacks, and none has a known name.
func (k knownNames) decide(readings []reading) *reading {
	var own []string
	first := usual(readings)
	if first >= 0 {
		for _, name := range readings[first].Names() {
			own = append(own, names.Key(name))
		}
		readings = slices.Concat(readings[first:first+1], readings[:first], readings[first+1:])
	}
	var best *reading
	var most [2]int
	for i := range readings {
		r, support := &readings[i], k.support(readings[i], own)
		order := slices.Compare(support[:], most[:])
		switch {
		case r.fallback && support == [2]int{}:
		case best == nil || order > 0:
			best, most = r, support
		case order == 0 && r.shape == best.shape && r.shape != otherShape && r.Home != best.Home && !r.fallback:
			best.doubt = `can be read in more than one way. Put the names in quotation marks, as in "Ants 2" v Bees.`
		}
	}
	return best
}

// A scoreStyle is how the rest of the input writes scores and times, which says what a clock such as 18:30 is.
type scoreStyle struct {
	// dashesOrTimes is set by a score with a dash, or by a sure time in a score's place.
	dashesOrTimes bool
	// colons is set by a score with a colon that cannot be a time, and highColons by one in double figures.
	colons, highColons bool
}

func (s *scoreStyle) see(tokens []token) {
	for i, t := range tokens {
		switch {
		case t.kind == score && slices.Contains([]byte(t.text), ':'):
			s.colons = true
			s.highColons = s.highColons || max(t.values[0], t.values[1]) > 9
		case t.kind == score, t.kind == timeOfDay && i > 0:
			s.dashesOrTimes = true
		case t.kind == dash && i > 0 && i+1 < len(tokens) && tokens[i-1].kind == number && tokens[i+1].kind == number:
			s.dashesOrTimes = true
		}
	}
}

// settle makes a match to come of an entry whose score is a kick-off, and refuses one that could be either.
// Matches start at a multiple of 5 minutes, and mostly of 15.
func (s scoreStyle) settle(e *Entry, t token) error {
	minutes := int(t.values[1])
	switch {
	case s.dashesOrTimes && !s.colons:
		e.Outcome = Outcome{}
	case minutes%15 == 0, minutes%5 == 0 && !s.highColons:
		return e.Where.Refuse("%s could be a score or a kick-off time. Leave a time out, or write a score with a dash.", words.Quote(t.text))
	}
	return nil
}
