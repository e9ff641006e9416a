// Package concept draws the concept map of a text, after AMRSum (Liu et al. 2015): the parses of its
// sentences are merged into one graph, of which a salient, connected part is kept.
package concept

import (
	"cmp"
	"math"

	"pith/core/internal/entity"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// Input is an analysed text.
type Input struct {
	Corpus   *text.Corpus
	Mentions []entity.Mention // linked, in order
	Node     []int32          // by sentence; exact repeats share a number
	Salience []float32        // by Node
	Parse    func(*text.Corpus, []*text.Sentence, text.Tick) ([]syntax.Tree, error)
	// Placeholder, unless nil, returns what stands for a token of a document, or "" if it may be shown.
	Placeholder func(document, token int32) string
}

// Kind is the sort of thing that a node stands for.
type Kind string

// The kinds.
const (
	Person       Kind = "person"
	Organization Kind = "organization"
	Place        Kind = "place"
	Name         Kind = "name"
	Term         Kind = "term"
)

// Map is the result of Draw. The most salient node comes first.
type Map struct {
	Nodes []Node
	Edges []Edge

	Foreign bool // much of the text is not English, and was not parsed
	LeftOut int  // documents that have concepts, but none of them in the map
}

// Node is an entity or a key phrase.
type Node struct {
	Label     string
	Kind      Kind
	Salience  float32 // the first node's is 1
	Topic     int
	Sentences []int32 // in order
}

// Edge reads "From Label To".
type Edge struct {
	From, To  int
	Label     string
	Stated    bool    // it says more than that the two occur together
	Weight    float32 // the heaviest edge's is 1
	Sentences []int32 // in order
}

// MaxSources is the most sentences that a node or an edge lists.
const MaxSources = 20

// Graph is the source graph: the concepts that compete for a place in the map, and their links.
type Graph struct {
	Program
	*survey
	candidates []*concept // by node of the program
	links      []link     // by edge of the program
}

// Build returns the source graph for a map of at most that many nodes, or of a size that suits the text if that is 0.
func Build(in Input, nodes int, tick text.Tick) (g *Graph, err error) {
	stopped := text.Paced(tick, func(pace *text.Pace) {
		s := newSurvey(in, pace)
		if err = s.read(tick); err == nil {
			g = s.graph(nodes)
		}
		s.pace = text.Unpaced()
	})
	return g, cmp.Or(stopped, err)
}

func (s *survey) graph(nodes int) *Graph {
	s.addNames()
	s.mergeShortNames()
	s.addSpeakers()
	s.addTerms()
	s.mergeAcronyms()
	s.mergePlaces()
	s.addPronouns()
	s.mergeNamesakes()
	s.weigh()
	g, leads := &Graph{survey: s}, s.leads()
	if g.Budget = nodes; nodes == 0 {
		g.Budget = defaultBudget(len(s.Corpus.Tokens), len(leads))
	}
	g.addCandidates(leads[:min(len(leads), g.Budget)])
	g.addLinks()
	return g
}

// defaultBudget is 15 nodes for a news story and 24 for a book, or more to give each unrelated document three.
func defaultBudget(tokens, leads int) int {
	return max(min(24, 9+int(1.2*math.Sqrt(math.Sqrt(float64(tokens))))), min(3*leads, 36))
}

// Draw selects the map.
func (g *Graph) Draw(tick text.Tick) (Map, error) {
	chosen, err := g.Solve(tick)
	if err != nil {
		return Map{}, err
	}
	m := Map{Foreign: g.foreign}
	index, shown := make([]int, len(g.candidates)), map[int32]bool{}
	for v, c := range g.candidates {
		if chosen[v] {
			index[v] = len(m.Nodes)
			var sentences []int32
			for _, mention := range c.mentions {
				sentences, shown[g.document(mention.sentence)] = append(sentences, mention.sentence), true
			}
			m.Nodes = append(m.Nodes, Node{Label: c.label, Kind: c.kind, Salience: c.weight, Sentences: g.sources(sentences)})
		}
	}
	heaviest := float32(0)
	for _, l := range g.drawn(chosen) {
		m.Edges = append(m.Edges, Edge{index[l.from], index[l.to], l.label, l.tier > together, l.weight, g.sources(l.sentences)})
		heaviest = max(heaviest, l.weight)
	}
	for i := range m.Edges {
		m.Edges[i].Weight /= heaviest
	}
	for i, topic := range topics(len(m.Nodes), m.Edges) {
		m.Nodes[i].Topic = topic
	}
	for i := len(m.Nodes) - 1; i >= 0; i-- {
		m.Nodes[i].Salience /= m.Nodes[0].Salience
	}
	for d, shares := range g.shares {
		if len(shares) > 0 && !shown[int32(d)] && !g.isScrap(d) {
			m.LeftOut++
		}
	}
	return m, nil
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
