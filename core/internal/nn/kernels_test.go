package nn

import (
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
	rows, in, out := 1+rng.IntN(11), 16*(1+rng.IntN(5)), 16*(1+rng.IntN(5))
	x, results := random(rng, rows, in), map[string][]float32{}
	layer := newLinear(random(rng, out, in), random(rng, 1, out).Data, k.panel)
	for how, name := range []string{store: "store", storePositive: "storePositive", accumulate: "accumulate"} {
		dst := random(rng, rows, out)
		k.product(dst, x, layer, output(how))
		results[name] = dst.Data
	}
	normed, mixed, sum, scaled := random(rng, rows, in), random(rng, rows, in), random(rng, 1, in), random(rng, 1, in)
	k.norm(normed, x)
	k.convolve(mixed, x, random(rng, 7, in))
	k.addRows(sum.Data, x, []uint8{0, uint8(rows - 1), 0})
	k.addScaled(scaled.Data, x.Row(0), 0.3)
	results["norm"], results["convolve"], results["addRows"], results["addScaled"] = normed.Data, mixed.Data, sum.Data, scaled.Data
	results["dot"] = []float32{k.dot(x.Row(0), sum.Data)}
	return results
}

func TestSIMDKernelsMatchTheirPlainTwinsExactly(t *testing.T) {
	if !SIMD() {
		t.Skip("built without SIMD")
	}
	for seed := range uint64(60) {
		got := runKernels(active, seed)
		for name, want := range runKernels(plain, seed) {
			if !slices.Equal(got[name], want) {
				t.Fatalf("seed %d: %s differs", seed, name)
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

func TestExpIsAccurate(t *testing.T) {
	for x := float32(-79); x < 79; x += 0.0137 {
		if ratio := float64(Exp(x)) / math.Exp(float64(x)); math.Abs(ratio-1) > 3e-7 {
			t.Fatalf("Exp(%v) is off by a factor of %v", x, ratio)
		}
	}
}

func BenchmarkProduct(b *testing.B) {
	for name, k := range map[string]kernels{"plain": plain, "active": active} {
		b.Run(name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 2))
			x, dst := random(rng, 256, 64), NewMatrix(256, 128)
			layer := newLinear(random(rng, 128, 64), make([]float32, 128), k.panel)
			for b.Loop() {
				k.product(dst, x, layer, storePositive)
			}
			b.ReportMetric(2*256*64*128*float64(b.N)/float64(b.Elapsed()), "GFLOP/s")
		})
	}
}
