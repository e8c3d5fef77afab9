package chart

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// row is a roll whose totals go up from first in steps, with chances in proportion to the weights.
func row(first, step int64, weights ...float64) Series {
	sum := 0.0
	for _, w := range weights {
		sum += w
	}
	return Series{Name: "roll", Chances: func(yield func(int64, float64) bool) {
		for i, w := range weights {
			if !yield(first+int64(i)*step, w/sum) {
				return
			}
		}
	}}
}

func bell(first, step int64, totals int, sharpness float64) Series {
	weights := make([]float64, totals)
	for i := range weights {
		weights[i] = math.Exp(-math.Pow(sharpness*(float64(i)/float64(totals)-0.5), 2))
	}
	return row(first, step, weights...)
}

func TestText(t *testing.T) {
	got := Marked(row(10, 10, 1, 2, 3), "20 or more", func(total int64) bool { return total >= 20 }).Text()
	want := strings.Join([]string{
		"   50%         ███",
		"               ███",
		"           ███ ███",
		"           ███ ███",
		"       ███ ███ ███",
		"       ███ ███ ███",
		"           ^^^ ^^^",
		"       10  20  30",
		"       ^ 20 or more",
	}, "\n")
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBarsHoldAllButTheTails(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var series []Series
		for range 1 + random.IntN(2) {
			reach := int64(math.Pow(10, 12*random.Float64()))
			series = append(series, bell(random.Int64N(2*reach)-reach, 1+random.Int64N(3)*random.Int64N(reach), 1+random.IntN(1<<random.IntN(12)), 30*random.Float64()))
		}
		c := New(series...)
		var held [2]float64
		for _, b := range c.bars {
			held[0], held[1] = held[0]+b.chances[0], held[1]+b.chances[1]
		}
		for _, share := range held[:len(series)] {
			if share < 1-2*tail-1e-9 || !c.trimmed && math.Abs(share-1) > 1e-9 {
				t.Errorf("the bars hold %v of a roll, with the note %q", share, c.note())
			}
		}
		if len(c.bars) > maxBars/len(series)+1 {
			t.Errorf("%d bars for %d rolls", len(c.bars), len(series))
		}
		for line := range strings.Lines(c.Text()) {
			if len([]rune(line)) > 90 {
				t.Errorf("too wide for a terminal: %s", line)
			}
		}
	}
}

func TestPictureMarksTheWinningTotals(t *testing.T) {
	content, err := Marked(row(1, 1, 1, 1, 1, 1), "4 or more", func(total int64) bool { return total >= 4 }).PNG()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil || picture.Bounds() != image.Rect(0, 0, width, height) {
		t.Fatalf("not a picture of the right size: %v", err)
	}
	var bars []uint8
	paletted := picture.(*image.Paletted)
	for x := plotLeft; x < width; x++ {
		if colour := paletted.ColorIndexAt(x, height/2); colour > grid && colour != paletted.ColorIndexAt(x-1, height/2) {
			bars = append(bars, colour)
		}
	}
	if want := []uint8{dull, dull, dull, green}; !bytes.Equal(bars, want) {
		t.Errorf("the bars have colours %v, want %v", bars, want)
	}
}

func BenchmarkPNG(b *testing.B) {
	wide := bell(1000, 1, 5001, 65) // the shape of 1000d6
	for b.Loop() {
		if _, err := New(wide).PNG(); err != nil {
			b.Fatal(err)
		}
	}
}
