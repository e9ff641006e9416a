//go:build !lite

package core_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pith/core"
)

func conceptsOf(opts core.ConceptOptions, texts ...string) core.ConceptMap {
	return must(shared().Concepts(context.Background(), documents(texts...), opts))
}

func labelsOf(m core.ConceptMap) (labels []string) {
	for _, n := range m.Nodes {
		labels = append(labels, n.Label)
	}
	for _, e := range m.Edges {
		labels = append(labels, e.Label)
	}
	return labels
}

func nodeWith(t *testing.T, m core.ConceptMap, word string) core.ConceptNode {
	t.Helper()
	i := slices.IndexFunc(m.Nodes, func(n core.ConceptNode) bool { return strings.Contains(n.Label, word) })
	if i < 0 {
		t.Fatalf("no %q in %q", word, labelsOf(m))
	}
	return m.Nodes[i]
}

func componentsOf(m core.ConceptMap) int {
	part := make([]int, len(m.Nodes))
	for i := range part {
		part[i] = i
	}
	for range m.Nodes {
		for _, e := range m.Edges {
			least := min(part[e.From], part[e.To])
			part[e.From], part[e.To] = least, least
		}
	}
	slices.Sort(part)
	return len(slices.Compact(part))
}

const merger = `Ines Varga founded Northwind Freight in Lisbon. Northwind Freight owns forty trucks. Varga hired Tomas Okafor last year.
Okafor manages the warehouse in Porto. The warehouse stores olive oil. Northwind Freight did not buy the warehouse.`

func ExamplePith_Concepts() {
	m, _ := shared().Concepts(context.Background(), []core.Document{{Text: "Ines Varga is married to Tomas Okafor, and they are happy."}}, core.ConceptOptions{})
	for _, e := range m.Edges {
		fmt.Println(m.Nodes[e.From].Label, "|", e.Label, "|", m.Nodes[e.To].Label)
	}
	// Output: Ines Varga | is married to | Tomas Okafor
}

func TestAMapIsConnectedWithinItsBudgetAndLeadsToItsSentences(t *testing.T) {
	for _, text := range []string{sample("harbour.md"), sample("proposal.md"), shuffled(1, 60)} {
		analysis := must(shared().Analyze(context.Background(), documents(text), nil))
		sentences := map[core.Source]bool{}
		for _, s := range must(analysis.Summarize(context.Background(), core.Options{})).Sentences {
			sentences[s.Source] = true
		}
		areSentences := func(sources []core.Source) bool {
			return len(sources) > 0 && len(sources) <= 20 && !slices.ContainsFunc(sources, func(s core.Source) bool { return !sentences[s] })
		}
		for _, budget := range []int{1, 7, 20, core.MaxNodes} {
			m := must(analysis.Concepts(context.Background(), core.ConceptOptions{Nodes: budget}))
			if len(m.Nodes) > budget || len(m.Nodes) < min(budget, 20) || componentsOf(m) != 1 {
				t.Errorf("%d nodes in %d parts for a budget of %d", len(m.Nodes), componentsOf(m), budget)
			}
			for i, n := range m.Nodes {
				if n.ID != i || n.Salience <= 0 || n.Salience > m.Nodes[max(i-1, 0)].Salience || m.Nodes[0].Salience != 1 || !areSentences(n.Sources) {
					t.Errorf("node %d is %+v", i, n)
				}
			}
			for _, e := range m.Edges {
				if e.From == e.To || e.Label == "" || e.Weight <= 0 || e.Weight > 1 || !areSentences(e.Sources) {
					t.Errorf("an edge is %+v", e)
				}
			}
		}
	}
}

func TestAMapShowsWhatATextIsAbout(t *testing.T) {
	m := conceptsOf(core.ConceptOptions{}, sample("harbour.md"))
	if turbines, island := nodeWith(t, m, "turbine"), nodeWith(t, m, "Skerrow"); turbines.ID > 3 || turbines.Kind != "term" || island.ID > 3 {
		t.Errorf("got %q", labelsOf(m))
	}
}

func TestMentionsMergeAcrossDocumentsInAnyOrder(t *testing.T) {
	texts := []string{merger, "Northwind Freight opened a depot in Seville. Ines Varga praised the depot.", sample("harbour.md")}
	m := conceptsOf(core.ConceptOptions{}, texts...)
	varga := nodeWith(t, m, "Varga")
	if varga.Label != "Ines Varga" || varga.Kind != "person" || len(varga.Sources) != 3 || varga.Sources[2].Document != 1 {
		t.Errorf("got %+v", varga)
	}
	if turbines := nodeWith(t, m, "turbine"); turbines.Topic == varga.Topic || componentsOf(m) != 2 {
		t.Errorf("unrelated documents share a topic or a component: %+v", m)
	}
	slices.Reverse(texts)
	reversed := conceptsOf(core.ConceptOptions{}, texts...)
	turn := func(sources []core.Source) {
		for i := range sources {
			sources[i].Document = 2 - sources[i].Document
		}
		slices.SortStableFunc(sources, func(a, b core.Source) int { return a.Document - b.Document })
	}
	for _, n := range reversed.Nodes {
		turn(n.Sources)
	}
	for _, e := range reversed.Edges {
		turn(e.Sources)
	}
	if !reflect.DeepEqual(m, reversed) {
		t.Errorf("got %+v\nthen %+v", m, reversed)
	}
}

func TestAMapGivesASharedSurnameToNobody(t *testing.T) {
	m := conceptsOf(core.ConceptOptions{}, "Tomas Okafor was a sailor in the navy.", "Okafor drowned in the pool. His sister, Katie Okafor, spoke at the funeral.")
	if katie := nodeWith(t, m, "Katie"); len(katie.Sources) != 1 {
		t.Errorf("got %+v", m)
	}
}

func TestASpeakerIsThePersonOfThatName(t *testing.T) {
	m := conceptsOf(core.ConceptOptions{}, strings.Repeat("Ines Varga: I sold the boat to Tomas Okafor.\nTomas Okafor: The engine is what worries Ines Varga.\n", 2))
	if len(m.Nodes) != 4 || componentsOf(m) != 1 || len(nodeWith(t, m, "Ines Varga").Sources) != 4 {
		t.Errorf("got %+v", m)
	}
}

func TestALongTextIsMappedFromEndToEnd(t *testing.T) {
	var text strings.Builder
	things := []string{"telescope", "windmill", "bicycle", "piano"}
	for i := range 2000 {
		fmt.Fprintf(&text, "Ines Varga repaired the %s on day %d. ", things[i/500], i)
	}
	m := conceptsOf(core.ConceptOptions{}, text.String())
	for _, thing := range things {
		node := nodeWith(t, m, thing)
		if !slices.ContainsFunc(m.Edges, func(e core.ConceptEdge) bool { return e.To == node.ID && e.Label == "repaired" }) {
			t.Errorf("the %s is not repaired in %q", thing, labelsOf(m))
		}
	}
}

func TestAnAnonymizedMapHoldsNoName(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	for range 10 {
		text, names := letter(rng)
		m := conceptsOf(core.ConceptOptions{Nodes: core.MaxNodes, Anonymize: &core.AnonymizeOptions{}}, text)
		if labels := strings.Join(labelsOf(m), "\n"); names.MatchString(labels) || !strings.Contains(labels, "[Person_") {
			t.Errorf("got %q from %q", labels, text)
		}
	}
	key := core.NewKey()
	m := conceptsOf(core.ConceptOptions{Anonymize: &core.AnonymizeOptions{Key: key, Hide: []string{"warehouse", "founded"}, Keep: []string{"Lisbon"}}}, merger)
	labels := strings.Join(labelsOf(m), "\n")
	for _, word := range []string{"Varga", "Okafor", "Northwind", "warehouse", "founded"} {
		if strings.Contains(labels, word) || !strings.Contains(must(key.Restore(labels)), word) {
			t.Errorf("%s is shown in %q, or does not come back", word, labels)
		}
	}
	nodeWith(t, m, "Lisbon")
}

func TestAMapSaysWhatItLacks(t *testing.T) {
	const french = "Le conseil municipal a voté le budget de la bibliothèque. La bibliothèque sera ouverte au printemps, et le conseil municipal en est fier."
	for _, c := range []struct {
		texts        []string
		nodes        int
		notice, node string
	}{
		{[]string{" \n"}, 0, "", ""},
		{nil, 0, "", ""},
		{[]string{"# Ines Varga\n\n```\ncode\n```\n"}, 0, core.NoticeNoSentences, ""},
		{[]string{"It is what it is."}, 0, core.NoticeNoConcepts, ""},
		{[]string{french}, 0, core.NoticeNotEnglish, "conseil municipal"},
		{[]string{"図書館は春に開きます。市民は図書館を待っています。図書館には本が多くあります。"}, 0, core.NoticeNotEnglish, "図書館"},
		{[]string{merger, sample("harbour.md")}, 1, core.NoticeLeftOut, " "},
	} {
		m, code := conceptsOf(core.ConceptOptions{Nodes: c.nodes}, c.texts...), ""
		for _, notice := range m.Notices {
			code += notice.Code
		}
		if encoded := string(must(json.Marshal(m))); code != c.notice || (len(m.Nodes) == 0) != (c.node == "") || strings.Contains(encoded, "null") {
			t.Errorf("%q gives %s", c.texts, encoded)
		} else if c.node != "" {
			nodeWith(t, m, strings.TrimSpace(c.node))
		}
	}
}

func TestConceptOptionsAreReadAndChecked(t *testing.T) {
	take := func(object string) (core.ConceptOptions, error) {
		var fields core.Fields
		must(0, json.Unmarshal([]byte(object), &fields))
		return fields.TakeConceptOptions(core.ConceptOptions{Nodes: 9})
	}
	if got := must(take(`{"nodes": null, "anonymize": {"hide": "Acme"}}`)); got.Nodes != 9 || got.Anonymize.Hide[0] != "Acme" {
		t.Errorf("got %+v", got)
	}
	for object, mention := range map[string]string{`{"nodes": 0}`: "1 or more", `{"nodes": 101}`: "100", `{"anonymize": {"typo": 1}}`: "typo"} {
		_, err := take(object)
		wantCode(t, err, core.CodeInvalidOption, mention)
	}
}

func TestAMapReportsProgressAndCanBeCancelled(t *testing.T) {
	var shares []float64
	conceptsOf(core.ConceptOptions{Progress: func(done float64) { shares = append(shares, done) }}, sample("harbour.md"))
	if !slices.IsSorted(shares) || slices.Index(shares, 1) != len(shares)-1 {
		t.Errorf("got %v", shares)
	}
	analysis := must(shared().Analyze(context.Background(), documents(merger), nil))
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := analysis.Concepts(ctx, core.ConceptOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkConcepts(b *testing.B) {
	for name, text := range map[string]string{"article": sample("harbour.md"), "book": shuffled(1, 10000)} {
		analysis := must(shared().Analyze(context.Background(), documents(text), nil))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(analysis.Concepts(context.Background(), core.ConceptOptions{}))
			}
		})
	}
}
