package pick

import "container/heap"

// verdict is a budget's answer to the best sentence that remains.
type verdict uint8

const (
	take verdict = iota
	takeLast
	skip
	stop
)

// offer is a sentence and what it was worth when last looked at.
type offer struct {
	node  int32
	value float32
	flaw  flaw
}

func (a offer) beats(b offer) bool {
	if a.flaw != b.flaw {
		return a.flaw < b.flaw
	}
	return a.value > b.value || a.value == b.value && a.node < b.node
}

type offers []offer

func (o offers) Len() int           { return len(o) }
func (o offers) Less(i, j int) bool { return o[i].beats(o[j]) }
func (o offers) Swap(i, j int)      { o[i], o[j] = o[j], o[i] }
func (o *offers) Push(x any)        { *o = append(*o, x.(offer)) }

func (o *offers) Pop() any {
	*o = (*o)[:len(*o)-1]
	return nil // callers read the top first
}

// overhead is added to each sentence's size. Raising it favours long sentences.
const overhead, typicalSize = 12, 20

func (s *selection) offer(node int32) offer {
	gain, bonus := s.gain(node)
	return offer{node, gain/float32(s.candidates[node].size+overhead) + bonus/(typicalSize+overhead), s.flawOf(node)}
}

// extend adds sentences from nodes, best first, as decide allows. Sentences
// that read well all come before those that do not.
//
// This is lazy greedy (Minoux 1978): a sentence's gain only falls as the set
// grows, so just the top of the heap needs a fresh look.
func (s *selection) extend(nodes []int32, decide func(node int32) verdict) {
	queue, offered := make(offers, 0, len(nodes)), make([]bool, len(s.candidates)+1)
	for _, node := range nodes {
		queue, offered[node] = append(queue, s.offer(node)), true
	}
	heap.Init(&queue)
	for len(queue) > 0 {
		s.pace.Step(8)
		top := queue[0]
		if s.chosen[top.node] {
			heap.Pop(&queue)
			continue
		}
		// A fall of a few percent is let pass, or like sentences would be looked at over and over.
		if fresh := s.offer(top.node); fresh.flaw > top.flaw || fresh.value < min(top.value*0.97, top.value*1.03) {
			queue[0] = fresh
			heap.Fix(&queue, 0)
			continue
		}
		heap.Pop(&queue)
		switch decide(top.node) {
		case stop:
			return
		case takeLast:
			s.beforeAdd(top.node)
			s.add(top.node)
			return
		case take:
			s.beforeAdd(top.node)
			s.add(top.node)
			if next := top.node + 1; offered[next] && s.candidates[next].needs == top.node {
				heap.Push(&queue, s.offer(next))
			}
		}
	}
}
