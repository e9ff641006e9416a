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

// workspace is memory the size of a chunk, which outlives a run.
type workspace struct {
	nn.Scratch
	words, normed, pooled, message nn.Buffer
}

// run is the state of the network over one graph.
type run struct {
	*workspace
	graph  *graph.Graph
	chunks []chunk

	sentences, passages, documents nn.Matrix
	hubs                           [2]nn.Matrix

	// Each of these holds one layer's messages, a row for every such node.
	perSentence, perPassage nn.Buffer
	perHub                  [2]nn.Buffer

	tick text.Tick
	done int
	err  error
}

func newRun(g *graph.Graph, work *workspace, tick text.Tick) *run {
	r := &run{
		workspace: work, graph: g, tick: tick,
		sentences: nn.NewMatrix(len(g.Sentences), width),
		passages:  nn.NewMatrix(len(g.Passages), width),
		documents: nn.NewMatrix(len(g.Documents), width),
	}
	var members [2][]graph.Member
	for f, family := range g.Families {
		r.hubs[f], members[f] = nn.NewMatrix(family.Hubs, width), family.Members
	}
	var c chunk
	for i, s := range g.Sentences {
		c.ends = append(c.ends, int(s.Words.End)-c.firstWord)
		if c.end = i + 1; c.end < len(g.Sentences) && int(s.Words.End)-c.firstWord < chunkWords {
			continue
		}
		for f, rest := range members {
			n := 0
			for n < len(rest) && int(rest[n].Sentence) < c.end {
				n++
			}
			c.members[f], members[f] = rest[:n], rest[n:]
		}
		r.chunks = append(r.chunks, c)
		c = chunk{start: c.end, firstWord: int(s.Words.End)}
	}
	return r
}

// The relative costs of the two sweeps over the words, and of all sweeps
// together, where one over the sentences costs 1.
const (
	readCost, rateCost = 14, 24
	totalCost          = readCost + rateCost + 4*hops + 5
)

// sweep yields the chunks and reports progress. After a cancellation it yields
// nothing, so the layers that remain fall through.
func (r *run) sweep(cost int) iter.Seq[*chunk] {
	return func(yield func(*chunk) bool) {
		for i := 0; i < len(r.chunks) && r.err == nil && yield(&r.chunks[i]); i++ {
			r.done += cost
			r.err = r.tick(r.done, totalCost*len(r.chunks))
		}
	}
}
