package syntax

import (
	"fmt"
	"slices"
	"sync"

	"pith/core/internal/nn"
	"pith/core/internal/text"
)

const (
	format                                    = "pith-syntax-1"
	width, embedding, layers, heads, arcWidth = 128, 32, 3, 2, 64
)

// Parser is the trained network, whose twin is lab/syntax/model.py. It is safe
// for concurrent use.
type Parser struct {
	words, grams              nn.Table
	features                  nn.Matrix
	layers                    []nn.WordLayer // one before the attention, one after each layer of it, and one for keep
	attention                 []nn.MultiHead
	lift, asChild, asHead     *nn.Linear
	relation, class, fromHead *nn.Linear
	distance                  []float32
	keep                      *nn.Head
	workspaces                sync.Pool
}

type workspace struct {
	nn.Scratch
	heads                                             nn.HeadScratch
	vectors, state, normed, child, head, arcs, logits nn.Buffer
	chart                                             chart
}

// Load reads the network's weights.
func Load(file []byte, lexicon *text.Lexicon) (*Parser, error) {
	w := nn.OpenWeights(file, format)
	p := &Parser{
		words:    w.Table("word_embedding", 1+lexicon.Len(), embedding),
		grams:    w.Table("gram_embedding", GramRows, embedding),
		features: w.Matrix("features", FeatureRows, width),
		layers:   w.WordLayers("layers", layers+2, width),
		lift:     w.Linear("lift", 2*embedding, width),
		asChild:  w.Linear("as_child", width, 2*arcWidth),
		asHead:   w.Linear("as_head", width, 2*arcWidth),
		relation: w.Linear("relation", arcWidth, int(relations)),
		class:    w.Linear("word_class", width, int(classes)),
		fromHead: w.Linear("from_head", width, width),
		distance: w.Vector("distance", nn.Distances),
		keep:     w.Head("keep", width, 1),
	}
	for i := range layers {
		p.attention = append(p.attention, w.MultiHead(fmt.Sprintf("attention.%d", i), width, heads, true))
	}
	p.workspaces.New = func() any { return new(workspace) }
	return p, w.Err()
}

// Parse returns the tree of each of the sentences of c.
func (p *Parser) Parse(c *text.Corpus, sentences []*text.Sentence, tick text.Tick) ([]Tree, error) {
	trees := make([]Tree, len(sentences))
	for i, s := range sentences {
		if err := tick(i, len(sentences)); err != nil {
			return nil, err
		}
		trees[i] = Tree{Corpus: c, Sentence: s}
		p.Fill(&trees[i])
	}
	return trees, nil
}

// Fill parses the sentence of t, unless that is too long or has no word.
func (p *Parser) Fill(t *Tree) {
	n := t.Sentence.Tokens.Len()
	if n > MaxTokens {
		return
	}
	var words []int32 // the tokens that are not marks
	for i := range int32(n) {
		if t.Form(i).Shape != text.Mark {
			words = append(words, i)
		}
	}
	if words == nil {
		return
	}
	work := p.workspaces.Get().(*workspace)
	defer p.workspaces.Put(work)
	t.Words = make([]Word, n)
	x := p.encode(t, work)
	normed := work.normed.Norm(x)
	child, head := p.asChild.Of(normed, &work.child), p.asHead.Of(normed, &work.head)

	// [tokens, words]: each one's logit of being headed by each word. The root heads itself.
	arcs := work.arcs.Matrix(n, len(words))
	for i := range n {
		for k, h := range words {
			arcs.Row(i)[k] = float32(nn.Dot(child.Row(i)[:arcWidth], head.Row(int(h))[:arcWidth])*0.25) + p.distance[nn.Distance(int(h)-i)]
		}
	}
	chosen := work.chart.best(len(words), func(child, head int) float32 { return arcs.Row(int(words[child]))[head] })

	// A word is kept or dropped in the light of its head.
	expected := work.vectors.Matrix(n, width)
	clear(expected.Data)
	for i := range n {
		nn.Softmax(arcs.Row(i))
		for k, chance := range arcs.Row(i) {
			if chance > 1e-6 {
				nn.AddScaled(expected.Row(i), normed.Row(int(words[k])), chance)
			}
		}
	}
	p.fromHead.Add(x, expected)
	p.layers[layers+1].Refine(x, []int{n}, &work.Scratch)
	nn.Norm(x, x)

	roles, classes := work.vectors.Matrix(len(words), arcWidth), p.class.Of(normed, &work.logits)
	for k, i := range words {
		h := words[chosen[k]]
		t.Words[i] = Word{Head: h, Class: Class(argMax(classes.Row(int(i)))), Sure: arcs.Row(int(i))[chosen[k]], Keep: nn.Sigmoid(p.keep.At(0, x.Row(int(i))))}
		a, b, role := child.Row(int(i))[arcWidth:], head.Row(int(h))[arcWidth:], roles.Row(k)
		for j := range role {
			if role[j] = a[j] + b[j]; role[j] < 0 {
				role[j] = 0
			}
		}
	}
	labels := p.relation.Of(roles, &work.logits)
	for k, i := range words {
		labels.Row(k)[Root], labels.Row(k)[Punctuation] = -1e4, -1e4
		if w := &t.Words[i]; w.Head == i {
			w.Head, w.Relation = -1, Root
		} else {
			w.Relation = Relation(argMax(labels.Row(k)))
		}
	}
	t.attachMarks(words)
	t.Link()
}

// encode returns the state of each token, [tokens, width].
func (p *Parser) encode(t *Tree, work *workspace) nn.Matrix {
	n := len(t.Words)
	vectors, x := work.vectors.Matrix(n, 2*embedding), work.state.Matrix(n, width)
	clear(vectors.Data)
	clear(x.Data)
	for i := range n {
		in := t.Describe(int32(i))
		p.words.AddRow(vectors.Row(i)[:embedding], int(in.Word))
		for _, gram := range in.Grams {
			p.grams.AddRow(vectors.Row(i)[embedding:], int(gram))
		}
		nn.AddRows(x.Row(i), p.features, in.Features[:])
	}
	p.lift.Add(x, vectors)
	ends := []int{n}
	p.layers[0].Refine(x, ends, &work.Scratch)
	for i, attention := range p.attention {
		attention.Refine(x, &work.heads)
		p.layers[i+1].Refine(x, ends, &work.Scratch)
	}
	return x
}

func argMax(x []float32) int { return max(0, slices.Index(x, slices.Max(x))) }
