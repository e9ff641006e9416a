package concept

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pith/core/internal/entity"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

var (
	classCodes = map[byte]syntax.Class{
		'N': syntax.Noun, 'P': syntax.ProperNoun, 'O': syntax.ProperNoun, 'V': syntax.Verb, 'I': syntax.Infinitive, 'G': syntax.Participle, 'J': syntax.AdjectiveClass,
	}
	relationCodes = map[string]syntax.Relation{
		"root": syntax.Root, "subj": syntax.Subject, "pass": syntax.PassiveSubject, "obj": syntax.Object, "ccomp": syntax.Clause, "xcomp": syntax.OpenClause,
		"advcl": syntax.AdverbClause, "acl": syntax.NounClause, "rel": syntax.RelativeClause, "obl": syntax.Oblique, "agent": syntax.Agent,
		"nmod": syntax.NounModifier, "poss": syntax.Possessor, "appos": syntax.Apposition, "amod": syntax.Adjective, "adv": syntax.Adverb,
		"comp": syntax.Compound, "prt": syntax.Particle, "det": syntax.Determiner, "case": syntax.Case, "mark": syntax.Marker, "aux": syntax.Auxiliary,
		"cop": syntax.Copula, "cc": syntax.Conjunction, "conj": syntax.Conjunct, "punct": syntax.Punctuation,
	}
)

// annotated is a text with true trees, so that the rules are tested apart from the parser. Each word is
// written word/relation/head, with the head's number in its sentence from 1, and then perhaps /class: a noun,
// a person, an organization, a finite verb, an infinitive, a participle or an adjective. A "?" after the
// class makes the parser unsure of the head.
func annotated(t *testing.T, sentences ...string) Input {
	var plain []string
	var words []syntax.Word
	var in Input
	entities := map[string]int32{}
	for field := range strings.FieldsSeq(strings.Join(sentences, " ")) {
		parts := strings.Split(field+"/-", "/")
		w := syntax.Word{Relation: relationCodes[parts[1]], Class: classCodes[parts[3][0]], Sure: 1}
		if _, err := fmt.Sscan(parts[2], &w.Head); err != nil || w.Relation == syntax.Other {
			t.Fatalf("bad word %s", field)
		}
		if w.Head--; strings.HasSuffix(parts[3], "?") {
			w.Sure = 0.4
		}
		if at := int32(len(words)); w.Class == syntax.ProperNoun {
			if _, known := entities[parts[0]]; !known {
				entities[parts[0]] = int32(len(entities))
			}
			kind := map[byte]entity.Type{'P': entity.Person, 'O': entity.Organization}[parts[3][0]]
			in.Mentions = append(in.Mentions, entity.Mention{Tokens: text.Span{Start: at, End: at + 1}, Entity: entities[parts[0]], Type: kind, Confidence: 1})
		}
		plain, words = append(plain, parts[0]), append(words, w)
	}
	file, _ := os.ReadFile("../../models/lexicon.txt")
	lexicon, _ := text.ParseLexicon(file)
	source := strings.NewReplacer(" .", ".", " ,", ",", " ?", "?", " 's", "'s").Replace(strings.Join(plain, " "))
	in.Corpus, _ = text.Parse([]text.Source{{Text: source}}, lexicon, text.Unwatched)
	if in.Corpus.English = true; len(in.Corpus.Tokens) != len(words) || len(in.Corpus.Sentences) != len(sentences) {
		t.Fatalf("%q is not split as it is annotated", source)
	}
	for i := range sentences {
		in.Node, in.Salience = append(in.Node, int32(i)), append(in.Salience, 1)
	}
	in.Parse = func(c *text.Corpus, sentences []*text.Sentence, _ text.Tick) (trees []syntax.Tree, _ error) {
		for _, s := range sentences {
			tree := syntax.Tree{Corpus: c, Sentence: s, Words: words[s.Tokens.Start:s.Tokens.End]}
			tree.Link()
			trees = append(trees, tree)
		}
		return trees, nil
	}
	return in
}

// statements returns the stated edges of the map of annotated sentences, sorted.
func statements(t *testing.T, sentences ...string) string {
	g, _ := Build(annotated(t, sentences...), 20, text.Unwatched)
	m, _ := g.Draw(text.Unwatched)
	var found []string
	for _, e := range m.Edges {
		if e.Stated {
			found = append(found, fmt.Sprintf("%s [%s] %s", m.Nodes[e.From].Label, e.Label, m.Nodes[e.To].Label))
		}
	}
	slices.Sort(found)
	return strings.Join(found, "; ")
}

func check(t *testing.T, cases [][2]string) {
	for _, c := range cases {
		if got := statements(t, strings.Split(c[0], " | ")...); got != c[1] {
			t.Errorf("%s\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestAnEdgeReadsAsItsSentenceDoes(t *testing.T) {
	check(t, [][2]string{
		{"Acme/subj/2/O bought/root/0/V Zenith/obj/2/O ./punct/2", "Acme [bought] Zenith"},
		{"Acme/subj/2/O shut/root/0/V down/prt/2 the/det/5 factory/obj/2/N ./punct/2", "Acme [shut down] factory"},
		{"Zenith/pass/3/O was/aux/3 founded/root/0/G by/case/5 Ann/agent/3/P ./punct/3", "Zenith [was founded by] Ann"},
		{"Ann/subj/4/P is/cop/4 the/det/4 mayor/root/0/N of/case/6 Oslo/nmod/4/O ./punct/4", "Ann [is the mayor of] Oslo; Ann [is] mayor"},
		{"Ann/subj/6/P ,/punct/4 an/det/4 engineer/appos/1/N ,/punct/4 left/root/0/V ./punct/6", "Ann [is] engineer"},
		{"Acme/poss/3/O 's/case/1 factory/subj/4/N closed/root/0/V ./punct/4", "factory [of] Acme"},
		{"Acme/subj/2/O agreed/root/0/V to/mark/4 buy/xcomp/2/I Zenith/obj/4/O and/cc/7 Orbit/conj/5/O ./punct/2", "Acme [agreed to buy] Orbit; Acme [agreed to buy] Zenith"},
		{"Acme/subj/3/O may/aux/3 buy/root/0/I Zenith/obj/3/O and/cc/6 sell/conj/3/I Orbit/obj/6/O ./punct/3", "Acme [may buy] Zenith; Acme [may sell] Orbit"},
		{"Ann/subj/7/P ,/punct/4 who/subj/4 runs/rel/1/V Acme/obj/4/O ,/punct/4 left/root/0/V ./punct/7", "Ann [runs] Acme"},
	})
}

func TestAnEdgeClaimsNoMoreThanItsSentence(t *testing.T) {
	check(t, [][2]string{
		{"Acme/subj/4/O did/aux/4 not/adv/4 buy/root/0/I Zenith/obj/4/O ./punct/4", "Acme [did not buy] Zenith"},
		{"Acme/subj/2/O made/root/0/V no/det/4 profit/obj/2/N ./punct/2", "Acme [made no] profit"},
		{"No/det/2 bank/subj/3/N funded/root/0/V Acme/obj/3/O ./punct/3", ""},
		{"Perhaps/adv/3 Acme/subj/3/O bought/root/0/V Zenith/obj/3/O ./punct/3", ""},
		{"Acme/subj/2/O bought/root/0/V Zenith/obj/2/O ?/punct/2", ""},
		{"If/mark/3 Ann/subj/3/P joins/advcl/7/V Acme/obj/3/O ,/punct/3 Bob/subj/7/P quits/root/0/V Zenith/obj/7/O ./punct/7", ""},
		{"Ann/subj/2/P said/root/0/V Acme/subj/4/O bought/ccomp/2/V Zenith/obj/4/O ./punct/2", "Acme [reportedly bought] Zenith; Ann [speaks of] Acme"},
		{"Ann/subj/2/P denied/root/0/V Acme/subj/4/O bought/ccomp/2/V Zenith/obj/4/O ./punct/2", ""},
		{"The/det/2 rumour/subj/7/N that/mark/5 Acme/subj/5/O bought/acl/2/V Zenith/obj/5/O spread/root/0/V ./punct/7", ""},
		{"Acme/subj/3/O will/aux/3 buy/root/0/I Zenith/obj/3/O or/cc/6 Orbit/conj/4/O ./punct/3", ""},
		{"Ann/subj/2/P found/root/0/V Bob/obj/2/P guilty/xcomp/2/J ./punct/2", ""},
		{"Drivers/subj/4/N who/subj/3 drink/rel/1/V cause/root/0/V crashes/obj/4/N ./punct/4", ""},
		{"Acme/subj/4/O did/aux/4 not/adv/4 sue/root/0/I Zenith/obj/4/O twice/adv/4 ./punct/4", ""},
		{"Eve/subj/2/P said/root/0/V Ann/pass/5/P was/aux/5 shot/ccomp/2/G by/case/7 Bob/agent/5/P ./punct/2", "Ann [was reportedly shot by] Bob; Eve [speaks of] Ann"},
		{"Ann/subj/5/P and/cc/3 Eve/conj/1/P are/cop/5 Maura/root/0/P and/cc/7 Kate/conj/5/P ./punct/5", ""},
		{"The/det/2 storm/subj/7/N ,/punct/4 Ann/appos/2/P said/advcl/7/V ,/punct/7 passed/root/0/V ./punct/7", ""},
		{"Acme/subj/2/O? bought/root/0/V Zenith/obj/2/O ./punct/2", ""},
	})
}

func TestAPronounIsResolvedOnlyWhereNobodyElseIsMeant(t *testing.T) {
	const she = " | She/subj/2 founded/root/0/V Acme/obj/2/O ./punct/2"
	check(t, [][2]string{
		{"Ann/subj/2/P retired/root/0/V ./punct/2" + she, "Ann [founded] Acme"},
		{"Ann/subj/2/P met/root/0/V Eve/obj/2/P ./punct/2" + she, "Ann [met] Eve"},
		{"Bob/subj/2/P thanked/root/0/V the/det/4 lawyer/obj/2/N ./punct/2" + she, "Bob [thanked] lawyer"},
	})
}
