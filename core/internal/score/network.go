// Package score runs the graph network. lab/scorer/model.py is its twin, and a
// parity test ties them.
//
// Words outnumber all other nodes, so no word's state is kept. A first sweep
// reads the words into the sentences and hubs, a few sentences at a time; the
// hops pass messages among those; a second sweep rates the words in their light.
package score

import (
	"fmt"
	"sync"

	"pith/core/internal/graph"
	"pith/core/internal/nn"
	"pith/core/internal/text"
)

const (
	format           = "pith-scorer-1"
	width, embedding = 64, 32
	heads, headWidth = 2, 16
	hops             = 2
)

// Network is the trained scorer. It is safe for concurrent use.
type Network struct {
	embedding                      nn.Table
	wordFeatures, sentenceFeatures nn.Matrix

	lift, toSentence, fromSentence, reread               *nn.Linear
	fromHub                                              [2]*nn.Linear
	encode, decode                                       []nn.WordLayer
	gates, wordHead, sentenceHead, unfitHead, corpusHead *nn.Head
	hops                                                 [hops]hop
	last                                                 sentenceLayer
	redundancy                                           redundancy

	lexicon *text.Lexicon
	related []byte // see relatedTo

	workspaces sync.Pool
}

// Load reads the weights of a network that was trained with lexicon.
func Load(file []byte, lexicon *text.Lexicon) (*Network, error) {
	w := nn.OpenWeights(file, format)
	n := &Network{
		embedding:        w.Table("embedding", graph.LexiconRows+lexicon.Len(), embedding),
		wordFeatures:     w.Matrix("word_features", graph.FeatureRows, width),
		sentenceFeatures: w.Matrix("sentence_features", graph.FeatureRows, width),
		lift:             w.Linear("lift", embedding, width),
		encode:           w.WordLayers("encode", 1, width),
		gates:            w.Head("gates", width, 3),
		toSentence:       w.Linear("to_sentence", width, width),
		fromSentence:     w.Linear("from_sentence", width, width),
		decode:           w.WordLayers("decode", 2, width),
		wordHead:         w.Head("word_head", width, 3),
		reread:           w.Linear("reread", width, width),
		last:             loadSentenceLayer(w, "last"),
		redundancy:       loadRedundancy(w, "redundancy"),
		sentenceHead:     w.Head("sentence_head", width, 3),
		unfitHead:        w.Head("unfit_head", width, 1),
		related:          w.Shorts("related", lexicon.Len()*maxRelated),
		lexicon:          lexicon,
		corpusHead:       w.Head("corpus_head", width, 3),
	}
	for i := range n.hops {
		n.hops[i] = loadHop(w, fmt.Sprintf("hops.%d", i))
	}
	for f := range n.fromHub {
		n.fromHub[f] = w.Linear(fmt.Sprintf("from_hub.%d", f), width, width)
	}
	n.workspaces.New = func() any { return new(workspace) }
	return n, w.Err()
}

// Run scores g.
func (n *Network) Run(g *graph.Graph, tick text.Tick) (*Scores, error) {
	if len(g.Sentences) == 0 {
		return &Scores{graph: g}, nil
	}
	work := n.workspaces.Get().(*workspace)
	defer n.workspaces.Put(work)
	var scores *Scores
	err := text.Paced(tick, func(pace *text.Pace) {
		r := newRun(g, work, pace)
		n.readWords(r) // words -> sentences, hubs
		for i := range n.hops {
			n.hops[i].apply(r) // the abstract layer
		}
		logits := n.rateWords(r) // sentences, hubs -> words -> sentences
		n.last.apply(r)
		n.redundancy.apply(r)
		scores = n.predict(r, logits)
	})
	return scores, err
}

// predict applies the heads. It turns the words' logits into their weights in place.
func (n *Network) predict(r *run, logits [][2]float32) *Scores {
	g := r.graph
	s := &Scores{Labels: make([]float32, len(g.Sentences)), Unfit: make([]float32, len(g.Sentences)), graph: g, weights: logits}
	for c := range r.sweep(1) {
		normed := r.normed.Norm(c.of(r.sentences))
		for i := c.start; i < c.end; i++ {
			z := normed.Row(i - c.start)
			s.Labels[i], s.Unfit[i] = nn.Sigmoid(n.sentenceHead.At(0, z)), nn.Sigmoid(n.unfitHead.At(0, z))
			stemBias, pairBias := n.sentenceHead.At(1, z), n.sentenceHead.At(2, z)
			for at := g.Sentences[i].Words.Start; at < g.Sentences[i].Words.End; at++ {
				s.weights[at] = [2]float32{nn.Weight(logits[at][0] + stemBias), nn.Weight(logits[at][1] + pairBias)}
			}
		}
	}
	corpus, documents := make([]float32, width), r.normed.Norm(r.documents)
	for d := range documents.Rows {
		nn.AddScaled(corpus, documents.Row(d), 1/float32(documents.Rows))
	}
	s.Length = nn.Weight(n.corpusHead.At(0, corpus))
	s.copied = [2]float32{nn.Sigmoid(n.corpusHead.At(1, corpus)), nn.Sigmoid(n.corpusHead.At(2, corpus))}
	return s
}
