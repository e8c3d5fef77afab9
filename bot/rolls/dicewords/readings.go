package dicewords

import (
	"cmp"
	"slices"
)

// readings are what a parsed roll can mean: nothing if its parts do not go together, and more than one thing where the words leave that open.
func (r roll) readings() (all []roll) {
	// In "at least one 6 with a die 3 times", those are the throws.
	countsOneDie := r.kind == count && r.count == 1 && r.isUnmodified()
	if countsOneDie && r.times.op == "" && !r.isRepeated() {
		r.throws, r.times = r.times.n, bound{}
	}
	r.dice = cmp.Or(r.dice, r.game, r.impliedDice())
	if !r.partsAgree() {
		return nil
	}
	all = []roll{r}
	for _, settle := range []func(roll) []roll{roll.rerolls, roll.countsOfThrows, roll.events, roll.addedTurns, roll.repeats} {
		var settled []roll
		for _, r := range all {
			settled = append(settled, settle(r)...)
		}
		all = settled
	}
	return all
}

func (r roll) rerolls() (all []roll) {
	for _, own := range r.dice.rerolls() {
		for _, rival := range r.rival.rerolls() {
			next := r
			next.dice, next.rival = own, rival
			all = append(all, next)
		}
	}
	return all
}

// impliedDice are those of a question that names none: "doubles", "a 6 in 4 throws", "15 or more with advantage".
func (r roll) impliedDice() dice {
	isTarget := r.kind == unsaid && (r.bound.orExactly().op != "=" || r.bound.n == 20)
	isFace := r.kind == unsaid && r.bound.op == "" && aDie.hasFaces(r.bound)
	isCount := r.kind == count && r.face.op == "=" && aDie.hasFaces(r.face)
	isOfOneDie := isFace || isCount && !r.times.isSaid()
	switch {
	case r.advantage != "" && (r.kind == none || isTarget):
		return aD20
	case !r.brings.areNamed() && isOfOneDie && r.isRepeated():
		return aDie
	}
	return r.brings
}

func (r roll) partsAgree() bool {
	asksNothing := r.kind == none && r.advantage == ""
	misusesGame := r.game.areNamed() && (r.game != r.dice || asksNothing)
	needsD20 := r.advantage != "" || r.brings == aD20
	lacksD20 := needsD20 && (r.dice != aD20 || r.rival.areNamed())
	hasStrayBonus := r.bonus != nil && r.kind != check && r.kind != attack
	cannotMatch := (r.kind == match || r.kind == double) && r.changeWhichDiceCount()
	mayAddThrows := r.kind == total && r.count == 1 && r.throws > 1 && (!r.explodes || !r.times.isSaid())
	switch {
	case r.count == 0, misusesGame, lacksD20, hasStrayBonus, mayAddThrows, cannotMatch:
		return false
	case r.coins && (r.kind == match || r.kind == none):
		return true
	}
	return r.coins == (r.brings == aCoin) && !r.rival.coins
}

// countsOfThrows tells whether "two sixes" counts the dice of a throw, or the throws.
func (r roll) countsOfThrows() []roll {
	isOneThrow := r.throws <= 1 && !r.inARow
	if r.kind != count || r.times.isSaid() || isOneThrow {
		return []roll{r}
	}
	isOfDice := r.canCount(r.face) && !r.inARow && !r.bound.is("=", 0)
	switch {
	case !isOfDice && r.explodes: // a face is then no total
		return nil
	case !isOfDice:
		r.times, r.kind, r.bound = r.bound, unsaid, r.face
	case r.ofTheDice && r.pick == "" && !r.bound.is(">=", 1):
		together := r
		together.count, together.throws = r.count*r.throws, 0
		return []roll{r, together}
	}
	return []roll{r}
}

// canCount reports whether several dice can each show the face. In a game, a number is their total.
func (r roll) canCount(face bound) bool {
	return r.kept() > 1 && !r.game.areNamed() && r.hasFaces(face)
}

// mayMeanFace reports whether a number could be a face as well as the total. Of one exploding die, "4 or more" is the total.
func (r roll) mayMeanFace() bool { return r.canCount(r.bound) && (r.count > 1 || r.bound.op == "=") }

// events leaves only the kinds that have a notation.
func (r roll) events() (all []roll) {
	with := func(k kind, b, face bound) {
		next := r
		next.kind, next.bound, next.face = k, b, face
		all = append(all, next)
	}
	switch r.kind {
	case unsaid:
		r.bound = r.bound.orExactly()
		if !r.coins || r.count == 1 {
			with(total, r.bound, bound{})
		}
		if r.mayMeanFace() {
			with(count, bound{op: ">=", n: 1}, r.bound)
		}
		if r.coins && r.count > 1 {
			with(count, exactly(r.count), r.bound)
		}
	case count:
		readsAsTotal := r.game.areNamed() || r.advantage != ""
		lacksThrows := r.kept() == 1 && r.bound.n > 1 // "two sixes with a die"
		lacksAll := r.bound.op == every && r.explodes
		if readsAsTotal || lacksThrows || lacksAll || !r.hasFaces(r.face) {
			return nil
		}
		for _, b := range r.bound.outOf(r.kept()) {
			with(count, b, r.face)
		}
	case double:
		if r.count == 2 && r.hasFaces(r.face) {
			with(count, exactly(2), r.face)
		}
	case match:
		if r.bound.op == every {
			r.bound = bound{op: ">=", n: r.count}
		}
		if r.count > 1 {
			with(match, r.bound, bound{})
		}
	case beating:
		if r.rival.areNamed() {
			return []roll{r}
		}
		with(total, bound{op: ">", n: r.bound.n}, bound{})
		with(total, bound{op: ">=", n: r.bound.n}, bound{})
	case natural:
		if !r.hasFaces(r.bound) {
			return nil // "nat 100" is of another die
		}
		if r.bound.op != "=" {
			r.kind = total
		}
		return []roll{r}
	case none, total, check, attack:
		return []roll{r}
	}
	return all
}

// addedTurns tells whether a total "in 3 throws" is that of one of them, or of all added. One that is too
// high for a throw can only be of all, which is a question in Monopoly, and elsewhere a guess.
func (r roll) addedTurns() (all []roll) {
	if r.kind != total || r.throws <= 1 || r.times.isSaid() || r.coins {
		return []roll{r}
	}
	fitsOne := r.canTotal(r.bound)
	if fitsOne {
		all = append(all, r)
	}
	added := r
	added.count, added.repeat = r.count*r.throws, repeat{}
	if r.movesByTotal && added.canTotal(r.bound) && (r.bound.op != "=" || !fitsOne) {
		all = append(all, added)
	}
	return all
}

// canTotal reports whether any total of the dice meets the bound.
func (d dice) canTotal(b bound) bool {
	lowest, highest := min(d.count, d.kept()), d.sides*d.kept()
	return slices.ContainsFunc(b.numbers(), func(n int) bool {
		return map[string]bool{"=": lowest <= n && n <= highest, ">=": highest >= n, ">": highest > n, "<=": lowest <= n, "<": lowest < n}[b.op]
	})
}

// repeats leaves a roll with no throws, or with several and how many of them have the event.
func (r roll) repeats() (all []roll) {
	isSaid := r.times.isSaid()
	isPlainStreak := r.throws == 0 && r.times.op == "" && r.times.n >= 2
	switch {
	case r.inARow && !isPlainStreak:
		return nil
	case r.inARow:
		r.throws, r.inARow = r.times.n, false
	case r.throws <= 1 && isSaid && !r.times.is(">=", 1):
		return nil
	case r.throws <= 1:
		r.repeat = repeat{}
		return []roll{r}
	case !isSaid:
		r.times = bound{op: ">=", n: 1}
	}
	hasNoEvent := r.bound.op == "" && r.kind != beating
	addsThrows := r.kind == total && r.count == 1 && !r.explodes && !r.hasFaces(r.bound) // "a 7 in 4 throws of a die"
	if hasNoEvent || addsThrows {
		return nil
	}
	for _, r.times = range r.times.outOf(r.throws) {
		all = append(all, r)
	}
	return all
}
