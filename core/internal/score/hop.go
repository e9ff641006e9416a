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

// weigh sets the softmax weight of each row of x, from the start of weights.
func (p pool) weigh(weights []float32, x nn.Matrix) {
	for i := range x.Rows {
		weights[i] = nn.Weight(p.gate.At(0, x.Row(i)))
	}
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

// ascend updates the hubs and the passages from their sentences. A hub's
// message is linear in its mean, so each sentence sends its share straight to
// the hub, and no mean is kept.
func (h *hop) ascend(r *run) {
	var weights, totals [2][]float32 // by sentence, and by hub
	for f, hubs := range r.hubs {
		weights[f], totals[f] = make([]float32, r.sentences.Rows), make([]float32, hubs.Rows)
	}
	passages, passage := nn.NewAttention(r.perPassage), 0
	for c := range r.sweep(1) {
		z := r.normed.Norm(c.of(r.sentences))
		for f, members := range c.members {
			h.toHub[f].weigh(weights[f][c.start:], z)
			for _, m := range members {
				totals[f][m.Hub] += weights[f][m.Sentence]
			}
		}
		for i := range z.Rows {
			if c.start+i == int(r.graph.Passages[passage].End) {
				passage++
			}
			passages.Add(passage, z.Row(i), nn.Weight(h.toPassage.gate.At(0, z.Row(i))))
		}
	}
	for c := range r.sweep(1) {
		z := r.normed.Norm(c.of(r.sentences))
		for f, members := range c.members {
			if len(members) == 0 {
				continue
			}
			messages := h.toHub[f].out.Of(z, &r.message)
			for _, m := range members {
				nn.AddScaled(r.hubs[f].Row(int(m.Hub)), messages.Row(int(m.Sentence)-c.start), nn.Share(weights[f][m.Sentence], totals[f][m.Hub]))
			}
		}
	}
	for start, means := range r.batches(passages.Result()) {
		h.toPassage.out.Add(r.passages.Slice(start, start+means.Rows), means)
	}
}

// visitDocuments passes messages from the passages to their documents and back.
func (h *hop) visitDocuments(r *run) {
	documents := nn.NewAttention(r.pooled.Matrix(r.documents.Rows, width))
	for d, span := range r.graph.Documents {
		for _, passages := range r.batches(r.passages.Slice(int(span.Start), int(span.End))) {
			z := r.normed.Norm(passages)
			for p := range z.Rows {
				documents.Add(d, z.Row(p), nn.Weight(h.toDocument.gate.At(0, z.Row(p))))
			}
		}
	}
	h.toDocument.out.Add(r.documents, documents.Result())
	messages := h.fromDocument.Of(r.normed.Norm(r.documents), &r.message)
	for d, span := range r.graph.Documents {
		for p := int(span.Start); p < int(span.End); p++ {
			r.pace.Step(1)
			nn.AddScaled(r.passages.Row(p), messages.Row(d), 1)
		}
	}
}

// descend updates the sentences from their hubs and their passages.
func (h *hop) descend(r *run) {
	var weights, scales [2][]float32 // by hub; the scale normalizes it
	for f, all := range r.hubs {
		weights[f], scales[f] = make([]float32, all.Rows), make([]float32, all.Rows)
		for start, hubs := range r.batches(all) {
			h.fromHub[f].weigh(weights[f][start:], r.normed.Norm(hubs))
			for i := range hubs.Rows {
				scales[f][start+i] = nn.NormScale(hubs.Row(i))
			}
		}
	}
	for start, passages := range r.batches(r.passages) {
		h.fromPassage.Set(r.perPassage.Slice(start, start+passages.Rows), r.normed.Norm(passages))
	}
	passage := 0
	for c := range r.sweep(1) {
		z := c.of(r.sentences)
		for f, members := range c.members {
			sentences := nn.NewAttention(r.pooled.Matrix(z.Rows, width))
			for _, m := range members {
				sentences.AddScaled(int(m.Sentence)-c.start, r.hubs[f].Row(int(m.Hub)), scales[f][m.Hub], weights[f][m.Hub])
			}
			h.fromHub[f].out.Add(z, sentences.Result())
		}
		for i := range z.Rows {
			if c.start+i == int(r.graph.Passages[passage].End) {
				passage++
			}
			nn.AddScaled(z.Row(i), r.perPassage.Row(passage), 1)
		}
	}
}
