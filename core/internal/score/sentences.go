package score

import (
	"pith/core/internal/graph"
	"pith/core/internal/nn"
)

// sentenceLayer is softmax attention over each sentence's neighbours, then a
// feed-forward block.
type sentenceLayer struct {
	query, memory, out *nn.Linear
	slot               nn.Matrix // [slots, heads]: how much each kind of edge counts
	mix                nn.FeedForward
}

const inner = heads * headWidth

func loadSentenceLayer(w *nn.Weights, name string) sentenceLayer {
	return sentenceLayer{
		query:  w.Linear(name+".query", width, inner),
		memory: w.Linear(name+".memory", width, 2*inner),
		out:    w.Linear(name+".out", inner, width),
		slot:   w.Matrix(name+".slot", graph.Slots, heads),
		mix:    w.FeedForward(name+".mix", width),
	}
}

func (l *sentenceLayer) apply(r *run) {
	const scale = 0.25    // 1 / sqrt(headWidth)
	r.post.send(l.memory) // keys, then values
	for c := range r.sweep(1) {
		z := c.of(r.sentences)
		queries := l.query.Of(r.post.open(c), &r.message)
		attention := nn.NewAttention(r.pooled.Matrix(z.Rows*heads, headWidth))
		for i := range z.Rows {
			for slot, neighbour := range &r.graph.Sentences[c.start+i].Neighbours {
				for h := 0; h < heads && neighbour >= 0; h++ {
					query, entry := queries.Row(i)[h*headWidth:][:headWidth], r.post.from(neighbour)[h*headWidth:]
					logit := float32(nn.Dot(query, entry[:headWidth])*scale) + l.slot.Row(slot)[h]
					attention.Add(i*heads+h, entry[inner:][:headWidth], nn.Weight(logit))
				}
			}
		}
		l.out.Add(z, nn.Matrix{Rows: z.Rows, Cols: inner, Data: attention.Result().Data})
		l.mix.Refine(z, &r.Scratch)
	}
}

// redundancy labels the sentences once, and passes the labels along the
// similar-sentence edges, so that a sentence knows if its like is a favourite.
type redundancy struct {
	prelabel *nn.Head
	message  *nn.Linear
	mix      nn.FeedForward
}

func loadRedundancy(w *nn.Weights, name string) redundancy {
	return redundancy{w.Head(name+".prelabel", width, 1), w.Linear(name+".message", width, width), w.FeedForward(name+".mix", width)}
}

func (l *redundancy) apply(r *run) {
	labels := make([]float32, r.sentences.Rows)
	for c := range r.sweep(1) {
		z := r.normed.Norm(c.of(r.sentences))
		for i := range z.Rows {
			labels[c.start+i] = nn.Sigmoid(l.prelabel.At(0, z.Row(i)))
		}
	}
	r.post.send(l.message)
	for c := range r.sweep(1) {
		r.post.open(c)
		for i := c.start; i < c.end; i++ {
			for _, like := range r.graph.Sentences[i].Neighbours[graph.Similar:] {
				if like >= 0 {
					nn.AddScaled(r.sentences.Row(i), r.post.from(like), labels[like])
				}
			}
		}
		l.mix.Refine(c.of(r.sentences), &r.Scratch)
	}
}
