package score

import (
	"iter"

	"pith/core/internal/graph"
	"pith/core/internal/nn"
	"pith/core/internal/text"
)

// chunkWords is about how many words the layers take at once: enough to fill
// the product's tiles, and few enough to stay in the processor's cache.
const chunkWords = 256

// chunk is a run of sentences, with their words and their members of each family.
type chunk struct {
	start, end int
	firstWord  int
	ends       []int // of each sentence, counted from firstWord
	members    [2][]graph.Member
}

// of returns the chunk's rows of a matrix with one row a sentence.
func (c *chunk) of(sentences nn.Matrix) nn.Matrix { return sentences.Slice(c.start, c.end) }

// workspace is memory the size of a chunk or of the lexicon, which outlives a run.
type workspace struct {
	nn.Scratch
	words, normed, pooled, message, nearby, lifts nn.Buffer
}

// run is the state of the network over one graph.
type run struct {
	*workspace
	graph  *graph.Graph
	chunks []chunk
	pace   *text.Pace

	sentences, passages, documents nn.Matrix
	hubs                           [2]nn.Matrix

	vocabulary []uint16 // by row of the embedding: its row of lifted, from 1
	lifted     nn.Matrix

	perPassage nn.Matrix // one layer's messages
	post       post
}

func newRun(g *graph.Graph, work *workspace, pace *text.Pace) *run {
	r := &run{
		workspace: work, graph: g, pace: pace,
		sentences:  nn.NewMatrix(len(g.Sentences), width),
		passages:   nn.NewMatrix(len(g.Passages), width),
		perPassage: nn.NewMatrix(len(g.Passages), width),
		documents:  nn.NewMatrix(len(g.Documents), width),
	}
	var members [2][]graph.Member
	for f, family := range g.Families {
		r.hubs[f], members[f] = nn.NewMatrix(family.Hubs, width), family.Members
	}
	var c chunk
	ends := make([]int, len(g.Sentences))
	for i := range g.Sentences {
		s := &g.Sentences[i]
		pace.Step(1)
		ends[i] = int(s.Words.End) - c.firstWord
		if c.end = i + 1; c.end < len(g.Sentences) && ends[i] < chunkWords {
			continue
		}
		for f, rest := range members {
			n := 0
			for n < len(rest) && int(rest[n].Sentence) < c.end {
				n++
			}
			c.members[f], members[f] = rest[:n], rest[n:]
		}
		c.ends = ends[c.start:c.end]
		r.chunks = append(r.chunks, c)
		c = chunk{start: c.end, firstWord: int(s.Words.End)}
	}
	r.post, pace.Total = newPost(r), totalCost*len(r.chunks)
	return r
}

// The relative costs of the two sweeps over the words, and of all sweeps
// together, where one over the sentences costs 1.
const (
	readCost, rateCost = 14, 24
	totalCost          = readCost + rateCost + 5*hops + 6
)

// sweep yields the chunks and reports progress.
func (r *run) sweep(cost int) iter.Seq[*chunk] {
	return func(yield func(*chunk) bool) {
		for i := 0; i < len(r.chunks) && yield(&r.chunks[i]); i++ {
			r.pace.Done += cost
			r.pace.Step(2 * chunkWords)
		}
	}
}

// batches yields m a few rows at a time, each batch with the index of its first.
func (r *run) batches(m nn.Matrix) iter.Seq2[int, nn.Matrix] {
	return func(yield func(int, nn.Matrix) bool) {
		for start := 0; start < m.Rows && yield(start, m.Slice(start, min(m.Rows, start+chunkWords))); start += chunkWords {
			r.pace.Step(2 * chunkWords)
		}
	}
}
