package concept

import "math/rand/v2"

// topics returns each node's community by the Louvain method (Blondel et al. 2008), numbered in the order
// of the nodes. The weights are integers and the order of visits is seeded, so every run and platform agrees.
func topics(nodes int, edges []Edge) []int {
	topic, weights := make([]int, nodes), square(nodes)
	for v := range topic {
		topic[v] = v
	}
	for _, e := range edges {
		w := 100 + int(100*e.Weight)
		weights[e.From][e.To] += w
		weights[e.To][e.From] += w
	}
	random := rand.NewPCG(7, 0)
	for {
		community, count := communities(weights, random)
		if count == len(weights) {
			return topic
		}
		merged := square(count)
		for a, row := range weights {
			for b, w := range row {
				merged[community[a]][community[b]] += w
			}
		}
		for v := range topic {
			topic[v] = community[topic[v]]
		}
		weights = merged
	}
}

// communities moves each node to the community where modularity gains most, until none moves.
func communities(weights [][]int, random *rand.PCG) (community []int, count int) {
	n, total := len(weights), 0
	community, order, degrees, sums := make([]int, n), make([]int, n), make([]int, n), make([]int, n)
	for v, row := range weights {
		for _, w := range row {
			degrees[v] += w
		}
		community[v], sums[v], total = v, degrees[v], total+degrees[v]
		k := random.Uint64() % uint64(v+1)
		order[v], order[k] = order[k], v
	}
	for moved := true; moved; {
		moved = false
		for _, v := range order {
			own, ties := community[v], make([]int, n)
			for u, w := range weights[v] {
				if u != v {
					ties[community[u]] += w
				}
			}
			sums[own] -= degrees[v]
			gain := func(c int) int { return ties[c]*total - sums[c]*degrees[v] }
			for c := range n {
				if ties[c] > 0 && gain(c) > gain(community[v]) {
					community[v], moved = c, true
				}
			}
			sums[community[v]] += degrees[v]
		}
	}
	numbers := make([]int, n) // from 1
	for v, c := range community {
		if numbers[c] == 0 {
			count++
			numbers[c] = count
		}
		community[v] = numbers[c] - 1
	}
	return community, count
}

func square(n int) [][]int {
	rows := make([][]int, n)
	for i := range rows {
		rows[i] = make([]int, n)
	}
	return rows
}
