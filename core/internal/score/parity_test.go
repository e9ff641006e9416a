package score

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"pith/core/internal/entity"
	"pith/core/internal/graph"
	"pith/core/internal/text"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sample returns the shipped network, and the graph of all the sample documents.
func sample() (*Network, *graph.Graph) {
	var sources []text.Source
	for _, path := range []string{"../../../testdata/harbour.md", "../../../testdata/proposal.md"} {
		sources = append(sources, text.Source{Text: string(must(os.ReadFile(path)))})
	}
	lexicon := must(text.ParseLexicon(must(os.ReadFile("../../models/lexicon.txt"))))
	c := must(text.Parse(sources, lexicon, text.Unwatched))
	mentions := must(must(entity.Load(must(os.ReadFile("../../models/entities.safetensors")), lexicon)).Find(c, text.Unwatched))
	network := must(Load(must(os.ReadFile("../../models/scorer.safetensors")), lexicon))
	return network, must(graph.Build(c, mentions, text.Unwatched))
}

// lab/scorer/release.py writes the expected values, from PyTorch.
func TestScoresMatchTheTrainer(t *testing.T) {
	var want struct{ Labels, Unfit, Rates, Length []float32 }
	if err := json.Unmarshal(must(os.ReadFile("testdata/parity.json")), &want); err != nil {
		t.Fatal(err)
	}
	network, g := sample()
	got := must(network.Run(g, text.Unwatched))
	for name, pair := range map[string][2][]float32{
		"labels": {got.Labels, want.Labels}, "unfit": {got.Unfit, want.Unfit}, "rates": {got.Rates(nil), want.Rates}, "length": {{got.Length}, want.Length},
	} {
		if len(pair[0]) != len(pair[1]) {
			t.Fatalf("%d %s, want %d", len(pair[0]), name, len(pair[1]))
		}
		for i, want := range pair[1] {
			if got := pair[0][i]; !(math.Abs(float64(got-want)) <= 1e-3*float64(want)+1e-9) {
				t.Fatalf("%s[%d] = %v, want %v", name, i, got, want)
			}
		}
	}
}

func BenchmarkNetwork(b *testing.B) {
	network, g := sample()
	for b.Loop() {
		must(network.Run(g, text.Unwatched))
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(g.Words)), "ns/word")
}
