package rewrite

import (
	"fmt"
	"slices"
	"strings"

	"pith/core/internal/nn"
	"pith/core/internal/text"
)

const (
	format                                        = "pith-writer-1"
	width, embedding, layers, heads, pointerWidth = 160, 32, 2, 3, 96
	// The vocabulary's first entry ends a sentence, and stands before its first word.
	vocabularySize, end, maxWordBytes = 1024, 0, 16
	// After the logits of the jumps come those for a source already copied, and for the switch.
	jumps, coveredLogit, switchLogit = 32, nn.Distances, nn.Distances + 1
)

// Writer is the trained pointer-generator (See et al. 2017), whose twin is
// lab/writer/model.py. It is safe for concurrent use.
type Writer struct {
	embedding, said     nn.Table
	features            nn.Matrix
	lift, fromHead      *nn.Linear
	layers              []nn.WordLayer
	attention           []nn.MultiHead
	fromCopy, fromAhead *nn.Linear
	steps               []step
	pointer, pointed    *nn.Linear
	jump, say           *nn.Linear

	lexicon    *text.Lexicon
	vocabulary []string
	places     map[string]int
}

// step is a layer of the decoder: attention over what it has written, then over the source.
type step struct {
	own, source nn.MultiHead
	mix         nn.FeedForward
}

// LoadWriter reads the network's weights.
func LoadWriter(file []byte, lexicon *text.Lexicon) (*Writer, error) {
	w := nn.OpenWeights(file, format)
	n := &Writer{
		embedding: w.Table("word_embedding", typeRows+lexicon.Len(), embedding),
		said:      w.Table("vocabulary", vocabularySize, width),
		features:  w.Matrix("features", FeatureRows, width),
		lift:      w.Linear("lift", embedding, width),
		fromHead:  w.Linear("from_head", width, width),
		layers:    w.WordLayers("layers", layers, width),
		fromCopy:  w.Linear("from_copy", width, width),
		fromAhead: w.Linear("from_ahead", width, width),
		pointer:   w.Linear("pointer", width, pointerWidth),
		pointed:   w.Linear("pointed", width, pointerWidth),
		jump:      w.Linear("jump", width, jumps),
		say:       w.Linear("say", width, vocabularySize),
		lexicon:   lexicon,
		places:    map[string]int{},
	}
	for i := range layers {
		name := fmt.Sprintf("steps.%d.", i)
		n.attention = append(n.attention, w.MultiHead(fmt.Sprintf("attention.%d", i), width, heads, true))
		n.steps = append(n.steps, step{w.MultiHead(name+"own", width, heads, true), w.MultiHead(name+"source", width, heads, false), w.FeedForward(name+"mix", width)})
	}
	for entry := range slices.Chunk(w.Shorts("words", vocabularySize*maxWordBytes/2), maxWordBytes) {
		word, place := strings.TrimRight(string(entry), "\x00"), len(n.vocabulary)
		if n.vocabulary = append(n.vocabulary, word); word != "" {
			n.places[word] = place
		}
	}
	return n, w.Err()
}

// reading is the writer at work on one passage.
type reading struct {
	*Writer
	passage               Passage
	copied, ahead, target nn.Matrix // by source: its state through fromCopy, fromAhead and pointed
	memories              [layers]nn.Matrix

	nn.Scratch
	heads                            nn.HeadScratch
	state, normed, own, query, jumps nn.Buffer
	copies, says                     nn.Buffer
}

func (w *Writer) read(passage Passage) *reading {
	r, n := &reading{Writer: w, passage: passage}, len(passage)
	vectors, x, heads := nn.NewMatrix(n, embedding), nn.NewMatrix(n, width), nn.NewMatrix(n, width)
	for i := range passage {
		w.embedding.AddRow(vectors.Row(i), int(passage[i].Word))
		nn.AddRows(x.Row(i), w.features, passage[i].Features[:])
	}
	w.lift.Add(x, vectors)
	for i := range passage {
		copy(heads.Row(i), x.Row(int(passage[i].Head)))
	}
	w.fromHead.Add(x, heads)
	for i, layer := range w.layers {
		layer.Refine(x, []int{n}, &r.Scratch)
		w.attention[i].Refine(x, &r.heads)
	}
	nn.Norm(x, x)
	r.copied, r.ahead, r.target = w.fromCopy.Of(x, new(nn.Buffer)), w.fromAhead.Of(x, new(nn.Buffer)), w.pointed.Of(x, new(nn.Buffer))
	for i, step := range w.steps {
		r.memories[i] = step.source.Remember(x, new(nn.Buffer))
	}
	return r
}

// move is one word written: copied from a source, or said from the vocabulary.
type move struct {
	source int // or -1
	said   int // its place in the vocabulary
}

// unknown is the place of a copied word that the vocabulary lacks.
const unknown = 1

// draft is a sentence as far as it is written.
type draft struct {
	moves    []move
	memories [layers][]float32 // the keys and values of its steps
	score    float64
}

// last returns the source that was copied last, or -1.
func (d *draft) last() int {
	for _, m := range slices.Backward(d.moves) {
		if m.source >= 0 {
			return m.source
		}
	}
	return -1
}

// predict takes each draft one step on. It returns the chance that its next word
// is a copy of each source, and that it is each word of the vocabulary.
func (r *reading) predict(drafts []draft) (copies, says nn.Matrix) {
	y := r.state.Matrix(len(drafts), width)
	for i := range drafts {
		d, previous := &drafts[i], move{-1, end}
		if len(d.moves) > 0 {
			previous = d.moves[len(d.moves)-1]
		}
		copy(y.Row(i), r.ahead.Row(min(d.last()+1, len(r.passage)-1)))
		if r.said.AddRow(y.Row(i), previous.said); previous.source >= 0 {
			nn.AddScaled(y.Row(i), r.copied.Row(previous.source), 1)
		}
	}
	for k, step := range r.steps {
		normed := r.normed.Norm(y)
		own := step.own.Remember(normed, &r.own)
		step.own.Add(y, normed, func(i int) (nn.Matrix, int) {
			d := &drafts[i]
			d.memories[k] = slices.Concat(d.memories[k], own.Row(i)) // drafts share what they had in common
			return nn.Matrix{Rows: len(d.moves) + 1, Cols: own.Cols, Data: d.memories[k]}, len(d.moves)
		}, &r.heads)
		step.source.Add(y, r.normed.Norm(y), func(int) (nn.Matrix, int) { return r.memories[k], 0 }, &r.heads)
		step.mix.Refine(y, &r.Scratch)
	}
	nn.Norm(y, y)
	queries, jumps := r.pointer.Of(y, &r.query), r.jump.Of(y, &r.jumps)
	copies, says = r.copies.Matrix(len(drafts), len(r.passage)), r.say.Of(y, &r.says)
	for i := range drafts {
		logits, jump, last := copies.Row(i), jumps.Row(i), drafts[i].last()
		for k := range logits {
			logits[k] = float32(nn.Dot(queries.Row(i), r.target.Row(k))*0.125) + jump[nn.Distance(k-last)]
			if slices.ContainsFunc(drafts[i].moves, func(m move) bool { return m.source == k }) {
				logits[k] += jump[coveredLogit]
			}
		}
		copying := nn.Sigmoid(jump[switchLogit])
		share(logits, copying)
		share(says.Row(i), 1-copying)
	}
	return copies, says
}

// share turns logits into chances that sum to total.
func share(logits []float32, total float32) {
	nn.Softmax(logits)
	for i := range logits {
		logits[i] *= total
	}
}
