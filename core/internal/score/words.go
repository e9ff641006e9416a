package score

import (
	"pith/core/internal/graph"
	"pith/core/internal/nn"
)

// liftVocabulary widens each embedding that the graph uses, once for all its words.
func (n *Network) liftVocabulary(r *run) {
	var used []int
	r.vocabulary = make([]uint16, graph.LexiconRows+n.lexicon.Len())
	for i := range r.graph.Words {
		r.pace.Step(1)
		if id := r.graph.Words[i].ID; r.vocabulary[id] == 0 {
			used = append(used, int(id))
			r.vocabulary[id] = uint16(len(used))
		}
	}
	r.lifted = r.lifts.Matrix(len(used), width)
	for start, lifted := range r.batches(r.lifted) {
		vectors := r.message.Matrix(lifted.Rows, embedding)
		clear(vectors.Data)
		for i := range vectors.Rows {
			n.embedding.AddRow(vectors.Row(i), used[start+i])
		}
		n.lift.Set(lifted, vectors)
	}
}

// embed returns the chunk's words as they enter the network, [words, width].
func (n *Network) embed(r *run, c *chunk) nn.Matrix {
	words := r.graph.Words[c.firstWord : c.firstWord+c.ends[len(c.ends)-1]]
	x := r.words.Matrix(len(words), width)
	for i := range words {
		copy(x.Row(i), r.lifted.Row(int(r.vocabulary[words[i].ID]-1)))
		nn.AddRows(x.Row(i), n.wordFeatures, words[i].Features[:])
	}
	return x
}

// refine runs x through layers, normalizes it, and adds to each sentence what
// it gathers from its words. Output 0 of gate weighs them.
func (r *run) refine(c *chunk, x nn.Matrix, layers []nn.WordLayer, gate *nn.Head, message *nn.Linear) {
	for _, layer := range layers {
		layer.Refine(x, c.ends, &r.Scratch)
	}
	nn.Norm(x, x)
	sentences, word := nn.NewAttention(r.pooled.Matrix(len(c.ends), width)), 0
	for i, end := range c.ends {
		for ; word < end; word++ {
			sentences.Add(i, x.Row(word), nn.Weight(gate.At(0, x.Row(word))))
		}
	}
	message.Add(c.of(r.sentences), sentences.Result())
}

// rows returns where a member's words lie in its chunk.
func (c *chunk) rows(m graph.Member) (start, end int) {
	return int(m.Words.Start) - c.firstWord, int(m.Words.End) - c.firstWord
}

// readWords gives the sentences and the hubs their first state.
func (n *Network) readWords(r *run) {
	n.liftVocabulary(r)
	hubs := [2]nn.Attention{nn.NewAttention(r.hubs[0]), nn.NewAttention(r.hubs[1])}
	for c := range r.sweep(readCost) {
		for i := c.start; i < c.end; i++ {
			nn.AddRows(r.sentences.Row(i), n.sentenceFeatures, r.graph.Sentences[i].Features[:])
		}
		x := n.embed(r, c)
		r.refine(c, x, n.encode, n.gates, n.toSentence)
		for f, members := range c.members {
			for _, m := range members {
				// A mention's words share one vote in its hub.
				for word, end := c.rows(m); word < end; word++ {
					hubs[f].Add(int(m.Hub), x.Row(word), nn.Weight(n.gates.At(1+f, x.Row(word)))/float32(m.Words.Len()))
				}
			}
		}
	}
	for _, attention := range hubs {
		attention.Result()
	}
}

// rateWords returns each word's logits for its stem and its pair. It is the
// last to read the hubs, and leaves their messages in their place.
func (n *Network) rateWords(r *run) [][2]float32 {
	for f := range r.hubs {
		for _, hubs := range r.batches(r.hubs[f]) {
			n.fromHub[f].Set(hubs, r.normed.Norm(hubs))
		}
	}
	logits := make([][2]float32, len(r.graph.Words))
	for c := range r.sweep(rateCost) {
		x := n.embed(r, c)
		fromSentences, word := n.fromSentence.Of(r.normed.Norm(c.of(r.sentences)), &r.message), 0
		for i, end := range c.ends {
			for ; word < end; word++ {
				nn.AddScaled(x.Row(word), fromSentences.Row(i), 1)
			}
		}
		for f, members := range c.members {
			for _, m := range members {
				for word, end := c.rows(m); word < end; word++ {
					nn.AddScaled(x.Row(word), r.hubs[f].Row(int(m.Hub)), 1)
				}
			}
		}
		r.refine(c, x, n.decode, n.wordHead, n.reread)
		for word := range x.Rows {
			logits[c.firstWord+word] = [2]float32{n.wordHead.At(1, x.Row(word)), n.wordHead.At(2, x.Row(word))}
		}
	}
	return logits
}
