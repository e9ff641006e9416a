package concept

import (
	"slices"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// relation is what one sentence says of two concepts.
type relation struct {
	from, to *concept
	label    string
	strength float32 // how much it tells and how likely it is to be right, up to 1
}

// minSure is the least confidence in each arc that a relation rests on. Raising it gives fewer
// wrong relations and more edges that only say "appears with".
const minSure = 0.7

// clause is a predicate with the concepts that it is said of.
type clause struct {
	*survey
	*reading
	head     int32
	subjects []*mention
	from     int32  // where the search for words that qualify it starts
	mark     string // from its stance
	found    []relation
}

// clauseRelations returns a relation from the subject of each stated clause to each concept in its predicate.
// The label is the sentence's own words between the two, so it holds even where a phrase is attached wrongly.
func (s *survey) clauseRelations(r *reading) (found []relation) {
	if r.isOpen() {
		return nil
	}
	for head := range int32(len(r.Words)) {
		subject, words := r.predicate(head)
		if subject < 0 || r.isSetApart(subject, head, words[len(words)-1]) {
			continue
		}
		c := clause{survey: s, reading: r, head: head, subjects: r.referents(subject, head), from: r.Words[r.firstConjunct(head)].Subtree.Start}
		c.from = min(c.from, r.Words[subject].Subtree.Start)
		var stated bool
		if c.mark, stated = r.stance(head); stated && c.subjects != nil {
			c.descend(head, words[:len(words)-1], words[len(words)-1], r.Words[subject].Sure)
			found = append(found, c.found...)
		}
	}
	return found
}

// isSetApart reports whether a subject is really a dateline, a label, who is addressed or what someone said.
func (r *reading) isSetApart(subject, head, verb int32) bool {
	marks, commas := 0, 0
	for i := subject; i < verb; i++ {
		marks += count(r.word(i) == ":" || r.word(i) == "-" && !r.isInWord(i))
		commas += count(r.word(i) == "," && r.SubjectOf(head) == subject && r.Child(subject, syntax.Conjunct) < 0)
	}
	return marks%2 == 1 || commas == 1 || r.reported[subject] && !r.reported[verb]
}

func (r *reading) firstConjunct(i int32) int32 {
	for r.Words[i].Relation == syntax.Conjunct {
		i = r.Words[i].Head
	}
	return i
}

// predicate returns the noun that word i is said of, or -1. words are the auxiliaries that it shares
// with an earlier verb, and last the first of its own words.
func (r *reading) predicate(i int32) (subject int32, words []int32) {
	w, start := r.Words[i], r.groupStart(i)
	isVerb := w.Class == syntax.Verb || w.Class == syntax.Infinitive || w.Class == syntax.Participle
	subject = r.SubjectOf(i)
	switch {
	case !isVerb && r.Child(i, syntax.Copula) < 0, subject > i, subject >= 0 && r.Words[subject].Sure < minSure:
		return -1, nil
	case subject >= 0 && relatives[r.word(subject)], subject < 0 && w.Relation == syntax.NounClause && w.Class == syntax.Participle && start == w.Subtree.Start:
		if w.Relation != syntax.RelativeClause && w.Relation != syntax.NounClause || w.Sure < minSure || w.Head > i {
			return -1, nil
		}
		if subject < 0 && r.Child(w.Head, syntax.Case) >= 0 {
			return -1, nil // in "a survey of voters run by ...", it may be either noun
		}
		return w.Head, []int32{start}
	case subject >= 0 && (w.Relation == syntax.RelativeClause || r.Child(i, syntax.Copula) > i):
		return -1, nil // its object has moved away: "the book that Ann gave to Bob"
	case subject >= 0:
		return subject, []int32{start}
	case w.Relation != syntax.Conjunct || w.Head > i || start == 0 || w.Sure < minSure || r.word(start-1) != "," && r.Words[start-1].Relation != syntax.Conjunction:
		return -1, nil
	}
	subject, first := r.predicate(w.Head)
	if subject >= 0 && w.Class != syntax.Verb && r.Child(i, syntax.Auxiliary) < 0 && r.Child(i, syntax.Copula) < 0 {
		if r.Words[w.Head].Class != w.Class {
			return -1, nil
		}
		words = indices(text.Span{Start: first[len(first)-1], End: w.Head})
	} else if subject >= 0 && r.Child(i, syntax.Auxiliary) < 0 && r.Child(w.Head, syntax.Auxiliary) >= 0 && !pasts[r.childWord(w.Head, syntax.Auxiliary)] {
		return -1, nil // it may share a "will" after all
	}
	return subject, append(words, start)
}

// groupStart returns the first of the auxiliaries and adverbs that lead up to a predicate.
func (r *reading) groupStart(i int32) int32 {
	subject := r.SubjectOf(i)
	for k := range r.Children(i) {
		relation := r.Words[k].Relation
		if k > subject && k < i && (relation == syntax.Auxiliary || relation == syntax.Copula || relation == syntax.Adverb) {
			return k
		}
	}
	return i
}

// referents returns the concepts that a subject stands for, unless the clause holds only of some odd ones among them.
func (r *reading) referents(noun, predicate int32) (found []*mention) {
	w, m := r.Words[noun], r.phrases[noun]
	if of := r.Child(noun, syntax.NounModifier); partitives[r.word(noun)] && of > noun && r.childWord(of, syntax.Case) == "of" {
		return r.referents(of, predicate)
	}
	if name := r.Child(noun, syntax.Apposition); name >= 0 && r.isName(name) && !r.isName(noun) && r.Words[name].Sure >= minSure {
		m = r.phrases[name]
	}
	isGeneric := !r.isName(noun) || indefinites[r.childWord(noun, syntax.Determiner)]
	if m != nil && !r.has(privatives, w.Subtree.Start, min(noun, m.tokens.Start-r.token(0))) && (!isGeneric || !r.isRestricted(noun)) {
		found = append(found, m)
	}
	for k := range r.Children(noun) {
		if r.Words[k].Relation != syntax.Conjunct || r.Words[predicate].Head == noun {
			continue
		}
		if r.childWord(k, syntax.Conjunction) == "or" {
			return nil
		}
		if r.Words[k].Sure >= minSure {
			found = append(found, r.referents(k, predicate)...)
		}
	}
	return found
}

func (r *reading) isName(i int32) bool { return r.phrases[i] != nil && r.phrases[i].kind != Term }

// isRestricted tells "drivers who drink" and "loss of sleep", of which a clause says nothing about drivers or loss at large.
func (r *reading) isRestricted(noun int32) bool {
	for k := range r.Children(noun) {
		w := r.Words[k]
		isClause := w.Relation == syntax.RelativeClause || w.Relation == syntax.NounClause
		if k > noun && r.word(noun+1) != "," && !definites[r.childWord(noun, syntax.Determiner)] && (isClause || w.Relation == syntax.NounModifier && !r.isName(k)) {
			return true
		}
	}
	return false
}

// descend relates the subject to word i and to what hangs from it. The label so far is words, and then
// the sentence from word start on.
func (c *clause) descend(i int32, words []int32, start int32, sure float32) {
	if m := c.phrases[i]; m != nil && c.isComplete(i) {
		c.relate(m, i, append(slices.Clip(words), indices(text.Span{Start: start, End: c.phraseStart(i)})...), sure)
	}
	for k := range c.Children(i) {
		w := c.Words[k]
		isSpeech := thinking[c.stem(i)] && w.Relation != syntax.OpenClause && !addressees[c.childWord(k, syntax.Case)] // most likely a clause, parsed wrongly
		if k < i || c.SubjectOf(k) >= 0 || isSpeech {
			continue
		}
		switch w.Relation {
		case syntax.Object, syntax.IndirectObject, syntax.Oblique, syntax.Agent, syntax.NounModifier, syntax.OpenClause, syntax.AdverbClause, syntax.NounClause:
			c.descend(k, words, start, min(sure, max(w.Sure, minSure)))
		case syntax.Conjunct, syntax.Apposition:
			isAlias := w.Relation == syntax.Apposition && c.isName(k) && !c.isName(i)
			if i != c.head && w.Sure >= minSure && (isAlias || w.Relation == syntax.Conjunct && c.isAdded(k)) {
				cut, resume := c.parallel(i, k)
				c.descend(k, append(slices.Clip(words), indices(text.Span{Start: start, End: cut})...), resume, min(sure, w.Sure))
			}
		}
	}
}

// isAdded reports whether a conjunct is joined by "and", and not by "or" or "but".
func (r *reading) isAdded(i int32) bool {
	for k := range r.Children(r.Words[i].Head) {
		if joint := r.childWord(k, syntax.Conjunction); k >= i && r.Words[k].Relation == syntax.Conjunct && joint != "" {
			return joint == "and"
		}
	}
	return false
}

// parallel returns the words to cut so that the second of two phrases takes the place of the first.
func (r *reading) parallel(first, second int32) (cut, resume int32) {
	cut, resume = r.Words[first].Subtree.Start, r.Words[second].Subtree.Start
	for resume < second && (r.Words[resume].Relation == syntax.Conjunction || r.Words[resume].Relation == syntax.Punctuation) {
		resume++
	}
	for _, relation := range []syntax.Relation{syntax.Case, syntax.Marker} {
		if shared := r.Child(first, relation); shared >= 0 && shared < first && r.Child(second, relation) < 0 {
			cut = shared + 1
		}
	}
	return cut, resume
}

// phraseStart returns where the label ends before the concept at word i. A name takes its titles with it.
func (r *reading) phraseStart(i int32) int32 {
	start := r.phrases[i].tokens.Start - r.token(0)
	for r.isName(i) && start > r.Words[i].Subtree.Start && (r.modifies(start-1) && !privatives[r.word(start-1)] && !partsOfPlaces[r.word(start-1)]) {
		start--
	}
	return start
}

var partsOfPlaces = text.NewSet("north south east west northern southern eastern western central")

// isComplete reports whether a statement can stop at word i, as "kept the tanker" and "found him" cannot.
func (r *reading) isComplete(i int32) bool {
	for r.Words[i].Relation == syntax.Conjunct || r.Words[i].Relation == syntax.Apposition {
		i = r.Words[i].Head
	}
	w := r.Words[i]
	if w.Relation == syntax.IndirectObject && !addressing[r.stem(w.Head)] {
		return false
	}
	if w.Relation != syntax.Object {
		return true
	}
	if placing[r.stem(w.Head)] && r.isName(i) && r.phrases[i].kind == Person {
		return false
	}
	for k := range r.Children(w.Head) {
		relation := r.Words[k].Relation
		if k > i && (relation == syntax.Particle || relation == syntax.OpenClause && !addressing[r.stem(w.Head)] ||
			placing[r.stem(w.Head)] && relation != syntax.Punctuation && relation != syntax.Conjunct) {
			return false
		}
	}
	return true
}
