package pick

// repeats finds whether a sentence says what a chosen one does.
type repeats struct {
	picker  *Picker
	holders [][]int32 // by stem: the chosen sentences that hold it
	touched []int32   // the stems that have holders
	sizes   []int32   // by node: distinct content stems, once chosen
	shared  []int32   // by node: stems in common with the sentence in hand
	seen    []bool    // by stem
	stems   []int32
	others  []int32
}

func newRepeats(p *Picker) repeats {
	nodes, stems := len(p.candidates), p.graph.Stems
	return repeats{picker: p, holders: make([][]int32, stems), seen: make([]bool, stems), sizes: make([]int32, nodes), shared: make([]int32, nodes)}
}

// contentStems returns the distinct content stems of node, until the next call.
func (r *repeats) contentStems(node int32) []int32 {
	r.stems = r.stems[:0]
	words := r.picker.graph.WordsOf(int(node))
	for i := range words {
		if w := &words[i]; w.Content && !r.seen[w.Stem] {
			r.stems, r.seen[w.Stem] = append(r.stems, w.Stem), true
		}
	}
	for _, stem := range r.stems {
		r.seen[stem] = false
	}
	return r.stems
}

// maxHolders bounds the sentences that one stem recalls, which keeps a very
// long summary linear.
const maxHolders = 24

func (r *repeats) add(node int32) {
	stems := r.contentStems(node)
	r.sizes[node] = int32(len(stems))
	for _, stem := range stems {
		if len(r.holders[stem]) == 0 {
			r.touched = append(r.touched, stem)
		}
		if len(r.holders[stem]) < maxHolders {
			r.holders[stem] = append(r.holders[stem], node)
		}
	}
}

func (r *repeats) clear() {
	for _, stem := range r.touched {
		r.holders[stem] = r.holders[stem][:0]
	}
	r.touched = r.touched[:0]
}

var share = tune("SHARE", 0.5)

// has reports whether node and a chosen sentence share half the content stems
// of the shorter.
func (r *repeats) has(node int32) (found bool) {
	stems := r.contentStems(node)
	r.others = r.others[:0]
	for _, stem := range stems {
		for _, other := range r.holders[stem] {
			if r.shared[other]++; r.shared[other] == 1 {
				r.others = append(r.others, other)
			}
		}
	}
	for _, other := range r.others {
		found = found || r.shared[other] > 1 && float32(r.shared[other]) >= share*float32(min(int32(len(stems)), r.sizes[other]))
		r.shared[other] = 0
	}
	return found
}
