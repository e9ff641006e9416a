package nn

// Linear is x·W + bias, for inputs and outputs that are multiples of 16 wide.
type Linear struct {
	panels []float32 // W, a few columns at a time, in the order that the product reads it
	bias   []float32
}

// newLinear packs weight, which is [out, in] as PyTorch keeps it, into panels
// of the given number of columns.
func newLinear(weight Matrix, bias []float32, panel int) *Linear {
	l := &Linear{make([]float32, len(weight.Data)), bias}
	for out := range weight.Rows {
		base := out/panel*panel*weight.Cols + out%panel
		for in, w := range weight.Row(out) {
			l.panels[base+in*panel] = w
		}
	}
	return l
}

// Of returns the layer's output for x, in buffer.
func (l *Linear) Of(x Matrix, buffer *Buffer) Matrix {
	dst := buffer.Matrix(x.Rows, len(l.bias))
	l.Set(dst, x)
	return dst
}

// Set sets dst to the layer's output for x.
func (l *Linear) Set(dst, x Matrix) { active.product(dst, x, l, store) }

// Add adds the layer's output for x to dst.
func (l *Linear) Add(dst, x Matrix) { active.product(dst, x, l, accumulate) }

// Head is a linear layer with a few outputs, read one at a time.
type Head struct {
	weight Matrix
	bias   []float32
}

// At returns output k for the row x.
func (h *Head) At(k int, x []float32) float32 { return Dot(h.weight.Row(k), x) + h.bias[k] }

// Scratch is the working memory of the layers. One goroutine may use it at a time.
type Scratch struct{ normed, mixed, hidden Buffer }

// FeedForward is two linear layers with a rectifier between.
type FeedForward struct{ up, down *Linear }

func (f FeedForward) add(dst, x Matrix, s *Scratch) {
	hidden := s.hidden.Matrix(x.Rows, len(f.up.bias))
	active.product(hidden, x, f.up, storePositive)
	f.down.Add(dst, hidden)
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
	normed, mixed := s.normed.Norm(x), s.mixed.Matrix(x.Rows, x.Cols)
	start := 0
	for _, end := range ends {
		active.convolve(mixed.Slice(start, end), normed.Slice(start, end), l.next)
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
func (a Attention) Add(node int, x []float32, weight float32) {
	AddScaled(a.sums.Row(node), x, weight)
	a.weights[node] += weight
}

// Result returns each node's weighted mean, which is zero without neighbours.
func (a Attention) Result() Matrix {
	for node, weight := range a.weights {
		row, scale := a.sums.Row(node), 1/(weight+1e-9)
		for i := range row {
			row[i] *= scale
		}
	}
	return a.sums
}
