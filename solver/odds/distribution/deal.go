package distribution

import (
	"context"
	"fmt"
	"math/big"
	"slices"
)

// deal works out any rule on any pool, by dealing out the dice face by face.
//
// It goes through the faces in order, and for each group decides how many of
// its dice show the face. Those take the next ranks, so it is known at once
// which of them are kept. All that matters of the faces gone by is how many
// dice each group has left, which is a position, and the rule's state. Once the
// last kept die is dealt the state is final, and the dice that are left may
// show any face still to come. So it starts from the end that gets there sooner.
func deal[S comparable](ctx context.Context, p Pool, r rule[S]) (Dist, error) {
	d := dealer[S]{rule: r, kept: p.Kept, final: weightMap[int64]{}}
	all, dice := big.NewInt(1), 0
	var faces []int64
	var counts []int
	for _, g := range p.Groups {
		die := g.Die.Dist()
		d.dice = append(d.dice, die)
		d.toCome = append(d.toCome, g.Die.Weight())
		faces = append(faces, die.Totals...)
		counts = append(counts, g.Count)
		all.Mul(all, exp(die.All, g.Count))
		dice += g.Count
	}
	slices.Sort(faces)
	faces = slices.Compact(faces)
	if downwards := p.Kept.Mirrored(dice); downwards.Hi < p.Kept.Hi {
		d.kept = downwards
		slices.Reverse(faces)
	}
	d.layOut(counts)
	for i, face := range faces {
		if i > 0 && r.nextFace != nil {
			d.nextFace(face == faces[i-1]+1 || face == faces[i-1]-1)
		}
		for group := range d.dice {
			if err := d.dealFace(ctx, group, face); err != nil {
				return Dist{}, err
			}
		}
	}
	return FromWeights(d.final, all), nil
}

type dealer[S comparable] struct {
	rule rule[S]
	kept Ranks
	// dice and toCome are by group. toCome is the weight of the faces that are not yet dealt.
	dice   []Dist
	toCome []*big.Int
	// positions are those short of the last kept die, with the fewest dealt first.
	positions []*position[S]
	final     weightMap[int64]
	adder     adder
}

type position[S comparable] struct {
	// left and after are by group. after is the position with one more of its dice dealt, if there is one.
	left   []int
	after  []*position[S]
	dealt  int
	states weightMap[S]
}

// layOut lists the positions breadth first, from the one in which every die is left.
func (d *dealer[S]) layOut(counts []int) {
	var start S
	d.positions = []*position[S]{{left: counts, states: weightMap[S]{start: big.NewInt(1)}}}
	known := map[string]*position[S]{}
	for i := 0; i < len(d.positions); i++ {
		p := d.positions[i]
		p.after = make([]*position[S], len(counts))
		for group := range counts {
			if p.left[group] == 0 || p.dealt+1 == d.kept.Hi {
				continue
			}
			left := slices.Clone(p.left)
			left[group]--
			key := fmt.Sprint(left)
			if known[key] == nil {
				known[key] = &position[S]{left: left, dealt: p.dealt + 1, states: weightMap[S]{}}
				d.positions = append(d.positions, known[key])
			}
			p.after[group] = known[key]
		}
	}
}

func (d *dealer[S]) nextFace(adjacent bool) {
	for _, p := range d.positions {
		next := make(weightMap[S], len(p.states))
		for state, weight := range p.states {
			state = d.rule.nextFace(state, adjacent)
			if other := next[state]; other != nil {
				weight.Add(weight, other)
			}
			next[state] = weight
		}
		p.states = next
	}
}

// dealFace lets any number of a group's dice show the face. It takes the
// positions with the most dealt first, so that no weight moves on twice.
func (d *dealer[S]) dealFace(ctx context.Context, group int, face int64) error {
	i, found := slices.BinarySearch(d.dice[group].Totals, face)
	if !found {
		return nil
	}
	weight, toCome := d.dice[group].Weights[i], d.toCome[group]
	toCome.Sub(toCome, weight)
	for _, p := range slices.Backward(d.positions) {
		switch {
		case len(p.states) == 0 || p.left[group] == 0:
		case ctx.Err() != nil:
			return ctx.Err()
		case toCome.Sign() == 0:
			d.dealAll(p, group, face, weight)
		default:
			d.dealSome(p, group, face, weight)
		}
	}
	return nil
}

// dealAll is for a group's last face, which all its dice that are left must show.
func (d *dealer[S]) dealAll(p *position[S], group int, face int64, weight *big.Int) {
	left := p.left[group]
	if p.dealt+left >= d.kept.Hi {
		d.finish(p, group, face, exp(weight, left))
	} else {
		to := p
		for range left {
			to = to.after[group]
		}
		d.move(p, to, face, exp(weight, left))
	}
	p.states = weightMap[S]{}
}

// dealSome moves on by each number of dice that stops short of the last kept one.
// Any greater number ends alike, so those are taken together, as all the ways less the others.
func (d *dealer[S]) dealSome(p *position[S], group int, face int64, weight *big.Int) {
	left, toCome := p.left[group], d.toCome[group]
	finishes := p.dealt+left >= d.kept.Hi
	// ways is C(left, shown)·weight^shown. short adds those up by Horner's rule in toCome.
	ways, short, shown := big.NewInt(1), big.NewInt(1), 0
	var factor, product big.Int
	for to := p.after[group]; to != nil; to = to.after[group] {
		factor.Mul(weight, product.SetInt64(int64(left-shown)))
		product.Mul(ways, &factor)
		shown++
		ways.Quo(&product, factor.SetInt64(int64(shown)))
		d.move(p, to, face, ways)
		if finishes {
			short.Add(product.Mul(short, toCome), ways)
		}
	}
	if finishes {
		all := exp(factor.Add(weight, toCome), left)
		short.Mul(short, exp(toCome, left-shown))
		d.finish(p, group, face, all.Sub(all, short))
	}
}

func (d *dealer[S]) move(from, to *position[S], face int64, ways *big.Int) {
	kept := to.dealt - max(from.dealt, d.kept.Lo)
	for state, weight := range from.states {
		if kept > 0 {
			state = d.rule.add(state, face, kept)
		}
		d.adder.add(to.states.at(state), weight, ways)
	}
}

// finish fills the kept ranks with the face. ways covers all the group's dice that are left, and is used up.
func (d *dealer[S]) finish(p *position[S], group int, face int64, ways *big.Int) {
	for other, left := range p.left {
		if other != group && left > 0 {
			ways.Mul(ways, exp(d.toCome[other], left))
		}
	}
	kept := d.kept.Hi - max(p.dealt, d.kept.Lo)
	for state, weight := range p.states {
		total := d.rule.total(d.rule.add(state, face, kept))
		d.adder.add(d.final.at(total), weight, ways)
	}
}
