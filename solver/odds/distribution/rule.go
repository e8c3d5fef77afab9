package distribution

import "context"

// A Pool is dice that need not be alike, and which of them count.
type Pool struct {
	Groups []Group
	Kept   Ranks
}

// A Group is so many dice of one kind.
type Group struct {
	Die   Die
	Count int
}

// Ranks are places among dice sorted upwards: from Lo, up to but not Hi.
type Ranks struct{ Lo, Hi int }

// Size counts the places.
func (r Ranks) Size() int { return r.Hi - r.Lo }

// Mirrored is the same places among n dice sorted downwards.
func (r Ranks) Mirrored(n int) Ranks { return Ranks{n - r.Hi, n - r.Lo} }

// A rule reads the kept dice in order of their faces, and remembers only a state S, which starts as zero.
type rule[S comparable] struct {
	// add takes in so many more dice of the current face. It may be called several times for one face, but never with none.
	add func(state S, face int64, dice int) S
	// nextFace, unless nil, moves on to another face, and is told whether that is next to the last.
	nextFace func(state S, adjacent bool) S
	total    func(state S) int64
}

// DealSum is the distribution of the scores of the kept dice, added up.
func DealSum(ctx context.Context, p Pool, score func(face int64) int64) (Dist, error) {
	return deal(ctx, p, rule[int64]{
		add:   func(sum, face int64, dice int) int64 { return sum + score(face)*int64(dice) },
		total: func(sum int64) int64 { return sum },
	})
}

// DealMatch is the distribution of the most kept dice that show one face.
func DealMatch(ctx context.Context, p Pool) (Dist, error) {
	if len(p.Groups) == 1 {
		// All the dice that show a face come at once, so there is no count to carry from group to group.
		return deal(ctx, p, rule[int64]{
			add:   func(most, _ int64, dice int) int64 { return max(most, int64(dice)) },
			total: func(most int64) int64 { return most },
		})
	}
	type state struct{ most, here int32 }
	return deal(ctx, p, rule[state]{
		add: func(s state, _ int64, dice int) state {
			here := s.here + int32(dice)
			return state{max(s.most, here), here}
		},
		nextFace: func(s state, _ bool) state { return state{most: s.most} },
		total:    func(s state) int64 { return int64(s.most) },
	})
}

// DealRun is the distribution of the longest run of consecutive faces among the kept dice.
func DealRun(ctx context.Context, p Pool) (Dist, error) {
	// The run that ends at the last face has the length before, and here is 1 once the current face shows.
	type state struct{ longest, before, here int16 }
	return deal(ctx, p, rule[state]{
		add: func(s state, _ int64, _ int) state { return state{max(s.longest, s.before+1), s.before, 1} },
		nextFace: func(s state, adjacent bool) state {
			if !adjacent || s.here == 0 {
				return state{longest: s.longest}
			}
			return state{longest: s.longest, before: s.before + 1}
		},
		total: func(s state) int64 { return int64(s.longest) },
	})
}
