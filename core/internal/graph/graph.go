// Package graph builds the heterogeneous graph that the network scores: CATSum's
// words, entity mentions and sentences, under a tree of passages and documents.
//
// Every edge family is linear in the input. Next edges and the tree are implied
// by order, same-stem and same-entity edges pass through one hub per group, and
// a sentence has a fixed number of neighbours.
package graph

import (
	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// Graph is the network's whole input.
type Graph struct {
	Words     []Word
	Sentences []Sentence
	Passages  []text.Span // of sentences
	Documents []text.Span // of passages; an empty document has no node
	Families  [2]Family   // by SameStem and SameEntity
	Stems     int         // distinct values of Word.Stem
	Pairs     int         // distinct values of Word.Pair

	// Node maps each sentence of the corpus to its node. Exact repeats share one.
	Node []int32
}

// Word is one occurrence of a token.
type Word struct {
	Stem     int32  // -1 for a mark
	Pair     int32  // this stem after the one before it in the sentence, or -1
	ID       uint16 // row of the embedding table
	Content  bool
	Features [WordFeatures]uint8
}

// Sentence is a sentence, heading or title.
type Sentence struct {
	Source     int32 // its first occurrence in the corpus
	Words      text.Span
	Neighbours [Slots]int32 // -1 where there is none
	Features   [SentenceFeatures]uint8
}

// The edge families that join a group through a hub.
const (
	SameStem = iota
	SameEntity
)

// Family is a set of groups, each joined through a hub.
type Family struct {
	Hubs    int
	Members []Member // in order of occurrence
}

// Member is a word or a mention, with in and out edges to its sentence.
type Member struct {
	Words    text.Span
	Sentence int32
	Hub      int32
}

// WordsOf returns the words of sentence i.
func (g *Graph) WordsOf(i int) []Word {
	span := g.Sentences[i].Words
	return g.Words[span.Start:span.End]
}

// builder holds the counts that edges and features are made from.
type builder struct {
	*Graph
	corpus  *text.Corpus
	english bool
	pace    *text.Pace
	copies  []int32 // per sentence: repeats within its document
	stems   []stemCounts
	pairs   []int32 // occurrences
}

type stemCounts struct {
	count, first       int32 // occurrences, and the sentence of the first
	content            int32 // occurrences that carry a topic
	spread, lastRegion int32 // regions that hold it
	title, heading     bool
}

// Build returns the graph of c.
func Build(c *text.Corpus, mentions []entity.Mention, tick text.Tick) (*Graph, error) {
	b := builder{Graph: &Graph{Stems: len(c.Stems)}, corpus: c, english: c.English}
	steps := []func(){
		b.addSentences, b.addTree, b.addWords, b.addPairs, b.addStemHubs, b.addNeighbours, b.addSimilar,
		b.describeSentences, b.describeWords, func() { b.addMentions(mentions) },
	}
	err := text.Paced(tick, func(pace *text.Pace) {
		b.pace, pace.Total = pace, len(steps)
		for ; pace.Done < len(steps); pace.Done++ {
			steps[pace.Done]()
		}
	})
	if err != nil {
		return nil, err
	}
	return b.Graph, nil
}

// visit returns the words of sentence i, and counts the work on them.
func (b *builder) visit(i int) []Word {
	words := b.WordsOf(i)
	b.pace.Step(len(words))
	return words
}

func (b *builder) source(i int) *text.Sentence { return &b.corpus.Sentences[b.Sentences[i].Source] }
