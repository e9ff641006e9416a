package graph

import (
	"slices"
	"strings"
	"testing"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

func build(t *testing.T, mentions []entity.Mention, texts ...string) *Graph {
	t.Helper()
	lexicon, _ := text.ParseLexicon([]byte("athe\nawas\n"))
	var sources []text.Source
	for _, s := range texts {
		sources = append(sources, text.Source{Text: s})
	}
	c, _ := text.Parse(sources, lexicon, text.Unwatched)
	g, err := Build(c, mentions, text.Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestRepeatsShareANode(t *testing.T) {
	g := build(t, nil, "The ferry’s late. The bus came.", "THE FERRY'S LATE.")
	if want := []int32{0, 1, 0}; !slices.Equal(g.Node, want) || len(g.Documents) != 1 {
		t.Errorf("nodes %v in %d documents, want %v in 1", g.Node, len(g.Documents), want)
	}
}

func TestSectionsAreCutIntoEvenPassages(t *testing.T) {
	var long strings.Builder
	for i := range 25 {
		long.WriteString("The line" + strings.Repeat("x", i) + " ends. ")
	}
	g := build(t, nil, "## One\n\nThe first.\n\n## Two\n\n"+long.String(), "The other.")
	var sizes []int
	for _, p := range g.Passages {
		sizes = append(sizes, p.Len())
	}
	if want := []int{2, 8, 9, 9, 1}; !slices.Equal(sizes, want) || g.Documents[1].Start != 4 {
		t.Errorf("passages of %v in documents %v, want %v", sizes, g.Documents, want)
	}
	if n := g.Sentences[27].Neighbours; n[Heading] != 2 || n[Opening] != 0 || n[Self+1] != -1 || n[Self-1] != 26 {
		t.Errorf("the first document's last sentence has neighbours %v", n)
	}
}

func TestSharedTrigramsJoinSentencesBothWays(t *testing.T) {
	g := build(t, nil, "The north channel was dredged. The boats left. Silt filled the north channel.")
	var got []int32
	for _, s := range g.Sentences {
		got = append(got, s.Neighbours[Similar])
	}
	if want := []int32{2, -1, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if stems := g.Families[SameStem]; stems.Hubs != 2 || len(stems.Members) != 4 {
		t.Errorf("want hubs for north and channel alone, got %+v", stems)
	}
}

func TestNamesEnterAsTheirTypeAndKeepTheirStems(t *testing.T) {
	person := func(start, end int32) entity.Mention {
		return entity.Mention{Tokens: text.Span{Start: start, End: end}, Type: entity.Person}
	}
	g := build(t, []entity.Mention{person(0, 2), person(6, 7)}, "Priya Osterholt was the cook. Osterholt left.")
	first, again := g.Words[1], g.Words[6]
	if g.Words[0].ID != typeRows+uint16(entity.Person) || first.ID != g.Words[0].ID || first.Stem != again.Stem {
		t.Errorf("words %+v", g.Words)
	}
	if family := g.Families[SameEntity]; family.Hubs != 1 || len(family.Members) != 2 || family.Members[1].Sentence != 1 {
		t.Errorf("family %+v", family)
	}
}
