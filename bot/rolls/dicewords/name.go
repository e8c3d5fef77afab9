package dicewords

import (
	"fmt"
	"slices"
	"strconv"
)

// reading fails if no notation can ask the roll.
func (r roll) reading() (Reading, bool) {
	q := Reading{Name: r.name()}
	q.Title = q.Name
	q.Notation, q.Note = r.notation()
	if r.coins && r.kind == none {
		q.Title, q.Coins = "the number of heads with "+q.Name, r.count
	}
	return q, q.Notation != ""
}

// name writes the roll in words that the grammar reads back as this roll and no other.
func (r roll) name() string {
	isPlainDie := r.count == 1 && r.advantage == "" && r.isUnmodified()
	isOneFace := r.kind == total && isPlainDie && r.bound.is("=", r.bound.n)
	isStreak := r.times.is("=", r.throws)
	throws := spelt(r.throws) + " throws"
	switch {
	case r.throws == 0:
		return r.eventName()
	case isOneFace && isStreak:
		return r.countName(bound{n: r.throws}, r.bound) + " in a row with " + r.dice.name()
	case isOneFace:
		return r.countName(r.times, r.bound) + " in " + throws + " of " + r.dice.name()
	case isStreak:
		return r.eventName() + " " + timesName(r.throws) + " in a row"
	case r.times.is("=", 0):
		return r.eventName() + " in none of " + throws
	}
	return r.eventName() + " " + r.times.qualifier() + timesName(r.times.n) + " in " + throws
}

func timesName(n int) string {
	if n == 1 || n == 2 {
		return []string{"once", "twice"}[n-1]
	}
	return spelt(n) + " times"
}

func (r roll) eventName() string {
	with := " with " + r.dice.name()
	advantage := map[string]string{"adv": " with advantage", "dis": " with disadvantage"}[r.advantage]
	switch {
	case r.kind == check:
		return fmt.Sprintf("making DC %d at %+d%s", r.bound.n, r.plus(), advantage)
	case r.kind == attack:
		return fmt.Sprintf("hitting AC %d at %+d%s", r.bound.n, r.plus(), advantage)
	case r.kind == natural:
		return "a natural " + r.bound.String() + advantage
	case r.kind == count:
		return r.countName(r.bound.outOfName(r.kept()), r.face) + with
	case r.kind == match:
		return r.matchName() + with
	case r.kind == beating:
		return r.dice.name() + " beating " + r.rival.name()
	case r.coins && r.kind == none:
		return r.dice.name()
	case r.coins:
		return []string{tails: "tails", heads: "heads"}[r.bound.n] + with
	case r.bound.op == "":
		return "the total of " + r.dice.name() + advantage
	case r.count == 1 && !r.mayMeanFace():
		return "rolling " + r.bound.String() + with + advantage
	}
	return "a total of " + r.bound.String() + with
}

// outOfName leaves out the "exactly" that goes without saying in "two sixes with two dice".
func (b bound) outOfName(all int) bound {
	if b.is("=", all) {
		b.op = ""
	}
	return b
}

func (d dice) countName(quantity, face bound) string {
	amount, one := quantity.qualifier()+spelt(quantity.n), quantity.n == 1
	if quantity.is("=", 0) {
		amount = "no"
	}
	name := spelt(face.n)
	switch isOneFace := face.is("=", face.n); {
	case !isOneFace && one:
		return amount + " die showing " + face.String()
	case !isOneFace:
		return amount + " dice showing " + face.String()
	case d.coins:
		name = []string{tails: "tail", heads: "head"}[face.n]
	case one && face.n == 1:
		name = "1"
	}
	if !one {
		name = plural(name)
	}
	return amount + " " + name
}

func (r roll) matchName() string {
	switch {
	case r.bound.op == "=":
		return "all different"
	case r.bound.n == 2 && r.count == 2:
		return "doubles"
	case r.bound.n == r.count:
		return "all the same"
	}
	return "at least " + spelt(r.bound.n) + " of a kind"
}

func (d dice) name() string {
	one, many := "d"+strconv.Itoa(d.sides), "d"+strconv.Itoa(d.sides)+"s"
	switch {
	case d.coins:
		one, many = "coin", "coins"
	case d.sides == 6:
		one, many = "die", "dice"
	}
	if d.count == 1 {
		return "a " + one + d.modifiers.name()
	}
	return spelt(d.count) + " " + many + d.modifiers.name()
}

// String writes a bound on a total or a face, where "exactly" goes without saying.
func (b bound) String() string {
	if b.op == "=" {
		return b.list()
	}
	return b.qualifier() + b.list()
}

func (b bound) qualifier() string {
	if i := slices.IndexFunc(qualifiers, func(q qualifier) bool { return q.op == b.op }); i >= 0 {
		return qualifiers[i].before[0] + " "
	}
	return ""
}

// spelt writes a small number in words.
func spelt(n int) string {
	if n <= 10 {
		return numberWords[n]
	}
	return strconv.Itoa(n)
}
