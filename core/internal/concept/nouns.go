package concept

import (
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// The strengths of the relations within a noun phrase, next to a clause's 1.
const (
	roleStrength        = 0.9
	ownerStrength       = 0.5
	prepositionStrength = 0.3
)

// nounRelations returns what the noun phrases of r take for granted: what is whose, and where.
func (s *survey) nounRelations(r *reading) (found []relation) {
	add := func(from, to *mention, label string, strength float32) {
		if from != nil && to != nil {
			found = append(found, relation{from.concept, to.concept, label, strength})
		}
	}
	for i := range int32(len(r.Words)) {
		w, own := r.Words[i], r.phrases[i]
		if w.Head < 0 || w.Sure < minSure {
			continue
		}
		head := r.phrases[w.Head]
		if own == nil || head == nil || r.has(negations, r.Words[w.Head].Subtree.Start, max(i, w.Head)) {
			continue
		}
		switch preposition := r.Child(i, syntax.Case); {
		case w.Relation == syntax.Possessor && head.kind == Term && !r.has(privatives, i, w.Head):
			add(head, own, "of", ownerStrength*w.Sure)
		case w.Relation == syntax.Apposition && own.kind == Place && head.kind == Place && r.word(w.Head+1) == "," &&
			r.Child(i, syntax.Conjunct) < 0 && r.Child(w.Head, syntax.Conjunct) < 0:
			add(head, own, "in", ownerStrength*w.Sure)
		case w.Relation == syntax.NounModifier && preposition == w.Head+1 && r.Form(preposition).Shape == text.Lower && !r.isOneOfSeveral(i):
			words := r.trim(indices(text.Span{Start: preposition, End: r.phraseStart(i)}))
			if len(words) != 1 || r.word(preposition) == "between" {
				continue
			}
			if r.word(preposition) == "of" {
				add(head, own, "of", ownerStrength*w.Sure)
			} else if mark, stated := r.stance(i); stated && mark == "" && !r.isOpen() && !r.has(negations, 0, i) {
				add(head, own, s.label(r, words), prepositionStrength*w.Sure)
			}
		}
	}
	return found
}

// roleRelations returns what the appositions and titles of r say of the names in it.
func (s *survey) roleRelations(r *reading) (found []relation) {
	for i, w := range r.Words {
		if w.Head >= 0 && w.Sure >= minSure {
			if name, role := r.role(int32(i)); name >= 0 {
				found = append(found, s.relateRole(r, name, role)...)
			}
		}
	}
	return found
}

// role returns a name and the noun that says what it is, if the arc to word i joins two such, and otherwise -1.
func (r *reading) role(i int32) (name, role int32) {
	w := r.Words[i]
	isRole := func(k int32) bool { return r.Words[k].Class == syntax.Noun && !r.isName(k) && !times[r.word(k)] }
	afterComma := r.word(w.Subtree.Start-1) == "," || r.word(w.Subtree.Start) == ","
	switch {
	case w.Relation == syntax.Apposition && saying[r.stem(w.Subtree.End)] && r.word(w.Subtree.End-1) != ",": // "The storm, Bloomberg said, ..."
	case w.Relation == syntax.Apposition && (r.word(w.Subtree.Start) == "(" || r.word(w.Subtree.Start-1) == "(" || r.Child(w.Head, syntax.Conjunct) >= 0):
	case w.Relation == syntax.Apposition && (w.Subtree.Start > w.Head+6 || w.Subtree.Start > w.Head+1 && !afterComma):
	case w.Relation == syntax.Apposition && r.isName(w.Head) && isRole(i):
		return w.Head, i
	case w.Relation == syntax.Apposition && r.isName(i) && isRole(w.Head) && r.Child(i, syntax.Conjunct) < 0:
		return i, w.Head
	case w.Relation == syntax.Compound && r.isName(w.Head) && r.phrases[w.Head].kind == Person && r.token(i+1) == r.phrases[w.Head].tokens.Start && isRole(i):
		return w.Head, i // "striker Wayne Rooney"
	}
	return -1, -1
}

// relateRole relates a name to its role, and to where it has that: "is mayor of".
func (s *survey) relateRole(r *reading, name, role int32) (found []relation) {
	w, from := r.Words[role], r.phrases[name].concept
	start := w.Subtree.Start
	if w.Head == name && role < name {
		start = r.Words[name].Subtree.Start
	}
	if r.has(negations, start, role) || r.has(hedges, start, role) {
		return nil
	}
	// The role's own words are its adjectives and nouns, back to a name or an article.
	first := role
	for first > start && s.names[r.token(first-1)] == nil && (r.modifies(first-1) || plainAdjectives[r.word(first-1)] || r.isInWord(first-1) || r.isInWord(first)) {
		first--
	}
	if r.word(first) == "-" {
		return nil // the word began with a name
	}
	var words []int32
	for at := start; at < first; at++ {
		if privatives[r.word(at)] {
			words = append(words, at)
		}
	}
	add := func(to *mention, end int32, suffix string) {
		label, own := "is", append(words[:len(words):len(words)], indices(text.Span{Start: first, End: end})...)
		if own = r.trim(own); len(own) > 0 {
			label += " " + s.label(r, own)
		}
		if to != nil && len(own) < maxWords-1 && len(label) < maxLabel {
			found = append(found, relation{from, to.concept, label + suffix, roleStrength})
		}
	}
	if m := r.phrases[role]; m != nil && m.tokens.Start >= r.token(first) {
		add(m, m.tokens.Start-r.token(0), "")
	}
	if owner := first - 1; owner >= start && r.isName(owner) && r.phrases[owner].kind != Person && r.Child(owner, syntax.Adjective) < 0 {
		add(r.phrases[owner], role+1, " of")
	} else if owner := r.Child(role, syntax.Possessor); owner >= 0 && r.Words[owner].Sure >= minSure && r.Child(owner, syntax.Adjective) < 0 {
		add(r.phrases[owner], role+1, " of")
	}
	if of := r.Child(role, syntax.NounModifier); of > role && r.phrases[of] != nil && r.Child(of, syntax.Case) == role+1 {
		add(r.phrases[of], r.phraseStart(of), "")
	}
	return found
}
