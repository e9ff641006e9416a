package score

import (
	"fmt"

	"pith/core/internal/nn"
)

// pool is the attention of nodes over neighbours of another kind, and the
// message that makes.
type pool struct {
	gate *nn.Head
	out  *nn.Linear
}

func loadPool(w *nn.Weights, name string) pool {
	return pool{w.Head(name+".gate", width, 1), w.Linear(name+".out", width, width)}
}

// weights returns the softmax weight of each row of x.
func (p pool) weights(x nn.Matrix) []float32 {
	weights := make([]float32, x.Rows)
	for i := range weights {
		weights[i] = nn.Weight(p.gate.At(0, x.Row(i)))
	}
	return weights
}

// hop is one hop of the abstract layer: every edge family above the words.
type hop struct {
	toHub, fromHub            [2]pool
	toPassage, toDocument     pool
	fromDocument, fromPassage *nn.Linear
	sentence                  sentenceLayer
}

func loadHop(w *nn.Weights, name string) (h hop) {
	for f := range h.toHub {
		h.toHub[f] = loadPool(w, fmt.Sprintf("%s.to_hub.%d", name, f))
		h.fromHub[f] = loadPool(w, fmt.Sprintf("%s.from_hub.%d", name, f))
	}
	h.toPassage, h.toDocument = loadPool(w, name+".to_passage"), loadPool(w, name+".to_document")
	h.fromDocument, h.fromPassage = w.Linear(name+".from_document", width, width), w.Linear(name+".from_passage", width, width)
	h.sentence = loadSentenceLayer(w, name+".sentence")
	return h
}

func (h *hop) apply(r *run) {
	h.ascend(r)
	h.visitDocuments(r)
	h.descend(r)
	h.sentence.apply(r)
}

// ascend updates the hubs and the passages from their sentences.
func (h *hop) ascend(r *run) {
	var hubs [2]nn.Attention
	for f := range hubs {
		hubs[f] = nn.NewAttention(r.perHub[f].Matrix(r.hubs[f].Rows, width))
	}
	passages, passage := nn.NewAttention(r.perPassage.Matrix(r.passages.Rows, width)), 0
	for c := range r.sweep(1) {
		z := r.normed.Norm(c.of(r.sentences))
		for f, members := range c.members {
			weights := h.toHub[f].weights(z)
			for _, m := range members {
				i := int(m.Sentence) - c.start
				hubs[f].Add(int(m.Hub), z.Row(i), weights[i])
			}
		}
		for i, weight := range h.toPassage.weights(z) {
			if c.start+i == int(r.graph.Passages[passage].End) {
				passage++
			}
			passages.Add(passage, z.Row(i), weight)
		}
	}
	for f := range hubs {
		h.toHub[f].out.Add(r.hubs[f], hubs[f].Result())
	}
	h.toPassage.out.Add(r.passages, passages.Result())
}

// visitDocuments passes messages from the passages to their documents and back.
func (h *hop) visitDocuments(r *run) {
	passages := r.perPassage.Norm(r.passages)
	weights, documents := h.toDocument.weights(passages), nn.NewAttention(r.pooled.Matrix(r.documents.Rows, width))
	for d, span := range r.graph.Documents {
		for p := int(span.Start); p < int(span.End); p++ {
			documents.Add(d, passages.Row(p), weights[p])
		}
	}
	h.toDocument.out.Add(r.documents, documents.Result())
	messages := h.fromDocument.Of(r.normed.Norm(r.documents), &r.message)
	for d, span := range r.graph.Documents {
		for p := int(span.Start); p < int(span.End); p++ {
			nn.AddScaled(r.passages.Row(p), messages.Row(d), 1)
		}
	}
}

// descend updates the sentences from their hubs and their passages.
func (h *hop) descend(r *run) {
	var hubs [2]nn.Matrix
	var weights [2][]float32
	for f := range hubs {
		hubs[f] = r.perHub[f].Norm(r.hubs[f])
		weights[f] = h.fromHub[f].weights(hubs[f])
	}
	passages, passage := h.fromPassage.Of(r.perSentence.Norm(r.passages), &r.perPassage), 0
	for c := range r.sweep(1) {
		z := c.of(r.sentences)
		for f, members := range c.members {
			sentences := nn.NewAttention(r.pooled.Matrix(z.Rows, width))
			for _, m := range members {
				sentences.Add(int(m.Sentence)-c.start, hubs[f].Row(int(m.Hub)), weights[f][m.Hub])
			}
			h.fromHub[f].out.Add(z, sentences.Result())
		}
		for i := range z.Rows {
			if c.start+i == int(r.graph.Passages[passage].End) {
				passage++
			}
			nn.AddScaled(z.Row(i), passages.Row(passage), 1)
		}
	}
}
