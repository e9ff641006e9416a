package syntax

import (
	"slices"
	"unicode"

	"pith/core/internal/text"
)

// chart finds the best tree whose arcs do not cross (Eisner 1996). Its cells are
// indexed by a head and by the far end of the span that the head governs.
type chart struct {
	n              int
	open, complete []cell // open: the far end is the head's child, and may yet take children beyond
	heads          []int
}

type cell struct {
	score float32
	split int32
}

// best returns the head of each of n words, the root being its own. The result
// is valid until the next call.
func (c *chart) best(n int, score func(child, head int) float32) []int {
	c.n, c.heads = n, slices.Grow(c.heads[:0], n)[:n]
	c.open, c.complete = slices.Grow(c.open[:0], n*n)[:n*n], slices.Grow(c.complete[:0], n*n)[:n*n]
	clear(c.complete)
	const lowest = -1e30
	for size := 1; size < n; size++ {
		for a, b := 0, size; b < n; a, b = a+1, b+1 {
			fromA, fromB := c.complete[a*n:][:n], c.complete[b*n:][:n]
			joint := cell{score: lowest}
			for k := a; k < b; k++ {
				if s := fromA[k].score + fromB[k+1].score; s > joint.score {
					joint = cell{s, int32(k)}
				}
			}
			c.open[a*n+b], c.open[b*n+a] = cell{joint.score + score(b, a), joint.split}, cell{joint.score + score(a, b), joint.split}
			right, left := cell{lowest, int32(b)}, cell{lowest, int32(a)}
			for k := a; k < b; k++ {
				if s := c.open[a*n+k+1].score + c.complete[(k+1)*n+b].score; s > right.score {
					right = cell{s, int32(k + 1)}
				}
				if s := c.open[b*n+k].score + c.complete[k*n+a].score; s > left.score {
					left = cell{s, int32(k)}
				}
			}
			fromA[b], fromB[a] = right, left
		}
	}
	root := cell{score: lowest}
	for k := range n {
		if s := c.complete[k*n].score + c.complete[k*n+n-1].score + score(k, k); s > root.score {
			root = cell{s, int32(k)}
		}
	}
	k := int(root.split)
	c.heads[k] = k
	c.trace(k, 0)
	c.trace(k, n-1)
	return c.heads
}

// trace sets the heads within the complete span from head to end.
func (c *chart) trace(head, end int) {
	if head == end {
		return
	}
	child := int(c.complete[head*c.n+end].split)
	c.heads[child] = head
	split := int(c.open[head*c.n+child].split)
	c.trace(min(head, child), split)
	c.trace(max(head, child), split+1)
	c.trace(child, end)
}

// attachMarks puts each mark under the lowest word that spans it, except that a
// sign such as "$" or "%" goes with its number. words lists the other tokens.
func (t *Tree) attachMarks(words []int32) {
	root := words[slices.IndexFunc(words, func(i int32) bool { return t.Words[i].Head < 0 })]
	for i := range int32(len(t.Words)) {
		next, isWord := slices.BinarySearch(words, i)
		if isWord {
			continue
		}
		mark, head := t.Form(i).Folded, root
		switch {
		case mark == "%" && t.Form(i-1).Shape == text.Number:
			head = i - 1
		case t.Form(i+1).Shape == text.Number && unicode.Is(unicode.Sc, []rune(mark + " ")[0]):
			head = i + 1
		case next > 0 && next < len(words):
			for head = words[next-1]; !t.Governs(head, words[next]); {
				head = t.Words[head].Head
			}
		}
		t.Words[i] = Word{Head: head, Relation: Punctuation, Class: Mark, Sure: 1}
	}
}

// Governs reports whether word i is the head or depends on it, however indirectly.
func (t *Tree) Governs(head, i int32) bool {
	for i >= 0 && i != head {
		i = t.Words[i].Head
	}
	return i == head
}
