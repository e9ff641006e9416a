package nn

// Linear is x·W + bias, for inputs and outputs that are multiples of 16 wide.
type Linear struct {
	out    int
	panels []float32 // W, a few columns at a time, padded to a whole panel
	bias   []float32 // padded likewise
	every  terms
}

// terms says which columns of x count towards each row of a product.
type terms struct {
	lists  []uint16 // each is a count, and then that many columns in rising order
	stride int      // from one row's list to the next; 0 if all rows share one
}

func (t terms) of(row int) []uint16 {
	list := t.lists[row*t.stride:]
	return list[1 : 1+int(list[0])]
}

// strip is the work of a product on one panel. Each row of it starts from the
// bias and adds its terms in order. Rows are taken singly, so one costs no more
// alone than among many.
type strip struct {
	dst           []float32 // from the panel's first column
	stride        int       // from one row of dst to the next
	x             Matrix
	terms         terms
	weights, bias []float32 // [x.Cols, panel] and [panel]
	add           bool      // to dst, and not in its place
}

// newLinear packs weight, which is [out, in] as PyTorch keeps it, into panels
// of the given number of columns.
func newLinear(weight Matrix, bias []float32, panel int) *Linear {
	in, padded := weight.Cols, (weight.Rows+panel-1)/panel*panel
	l := &Linear{weight.Rows, make([]float32, padded*in), make([]float32, padded), terms{lists: make([]uint16, 1+in)}}
	copy(l.bias, bias)
	for out := range weight.Rows {
		base := out/panel*panel*in + out%panel
		for k, w := range weight.Row(out) {
			l.panels[base+k*panel] = w
		}
	}
	l.every.lists[0] = uint16(in)
	for k := range in {
		l.every.lists[1+k] = uint16(k)
	}
	return l
}

// Of returns the layer's output for x, in buffer.
func (l *Linear) Of(x Matrix, buffer *Buffer) Matrix {
	dst := buffer.Matrix(x.Rows, l.out)
	l.Set(dst, x)
	return dst
}

// Set sets dst to the layer's output for x.
func (l *Linear) Set(dst, x Matrix) { l.product(&active, dst, x, l.every, false) }

// Add adds the layer's output for x to dst.
func (l *Linear) Add(dst, x Matrix) { l.product(&active, dst, x, l.every, true) }

func (l *Linear) product(k *kernels, dst, x Matrix, t terms, add bool) {
	// The assembly checks no bounds.
	if x.Cols != int(l.every.lists[0]) || dst.Cols != l.out || len(x.Data) < x.Rows*x.Cols || len(dst.Data) < x.Rows*l.out {
		panic("nn: the matrices do not fit the layer")
	}
	for j := 0; j < l.out && x.Rows > 0; j += k.panel {
		s := strip{dst.Data[j:], l.out, x, t, l.panels[j*x.Cols:], l.bias[j:], add}
		if j+k.panel <= l.out {
			k.product(s)
			continue
		}
		// The padding of the last panel has no place in dst.
		s.dst, s.stride = make([]float32, k.panel), 0
		for i := range x.Rows {
			s.x, s.terms.lists = x.Slice(i, i+1), t.lists[i*t.stride:]
			copy(s.dst, dst.Row(i)[j:])
			k.product(s)
			copy(dst.Row(i)[j:], s.dst)
		}
	}
}
