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

// Solve approximates the program: it grows a tree from the roots, and then exchanges one node for
// another for as long as that gains.
func (p *Program) Solve(tick text.Tick) (chosen []bool, err error) {
	chosen = p.grow()
	best, _ := p.score(chosen, p.Edges)
	var near []Arc
	for gained := true; gained; {
		gained = false
		for in := range chosen {
			if chosen[in] {
				continue
			}
			if err := tick(0, 1); err != nil {
				return nil, err
			}
			chosen[in], near = true, near[:0]
			for _, e := range p.Edges {
				if chosen[e.From] && chosen[e.To] {
					near = append(near, e)
				}
			}
			leaves := in
			for out := range chosen {
				if chosen[out] && !slices.Contains(p.Roots, out) {
					chosen[out] = false
					if score, connected := p.score(chosen, near); connected && score > best {
						best, leaves, gained = score, out, true
					}
					chosen[out] = true
				}
			}
			chosen[leaves] = false
		}
	}
	return chosen, nil
}

// grow adds the node that gains most by its value and its edge, until none gains or the budget is spent.
func (p *Program) grow() []bool {
	chosen := make([]bool, len(p.Values))
	for _, root := range p.Roots {
		chosen[root] = true
	}
	for range p.Budget - len(p.Roots) {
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
