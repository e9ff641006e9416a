package concept

import (
	"slices"

	"pith/core/internal/text"
)

// Program is AMRSum's integer program. Choose at most Budget nodes, the roots among them, and edges
// that give each other chosen node one path to a root, so that the sum of their values is greatest.
// The values are integers, so every platform agrees.
type Program struct {
	Budget int
	Roots  []int
	Values []int // by node
	Edges  []Arc // the most valuable first
}

// Arc is an edge of a program. Its direction means nothing.
type Arc struct{ From, To, Value int }

// Solve approximates the program from two starts: a tree grown from the roots, and a larger one
// cut back, which can reach a good node by way of a poor one.
func (p *Program) Solve(tick text.Tick) (chosen []bool, err error) {
	const surplus = 15
	most := -1
	for _, start := range [][]bool{p.grow(p.Budget), p.prune(p.grow(p.Budget + surplus))} {
		score, err := p.exchange(start, tick)
		if err != nil {
			return nil, err
		}
		if chosen == nil || score > most {
			chosen, most = start, score
		}
	}
	return chosen, nil
}

// prune removes the nodes that are missed least, until the budget is met.
func (p *Program) prune(chosen []bool) []bool {
	size := 0
	for _, in := range chosen {
		size += count(in)
	}
	for ; size > p.Budget; size-- {
		out, _ := p.leastMissed(chosen)
		chosen[out] = false
	}
	return chosen
}

// leastMissed returns the node whose removal leaves the best connected graph, and that graph's score. The node is -1 if there is none.
func (p *Program) leastMissed(chosen []bool) (node, best int) {
	var near []Arc
	for _, e := range p.Edges {
		if chosen[e.From] && chosen[e.To] {
			near = append(near, e)
		}
	}
	node = -1
	for out := range chosen {
		if chosen[out] && !slices.Contains(p.Roots, out) {
			chosen[out] = false
			if score, connected := p.score(chosen, near); connected && (node < 0 || score > best) {
				node, best = out, score
			}
			chosen[out] = true
		}
	}
	return node, best
}

// exchange swaps one node for another for as long as that gains, and returns the score.
func (p *Program) exchange(chosen []bool, tick text.Tick) (int, error) {
	best, _ := p.Score(chosen)
	for gained := true; gained; {
		gained = false
		for in := range chosen {
			if chosen[in] {
				continue
			}
			if err := tick(0, 1); err != nil {
				return 0, err
			}
			chosen[in] = true
			if out, score := p.leastMissed(chosen); score > best {
				chosen[out], best, gained = false, score, true
			} else {
				chosen[in] = false
			}
		}
	}
	return best, nil
}

// grow adds the node that gains most by its value and its edge, until none gains or there are that many.
func (p *Program) grow(size int) []bool {
	chosen := make([]bool, len(p.Values))
	for _, root := range p.Roots {
		chosen[root] = true
	}
	for range size - len(p.Roots) {
		next, most := -1, -1
		for _, e := range p.Edges {
			v := e.To
			if chosen[v] {
				v = e.From
			}
			if chosen[e.From] != chosen[e.To] && p.Values[v]+e.Value > most {
				next, most = v, p.Values[v]+e.Value
			}
		}
		if next < 0 {
			break
		}
		chosen[next] = true
	}
	return chosen
}

// Score returns the value of the chosen nodes with their best edges.
func (p *Program) Score(chosen []bool) (score int, connected bool) { return p.score(chosen, p.Edges) }

// score is Kruskal's algorithm, with the roots as one node.
func (p *Program) score(chosen []bool, edges []Arc) (score int, connected bool) {
	parts, loose := newForest(len(chosen)), -len(p.Roots)
	for _, root := range p.Roots {
		parts.join(root, p.Roots[0])
	}
	for v, value := range p.Values {
		if chosen[v] {
			score, loose = score+value, loose+1
		}
	}
	for _, e := range edges {
		if loose == 0 {
			break
		}
		if chosen[e.From] && chosen[e.To] && parts.join(e.From, e.To) {
			score, loose = score+e.Value, loose-1
		}
	}
	return score, loose == 0
}

// forest is a partition of nodes. Each has its parent plus one, or 0.
type forest []int32

func newForest(nodes int) forest { return make(forest, nodes) }

func (f forest) find(v int) int {
	if f[v] == 0 {
		return v
	}
	root := f.find(int(f[v] - 1))
	f[v] = int32(root + 1)
	return root
}

// join reports whether a and b were apart.
func (f forest) join(a, b int) bool {
	if a, b = f.find(a), f.find(b); a != b {
		f[max(a, b)] = int32(min(a, b) + 1)
	}
	return a != b
}
