package entity

import (
	"sync"

	"pith/core/internal/nn"
	"pith/core/internal/text"
)

const (
	format                   = "pith-entities-1"
	width, embedding, layers = 96, 32, 3
	// Tag 0 is outside any name. Then each of tagTypes has a tag for the token
	// that begins a name and one for a token inside it.
	tags, paddedTags = 1 + 2*len(tagTypes), 16
)

var tagTypes = [...]Type{Person, Organization, Location, Group, Name, Address}

// Recognizer is the trained network, whose twin is lab/entities/model.py. It
// is safe for concurrent use.
type Recognizer struct {
	lexicon      *text.Lexicon
	words, grams nn.Table
	features     nn.Matrix
	lift, head   *nn.Linear
	layers       []nn.WordLayer
	workspaces   sync.Pool
}

type workspace struct {
	nn.Scratch
	vectors, state nn.Buffer
}

// Load reads the network's weights.
func Load(file []byte, lexicon *text.Lexicon) (*Recognizer, error) {
	w := nn.OpenWeights(file, format)
	r := &Recognizer{
		lexicon:  lexicon,
		words:    w.Table("word_embedding", 1+lexicon.Len(), embedding),
		grams:    w.Table("gram_embedding", GramRows, embedding),
		features: w.Matrix("features", FeatureRows, width),
		lift:     w.Linear("lift", 2*embedding, width),
		layers:   w.WordLayers("layers", layers, width),
		head:     w.Linear("head", width, paddedTags),
	}
	r.workspaces.New = func() any { return new(workspace) }
	return r, w.Err()
}

// tag calls use with each window of in and the chance of each tag for each of
// its tokens, [tokens, paddedTags].
func (r *Recognizer) tag(in *Input, pace *text.Pace, use func(window text.Span, chances nn.Matrix)) {
	work := r.workspaces.Get().(*workspace)
	defer r.workspaces.Put(work)
	var ends []int
	for windows := in.Windows; len(windows) > 0; windows = windows[len(ends):] {
		pace.Done, pace.Total = int(windows[0].Start), len(in.corpus.Tokens)
		tokens := 0
		for ends = ends[:0]; len(ends) < len(windows) && tokens < maxWindow/2; ends = append(ends, tokens) {
			tokens += windows[len(ends)].Len()
		}
		pace.Step(4 * tokens)
		x := r.embed(in, windows[:len(ends)], tokens, work)
		for _, layer := range r.layers {
			layer.Refine(x, ends, &work.Scratch)
		}
		nn.Norm(x, x)
		chances := r.head.Of(x, &work.vectors)
		for i := range tokens {
			nn.Softmax(chances.Row(i)[:tags])
		}
		for k, end := range ends {
			use(windows[k], chances.Slice(end-windows[k].Len(), end))
		}
	}
}

func (r *Recognizer) embed(in *Input, windows []text.Span, tokens int, work *workspace) nn.Matrix {
	vectors, x := work.vectors.Matrix(tokens, 2*embedding), work.state.Matrix(tokens, width)
	clear(vectors.Data)
	clear(x.Data)
	row := 0
	for _, w := range windows {
		for i := w.Start; i < w.End; i, row = i+1, row+1 {
			word, features := in.Describe(i)
			r.words.AddRow(vectors.Row(row)[:embedding], int(word))
			for _, gram := range GramsOf(in.corpus.FormAt(i)) {
				r.grams.AddRow(vectors.Row(row)[embedding:], int(gram))
			}
			nn.AddRows(x.Row(row), r.features, features[:])
		}
	}
	r.lift.Add(x, vectors)
	return x
}
