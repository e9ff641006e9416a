package score

import "pith/core/internal/nn"

// post carries one layer's messages from each sentence to its neighbours. It
// keeps only those that leave their chunk, and makes the rest when they are
// read, which in a text of very short sentences halves the network's memory.
type post struct {
	run   *run
	rows  []int32   // by sentence: its row of kept, from 1; or 0
	kept  nn.Matrix // [sentences with a neighbour in another chunk, width]
	layer *nn.Linear

	chunk  *chunk
	nearby nn.Matrix // the messages of chunk
}

func newPost(r *run) post {
	p := post{run: r, rows: make([]int32, r.sentences.Rows)}
	for _, c := range r.chunks {
		r.pace.Step(c.end - c.start)
		for i := c.start; i < c.end; i++ {
			for _, neighbour := range &r.graph.Sentences[i].Neighbours {
				if neighbour >= 0 && (int(neighbour) < c.start || int(neighbour) >= c.end) {
					p.rows[neighbour] = 1
				}
			}
		}
	}
	kept := int32(0)
	for i, leaves := range p.rows {
		kept += leaves
		p.rows[i] *= kept
	}
	p.kept = nn.NewMatrix(int(kept), width)
	return p
}

// send starts a layer whose message is its output for a sentence normalized.
func (p *post) send(layer *nn.Linear) {
	r, done := p.run, 0
	p.layer = layer
	for c := range r.sweep(1) {
		leaving, n := r.normed.Matrix(c.end-c.start, width), 0
		for i := c.start; i < c.end; i++ {
			if p.rows[i] > 0 {
				nn.Norm(leaving.Slice(n, n+1), r.sentences.Slice(i, i+1))
				n++
			}
		}
		layer.Set(p.kept.Slice(done, done+n), leaving.Slice(0, n))
		done += n
	}
}

// open readies the messages to the sentences of c, which must be as they were
// when sent. It returns those sentences normalized.
func (p *post) open(c *chunk) nn.Matrix {
	normed := p.run.normed.Norm(c.of(p.run.sentences))
	p.chunk, p.nearby = c, p.layer.Of(normed, &p.run.nearby)
	return normed
}

// from returns the message of a neighbour of a sentence in the open chunk.
func (p *post) from(neighbour int32) []float32 {
	if row := p.rows[neighbour]; row > 0 {
		return p.kept.Row(int(row - 1))
	}
	return p.nearby.Row(int(neighbour) - p.chunk.start)
}
