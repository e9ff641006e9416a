package nn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func random(rng *rand.Rand, rows, cols int) Matrix {
	m := NewMatrix(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(rng.NormFloat64())
	}
	return m
}

// runKernels returns every kernel's output on inputs drawn from seed.
func runKernels(k kernels, seed uint64) map[string][]float32 {
	rng := rand.New(rand.NewPCG(seed, 1))
	rows, in, out := 1+rng.IntN(11), 16*(1+rng.IntN(5)), 16*(1+rng.IntN(9))
	x, results := random(rng, rows, in), map[string][]float32{}
	layer := newLinear(random(rng, out, in), random(rng, 1, out).Data, k.panel)
	positive := terms{make([]uint16, rows*(in+1)), in + 1}
	clear(x.Row(rows / 2)) // a row without terms
	k.positive(positive.lists, x)
	for i, name := range []string{"set", "add", "set positive", "add positive"} {
		dst := random(rng, rows, out)
		layer.product(&k, dst, x, []terms{layer.every, positive}[i/2], i%2 == 1)
		results[name] = dst.Data
	}
	shrunk, mixed, sum, scaled := random(rng, rows, in), random(rng, rows, in), random(rng, 1, in), random(rng, 1, in)
	k.scale(shrunk.Data, x.Data, 0.3)
	k.convolve(mixed, x, random(rng, 7, in))
	k.addRows(sum.Data, x, []uint8{0, uint8(rows - 1), 0})
	k.addScaled(scaled.Data, x.Row(0), 0.3)
	results["scale"], results["convolve"], results["addRows"], results["addScaled"] = shrunk.Data, mixed.Data, sum.Data, scaled.Data
	bytes, widened := make([]byte, in), random(rng, 1, in).Data
	for i := range bytes {
		bytes[i] = byte(rng.Uint32())
	}
	k.addBytes(widened, bytes, 0.3)
	results["addBytes"] = widened
	results["dot"] = []float32{k.dot(x.Row(0), sum.Data)}
	return results
}

func TestSIMDKernelsMatchTheirPlainTwinsExactly(t *testing.T) {
	if !SIMD() {
		t.Skip("built without SIMD")
	}
	for seed := range uint64(60) {
		want := runKernels(plain, seed)
		for _, k := range supported() {
			for name, got := range runKernels(k, seed) {
				if !slices.Equal(got, want[name]) {
					t.Fatalf("seed %d: %s differs with panels of %d", seed, name, k.panel)
				}
			}
		}
	}
}

func TestLinearMatchesTheDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	x, weight, bias := random(rng, 7, 32), random(rng, 48, 32), random(rng, 1, 48).Data
	got := newLinear(weight, bias, active.panel).Of(x, &Buffer{})
	for i := range x.Rows {
		for j := range weight.Rows {
			want := float64(bias[j])
			for k, v := range x.Row(i) {
				want += float64(v) * float64(weight.Row(j)[k])
			}
			if math.Abs(float64(got.Row(i)[j])-want) > 1e-4 {
				t.Fatalf("[%d,%d] = %v, want %v", i, j, got.Row(i)[j], want)
			}
		}
	}
}

func TestFeedForwardMatchesTheDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 3))
	layer := func(in, out int) *Linear {
		return newLinear(random(rng, out, in), random(rng, 1, out).Data, active.panel)
	}
	block, x := FeedForward{layer(48, 96), layer(96, 48)}, random(rng, 5, 48)
	hidden := block.up.Of(new(Buffer).Norm(x), &Buffer{})
	for i, v := range hidden.Data {
		hidden.Data[i] = max(v, 0)
	}
	want := Matrix{x.Rows, x.Cols, slices.Clone(x.Data)}
	block.down.Add(want, hidden)
	if block.Refine(x, &Scratch{}); !slices.Equal(x.Data, want.Data) {
		t.Error("leaving out the zeros changed the result")
	}
}

func TestExpIsAccurate(t *testing.T) {
	for x := float32(-79); x < 79; x += 0.0137 {
		if ratio := float64(Exp(x)) / math.Exp(float64(x)); math.Abs(ratio-1) > 3e-7 {
			t.Fatalf("Exp(%v) is off by a factor of %v", x, ratio)
		}
	}
}

func BenchmarkProduct(b *testing.B) {
	for _, k := range supported() {
		b.Run(fmt.Sprint("panel_", k.panel), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 2))
			x, dst := random(rng, 256, 64), NewMatrix(256, 128)
			layer := newLinear(random(rng, 128, 64), make([]float32, 128), k.panel)
			for b.Loop() {
				layer.product(&k, dst, x, layer.every, false)
			}
			b.ReportMetric(2*256*64*128*float64(b.N)/float64(b.Elapsed()), "GFLOP/s")
		})
	}
}
