package syntax

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"pith/core/internal/text"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	lexicon = must(text.ParseLexicon(must(os.ReadFile("../../models/lexicon.txt"))))
	parser  = must(Load(must(os.ReadFile("../../models/syntax.safetensors")), lexicon))
)

const sample = "The council, which met on Tuesday, said it wouldn't spend $4.5 million on the harbour unless fees rose by 3%."

func parse(s string) *Tree {
	t := Whole(s, lexicon)
	parser.Fill(&t)
	return &t
}

// lab/syntax/release.py writes the expected values, from PyTorch.
func TestTreesMatchTheTrainer(t *testing.T) {
	var want struct{ Sure, Keep, Relation []float64 }
	if err := json.Unmarshal(must(os.ReadFile("testdata/parity.json")), &want); err != nil {
		t.Fatal(err)
	}
	for i, w := range parse(sample).Words {
		if w.Class != Mark && !(math.Abs(float64(w.Sure)-want.Sure[i]) < 1e-3 && math.Abs(float64(w.Keep)-want.Keep[i]) < 1e-3 && float64(w.Relation) == want.Relation[i]) {
			t.Errorf("word %d is %+v, want %v, %v and %v", i, w, want.Sure[i], want.Keep[i], want.Relation[i])
		}
	}
}

func TestAPlainSentenceGetsItsTree(t *testing.T) {
	want := []Word{{Head: 1, Relation: Determiner}, {Head: 2, Relation: Subject}, {Head: -1, Relation: Root}, {Head: 4, Relation: Determiner},
		{Head: 2, Relation: Object}, {Head: 6, Relation: Case}, {Head: 2, Relation: Oblique}, {Head: 2, Relation: Punctuation}}
	for i, w := range parse("The mayor opened a bridge on Monday.").Words {
		if w.Head != want[i].Head || w.Relation != want[i].Relation {
			t.Errorf("word %d has head %d and relation %d, want %+v", i, w.Head, w.Relation, want[i])
		}
	}
}

// Every way to give five words their heads is tried.
func TestTheChartFindsTheBestTreeWhoseArcsDoNotCross(t *testing.T) {
	const n = 5
	rng, c := rand.New(rand.NewPCG(1, 0)), chart{}
	for range 20 {
		var scores [n][n]float32
		for i := range n * n {
			scores[i/n][i%n] = float32(rng.IntN(1000))
		}
		total := func(heads []int) (sum float32) {
			roots := 0
			for i, h := range heads {
				if sum += scores[i][h]; h == i {
					roots++
				}
				// It and all between it and its head must lead to that head, and on to the root.
				for k := min(i, h); k <= max(i, h); k++ {
					at, reached := k, k == h
					for range n {
						at = heads[at]
						reached = reached || at == h
					}
					if !reached || heads[at] != at {
						return -1
					}
				}
			}
			if roots != 1 {
				return -1
			}
			return sum
		}
		best := float32(0)
		for code := range n * n * n * n * n {
			best = max(best, total([]int{code % n, code / n % n, code / 25 % n, code / 125 % n, code / 625}))
		}
		if got := total(c.best(n, func(child, head int) float32 { return scores[child][head] })); got != best {
			t.Fatalf("the chart's tree scores %v, and the best %v", got, best)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	t := Whole(sample, lexicon)
	for b.Loop() {
		parser.Fill(&t)
	}
}
