package concept

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"pith/core/internal/text"
)

func randomProgram(rng *rand.Rand) Program {
	const nodes = 12
	p := Program{Budget: 3 + rng.IntN(5), Roots: []int{0, 5}[:1+rng.IntN(2)]}
	for v := range nodes {
		p.Values = append(p.Values, 4*unit/(v+2)+rng.IntN(unit))
		for u := range v {
			if rng.IntN(4) == 0 {
				p.Edges = append(p.Edges, Arc{u, v, rng.IntN(unit) - unit*6/10})
			}
		}
	}
	slices.SortStableFunc(p.Edges, func(a, b Arc) int { return b.Value - a.Value })
	return p
}

// valueOf is Prim's algorithm from the roots over a set of nodes, given as bits. It is -1 if the set is not allowed.
func valueOf(p Program, set uint) (value int) {
	var reached uint
	for _, root := range p.Roots {
		reached, value = reached|1<<root, value+p.Values[root]
	}
	for reached != set {
		k := slices.IndexFunc(p.Edges, func(e Arc) bool {
			ends := uint(1<<e.From | 1<<e.To)
			return ends&set == ends && bits.OnesCount(ends&reached) == 1
		})
		if k < 0 || bits.OnesCount(set) > p.Budget {
			return -1
		}
		added := uint(1<<p.Edges[k].From|1<<p.Edges[k].To) &^ reached
		reached, value = reached|added, value+p.Edges[k].Value+p.Values[bits.TrailingZeros(added)]
	}
	return value
}

func TestTheSearchComesNearTheBestOfAllSubgraphs(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	reached, possible := 0, 0
	for range 100 {
		p, set, best := randomProgram(rng), uint(0), 0
		chosen, _ := p.Solve(text.Unwatched)
		for v, in := range chosen {
			if in {
				set |= 1 << v
			}
		}
		for other := range uint(1) << len(p.Values) {
			best = max(best, valueOf(p, other))
		}
		if score, _ := p.Score(chosen); score != valueOf(p, set) {
			t.Fatalf("%+v: the nodes %b are worth %d, not %d", p, set, valueOf(p, set), score)
		}
		reached, possible = reached+valueOf(p, set), possible+best
	}
	if reached*100 < possible*99 {
		t.Errorf("reached %d of %d", reached, possible)
	}
}

func TestCliquesInARingAreTopics(t *testing.T) {
	var edges []Edge
	var want []int
	for v := range 20 {
		for u := v / 4 * 4; u < v; u++ {
			edges = append(edges, Edge{From: u, To: v, Weight: 1})
		}
		if want = append(want, v/4); v%4 == 3 {
			edges = append(edges, Edge{From: v, To: (v + 1) % 20, Weight: 1})
		}
	}
	if got := topics(21, edges); !slices.Equal(got, append(want, 5)) {
		t.Errorf("got %v", got)
	}
}
