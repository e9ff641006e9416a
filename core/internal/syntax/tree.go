// Package syntax parses sentences into dependency trees, and says of each word
// how likely a person who shortened its sentence would be to keep it.
package syntax

import "pith/core/internal/text"

// Relation is what a word is to its head. The relations are those of Universal
// Dependencies, some merged, except that the last word of a name heads it.
type Relation uint8

// The relations. lab/syntax/labels.py lists them in the same order.
const (
	Other          Relation = iota
	Root                    // heads the sentence
	Subject                 // nsubj, csubj
	PassiveSubject          // nsubj:pass
	Object                  // obj
	IndirectObject          // iobj
	Clause                  // ccomp: said [that it rained]
	OpenClause              // xcomp: wants [to go]
	AdverbClause            // advcl: left [because it rained]
	NounClause              // acl: a plan [to merge], a man [named Bob]
	RelativeClause          // acl:relcl
	Oblique                 // obl: sailed [to Oslo]
	Agent                   // obl:agent: built [by Ann]
	BareOblique             // obl:tmod, obl:npmod: left [last week]
	NounModifier            // nmod: the mayor [of Oslo]
	Possessor               // nmod:poss
	Apposition              // appos
	Adjective               // amod
	Adverb                  // advmod, which includes "not"
	Quantity                // nummod
	Compound                // compound, flat
	Particle                // compound:prt: gave [up]
	Determiner              // det
	Case                    // a preposition, or the "'s" of a possessor
	Marker                  // mark: "that", "if", the "to" of an infinitive
	Auxiliary               // aux, aux:pass
	Copula                  // cop: the predicate heads "is"
	Conjunction             // cc, on the conjunct that follows it
	Conjunct                // conj, on the first conjunct
	Aside                   // parataxis, discourse, vocative
	Piece                   // fixed, goeswith, expl, and the parts of "U.S."
	Punctuation             // punct
	relations
)

// IsSubject reports whether r is that of a subject, active or passive.
func (r Relation) IsSubject() bool { return r == Subject || r == PassiveSubject }

// Class is a part of speech.
type Class uint8

// The classes. lab/syntax/labels.py lists them in the same order.
const (
	OtherClass Class = iota
	Noun
	ProperNoun
	Pronoun
	Verb // a finite verb
	Infinitive
	Participle // in -ing or -ed
	AuxiliaryVerb
	AdjectiveClass
	AdverbClass
	Preposition
	DeterminerClass
	Numeral
	Connective // a conjunction of either kind
	ParticleClass
	Mark
	classes
)

// Word is one token of a tree.
type Word struct {
	Head     int32 // an index into Tree.Words, or -1 for the root
	Relation Relation
	Class    Class
	Sure     float32 // the parser's confidence in Head, from 0 to 1
	Keep     float32 // the chance that a short form of the sentence keeps it
	// Subtree is the words from the first to the last that depend on this one.
	// Arcs never cross, so all that lie between do too.
	Subtree text.Span
}

// Tree is the parse of one sentence. Word i is token Sentence.Tokens.Start+i of
// the corpus. A sentence of over MaxTokens has no Words.
type Tree struct {
	Corpus   *text.Corpus
	Sentence *text.Sentence
	Words    []Word
	Root     int32

	touches []bool // worked out when first needed
}

// MaxTokens bounds the sentences that are parsed, since the work grows faster than their length.
const MaxTokens = 120

var outside text.Form

// Form returns the form of word i, which is empty beyond the sentence's ends.
func (t *Tree) Form(i int32) *text.Form {
	if i < 0 || int(i) >= t.Sentence.Tokens.Len() {
		return &outside
	}
	return t.Corpus.FormAt(t.Sentence.Tokens.Start + i)
}

// Children yields the words whose head is word i, in order.
func (t *Tree) Children(i int32) func(yield func(int32) bool) {
	return func(yield func(int32) bool) {
		for k := t.Words[i].Subtree.Start; k < t.Words[i].Subtree.End; k++ {
			if t.Words[k].Head == i && !yield(k) {
				return
			}
		}
	}
}

// Child returns the first child of word i that has the relation, or -1.
func (t *Tree) Child(i int32, relation Relation) int32 {
	for k := range t.Children(i) {
		if t.Words[k].Relation == relation {
			return k
		}
	}
	return -1
}

// SubjectOf returns the subject of word i, or -1.
func (t *Tree) SubjectOf(i int32) int32 { return max(t.Child(i, Subject), t.Child(i, PassiveSubject)) }

// Link sets Root and each word's Subtree from the heads.
func (t *Tree) Link() {
	for i := range t.Words {
		t.Words[i].Subtree = text.Span{Start: int32(i), End: int32(i + 1)}
	}
	for i := range int32(len(t.Words)) {
		if t.Words[i].Head < 0 {
			t.Root = i
		}
		for at := t.Words[i].Head; at >= 0; at = t.Words[at].Head {
			s := &t.Words[at].Subtree
			s.Start, s.End = min(s.Start, i), max(s.End, i+1)
		}
	}
}
