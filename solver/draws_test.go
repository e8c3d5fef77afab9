package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// records lists every way that so many matches can go.
func records(matches int64) (all []Record) {
	for draws := range matches + 1 {
		for wins := range matches - draws + 1 {
			all = append(all, Record{wins, matches - draws - wins, draws})
		}
	}
	return all
}

func TestDrawsAgainstBruteForce(t *testing.T) {
	const most = 26
	played := map[int64][]Record{}
	for matches := range int64(most + 2) {
		played[matches] = records(matches)
		played[AnyMatches] = append(played[AnyMatches], played[matches]...)
	}
	for _, system := range []System{ThreeForAWin, TwoForAWin} {
		for matches, all := range played {
			for a := range int64(most) {
				for b := range int64(most) {
					checkDraws(t, system, a, b, matches, all)
				}
			}
		}
	}
}

func checkDraws(t *testing.T, system System, a, b, matches int64, all []Record) {
	distance := func(r Record) int64 {
		x, y := r.Points(system)
		return abs(x-a) + abs(y-b)
	}
	want, least := Rivalry{}, distance(all[0])
	for _, r := range all {
		if least = min(least, distance(r)); distance(r) != 0 {
			continue
		}
		if !want.Possible || r.Draws < want.Fewest.Draws {
			want.Fewest = r
		}
		if !want.Possible || r.Draws > want.Most.Draws {
			want.Most = r
		}
		want.Possible = true
	}
	if got := Draws(system, a, b, matches); got != want {
		t.Fatalf("%d for a win, %d and %d in %d: got %+v, want %+v", system, a, b, matches, got, want)
	}
	near := NearestRecord(system, a, b, matches)
	if distance(near) != least || min(near.WinsA, near.WinsB, near.Draws) < 0 || matches != AnyMatches && near.Matches() != matches {
		t.Fatalf("%d for a win, %d and %d in %d: nearest is %+v, want one %d away", system, a, b, matches, near, least)
	}
}

func TestDrawsExplainsHugeRecords(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		played := Record{random.Int64N(MaxPoints / 4), random.Int64N(MaxPoints / 4), random.Int64N(MaxPoints / 4)}
		a, b := played.Points(ThreeForAWin)
		if got := Draws(ThreeForAWin, a, b, played.Matches()); got != (Rivalry{true, played, played}) {
			t.Fatalf("%+v: got %+v", played, got)
		}
	}
}

func BenchmarkDraws(b *testing.B) {
	for _, points := range []int64{10, MaxPoints} {
		b.Run(fmt.Sprint(points), func(b *testing.B) {
			for b.Loop() {
				Draws(ThreeForAWin, points, points-3, AnyMatches)
			}
		})
	}
}

func TestTeamDrawsAgainstBruteForce(t *testing.T) {
	for _, system := range []System{ThreeForAWin, TwoForAWin} {
		for matches := range int64(20) {
			want := map[int64][]TeamRecord{}
			for _, r := range records(matches) {
				points, _ := r.Points(system)
				want[points] = append(want[points], TeamRecord{r.WinsA, r.Draws, r.WinsB})
			}
			for points := range int64(70) {
				var got []TeamRecord
				all := TeamDraws(system, points, matches)
				for n := range all.Count {
					got = append(got, all.At(n))
				}
				if !slices.Equal(got, want[points]) {
					t.Fatalf("%d for a win, %d from %d: got %v, want %v", system, points, matches, got, want[points])
				}
			}
		}
	}
	if open := TeamDraws(ThreeForAWin, 71, AnyMatches); open.At(0) != (TeamRecord{23, 2, 0}) || open.At(open.Count-1) != (TeamRecord{0, 71, 0}) {
		t.Errorf("71 points from any matches: %+v", open)
	}
}
