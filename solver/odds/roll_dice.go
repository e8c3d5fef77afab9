package odds

import (
	"maps"
	"slices"

	"referee/solver/odds/notation"
)

// dice throws a set of dice. Of those that are not recorded it keeps only what the total needs:
// their sum or, if dice are picked or matched, how many came to each value. It throws too few if the context ends.
func (r roller) dice(d *notation.Dice) (part Part, d20s []int64, total int64) {
	needsValues := d.Picks != nil || d.Pattern != notation.NoPattern
	unrecorded := map[int64]int{}
	var naturals []int64
	throws := make([]Throw, 0, MaxThrows)
	for owed := d.Count; owed > 0 && r.ctx.Err() == nil; {
		die, natural := r.die(d, throws)
		switch {
		case len(part.Dice) < r.recorded:
			die.Throws = slices.Clone(die.Throws)
			part.Dice = append(part.Dice, die)
			naturals = append(naturals, natural)
		case needsValues:
			part.More++
			unrecorded[die.Value]++
		default:
			part.More++
			total += d.Score(die.Value)
		}
		if !die.Throws[len(die.Throws)-1].Exploded {
			owed--
		}
	}
	total += tally(&d.Tally, part.Dice, unrecorded)
	for i, die := range part.Dice {
		if !die.Dropped && d.Sides == 20 && part.More == 0 {
			d20s = append(d20s, naturals[i])
		}
	}
	return part, d20s, total
}

// die throws one die until a throw stands, and with "!!" goes on for as long as it explodes.
// It appends to throws, and also returns the first face that stood.
func (r roller) die(d *notation.Dice, throws []Throw) (die Die, natural int64) {
	hasStood, isReplaced := false, false
	for {
		t := Throw{Face: d.Face(r.random.Int64N(d.FaceCount()))}
		switch always, once := d.Rerolls(t.Face); {
		case always:
			t.Rerolled = true
		case once && !isReplaced:
			t.Rerolled, isReplaced = true, true
		default:
			if !hasStood {
				natural = t.Face
			}
			hasStood, isReplaced = true, false
			t.Exploded = d.Explodes(t.Face)
			die.Thrown += t.Face
		}
		throws = append(throws[:min(len(throws), MaxThrows-1)], t)
		goesOn := t.Rerolled || t.Exploded && d.Explosion == notation.SameDie
		if !goesOn || r.ctx.Err() != nil {
			die.Throws, die.Value = throws, d.Clamp(die.Thrown)
			return die, natural
		}
	}
}

// A keptValue is a value that some of the kept dice have. recorded are those of them that can be marked.
type keptValue struct {
	value    int64
	count    int
	recorded []*Die
}

// tally marks the dice that are dropped and those that count, and returns their total. unrecorded counts any others by their value.
func tally(t *notation.Tally, dice []Die, unrecorded map[int64]int) (total int64) {
	kept := keep(t, dice, unrecorded)
	switch t.Pattern {
	case notation.Match:
		return markMatch(kept)
	case notation.Run:
		return markRun(kept)
	case notation.NoPattern:
	}
	for _, k := range kept {
		for _, d := range k.recorded {
			d.Success = t.Success != nil && t.Success.Matches(d.Value)
			d.Failure = t.Failure != nil && t.Failure.Matches(d.Value)
		}
		total += int64(k.count) * t.Score(k.value)
	}
	return total
}

// keep marks the dice that are dropped, and returns the values of the rest, lowest first. Equal dice rank in the order thrown.
func keep(t *notation.Tally, dice []Die, unrecorded map[int64]int) (kept []keptValue) {
	recorded, size := map[int64][]*Die{}, len(dice)
	for i, d := range dice {
		recorded[d.Value] = append(recorded[d.Value], &dice[i])
	}
	for _, count := range unrecorded {
		size += count
	}
	values := slices.AppendSeq(slices.Collect(maps.Keys(recorded)), maps.Keys(unrecorded))
	slices.Sort(values)

	ranks, first := t.Kept(size), 0
	for _, value := range slices.Compact(values) {
		end := first + len(recorded[value]) + unrecorded[value]
		k := keptValue{value: value, count: min(end, ranks.Hi) - max(first, ranks.Lo)}
		for i, d := range recorded[value] {
			d.Dropped = first+i < ranks.Lo || first+i >= ranks.Hi
			if !d.Dropped {
				k.recorded = append(k.recorded, d)
			}
		}
		if k.count > 0 {
			kept = append(kept, k)
		}
		first = end
	}
	return kept
}

// markMatch finds the most dice of one value, and of equal matches the highest. One die alone gets no mark.
func markMatch(kept []keptValue) int64 {
	var largest keptValue
	for _, k := range kept {
		if k.count >= largest.count {
			largest = k
		}
	}
	for _, d := range largest.recorded {
		d.Success = largest.count > 1
	}
	return int64(largest.count)
}

// markRun finds the most consecutive values, and of equal runs the highest. It marks one die of each, unless there is only one.
func markRun(kept []keptValue) int64 {
	var longest []keptValue
	start := 0
	for i, k := range kept {
		if i > 0 && k.value != kept[i-1].value+1 {
			start = i
		}
		if i+1-start >= len(longest) {
			longest = kept[start : i+1]
		}
	}
	for _, k := range longest {
		if k.recorded != nil {
			k.recorded[0].Success = len(longest) > 1
		}
	}
	return int64(len(longest))
}
