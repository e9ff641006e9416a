package nn

import "math/bits"

// HeadWidth is the width of each head of a MultiHead.
const HeadWidth = 32

// Distances is how many buckets Distance has.
const Distances = 27

// HalfOctave puts a count in one of 14 buckets: 0, 1, 2, 3, 4-5, 6-7, 8-11 and so on.
func HalfOctave(n int) uint8 {
	if n < 4 {
		return uint8(n)
	}
	octave := bits.Len(uint(n))
	return uint8(min(13, 2*octave-2+n>>(octave-2)&1))
}

var distances = func() (table [2*farthest + 1]uint8) {
	for gap := range farthest + 1 {
		table[farthest-gap], table[farthest+gap] = Distances/2-HalfOctave(gap), Distances/2+HalfOctave(gap)
	}
	return table
}()

const farthest = 96

// Distance returns the bucket of a gap between two words, either way.
func Distance(gap int) int { return int(distances[farthest+max(-farthest, min(gap, farthest))]) }

// MultiHead is softmax attention over a memory of words, in several heads.
type MultiHead struct {
	query, memory, out *Linear
	distance           []float32 // [heads, Distances]; nil where the words are another sentence's
	heads              int
}

// MultiHead reads an attention layer.
func (w *Weights) MultiHead(name string, width, heads int, byDistance bool) MultiHead {
	inner := heads * HeadWidth
	a := MultiHead{w.Linear(name+".query", width, inner), w.Linear(name+".memory", width, 2*inner), w.Linear(name+".out", inner, width), nil, heads}
	if byDistance {
		a.distance = w.Vector(name+".distance", heads*Distances)
	}
	return a
}

// Remember returns the key and the value of each row of x, side by side, in buffer.
func (a MultiHead) Remember(x Matrix, buffer *Buffer) Matrix { return a.memory.Of(x, buffer) }

// HeadScratch is the working memory of a MultiHead.
type HeadScratch struct{ normed, memory, queries, sums, logits Buffer }

// Add adds to dst what each row of x finds in its memory. memoryOf returns
// that, and the row's own place in it.
func (a MultiHead) Add(dst, x Matrix, memoryOf func(row int) (memory Matrix, place int), s *HeadScratch) {
	const scale = 0.17677669 // 1 over the root of HeadWidth
	queries := a.query.Of(x, &s.queries)
	sums := s.sums.Matrix(x.Rows, queries.Cols)
	clear(sums.Data)
	for row := range x.Rows {
		memory, place := memoryOf(row)
		logits := s.logits.Matrix(1, memory.Rows).Data
		for head := range a.heads {
			at := head * HeadWidth
			query, sum := queries.Row(row)[at:at+HeadWidth], sums.Row(row)[at:at+HeadWidth]
			for k := range logits {
				if logits[k] = float32(Dot(query, memory.Data[k*memory.Cols+at:][:HeadWidth]) * scale); a.distance != nil {
					logits[k] += a.distance[head*Distances+Distance(k-place)]
				}
			}
			Softmax(logits)
			for k, weight := range logits {
				AddScaled(sum, memory.Data[k*memory.Cols+queries.Cols+at:][:HeadWidth], weight)
			}
		}
	}
	a.out.Add(dst, sums)
}

// Refine lets each of the words x, which are one passage, attend to them all.
func (a MultiHead) Refine(x Matrix, s *HeadScratch) {
	normed := s.normed.Norm(x)
	memory := a.Remember(normed, &s.memory)
	a.Add(x, normed, func(row int) (Matrix, int) { return memory, row }, s)
}
