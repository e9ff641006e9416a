package nn

import "slices"

// Head is a linear layer with a few outputs, read one at a time.
type Head struct {
	weight Matrix
	bias   []float32
}

// At returns output k for the row x.
func (h *Head) At(k int, x []float32) float32 { return Dot(h.weight.Row(k), x) + h.bias[k] }

// Scratch is the working memory of the layers. One goroutine may use it at a time.
type Scratch struct {
	normed, mixed, hidden Buffer
	lists                 []uint16
}

// FeedForward is two linear layers with a rectifier between.
type FeedForward struct{ up, down *Linear }

// add rectifies by leaving out of the second product the hidden units that are
// not above zero. Three in four are such.
func (f FeedForward) add(dst, x Matrix, s *Scratch) {
	if x.Rows == 0 {
		return
	}
	hidden := f.up.Of(x, &s.hidden)
	size := hidden.Rows * (1 + hidden.Cols)
	s.lists = slices.Grow(s.lists[:0], size)[:size]
	active.positive(s.lists, hidden)
	f.down.product(&active, dst, hidden, terms{s.lists, 1 + hidden.Cols}, true)
}

// Refine adds to x the block's output for x normalized.
func (f FeedForward) Refine(x Matrix, s *Scratch) { f.add(x, s.normed.Norm(x), s) }

// WordLayer passes messages along the next edges, then through a feed-forward block.
type WordLayer struct {
	next Matrix // [taps, width]
	mix  FeedForward
}

// Refine updates the words x, which are whole sentences that end at the given rows.
func (l WordLayer) Refine(x Matrix, ends []int, s *Scratch) {
	if x.Cols != l.next.Cols { // the assembly checks no bounds
		panic("nn: the matrix does not fit the layer")
	}
	normed, mixed := s.normed.Norm(x), s.mixed.Matrix(x.Rows, x.Cols)
	start := 0
	for _, end := range ends {
		if end > start {
			active.convolve(mixed.Slice(start, end), normed.Slice(start, end), l.next)
		}
		start = end
	}
	l.mix.add(x, mixed, s)
}

// Attention is the softmax attention of each of many nodes over its
// neighbours, which may arrive in any number of steps.
type Attention struct {
	sums    Matrix
	weights []float32
}

// NewAttention starts attention in sums, one row a node, which it clears.
func NewAttention(sums Matrix) Attention {
	clear(sums.Data)
	return Attention{sums, make([]float32, sums.Rows)}
}

// Add shows node a neighbour x with the given softmax weight.
func (a Attention) Add(node int, x []float32, weight float32) { a.AddScaled(node, x, 1, weight) }

// AddScaled is Add for the neighbour that is scale times x.
func (a Attention) AddScaled(node int, x []float32, scale, weight float32) {
	AddScaled(a.sums.Row(node), x, scale*weight)
	a.weights[node] += weight
}

// Share returns the part that one softmax weight has in a total of them.
func Share(weight, total float32) float32 { return weight / (total + 1e-9) }

// Result returns each node's weighted mean, which is zero without neighbours.
func (a Attention) Result() Matrix {
	for node, weight := range a.weights {
		row := a.sums.Row(node)
		active.scale(row, row, Share(1, weight))
	}
	return a.sums
}
