package rewrite

import (
	"slices"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// check is a written sentence beside the passage that it must follow from.
type check struct {
	*Rewriter
	passage Passage
	out     sentence
	source  []int32 // by word of out: its index in the passage, or -1
	used    []bool  // by source
}

// isSupported reports whether a line is a whole sentence that says only what
// its passage does. source gives the origin of each of its pieces.
//
// Names, numbers and content words can only have been copied. What is left to
// go wrong is how they are joined, and what is left out. So the line is parsed:
// each of its arcs must be one of the passage's, and whatever it drops must be optional.
func (r *Rewriter) isSupported(line Line, source []int32, passage Passage, lexicon *text.Lexicon) bool {
	tree := syntax.Whole(line.Text(r.corpus, nil), lexicon)
	if r.parser.Fill(&tree); len(tree.Words) != len(line) {
		return false
	}
	c := check{r, passage, sentence{Tree: &tree, size: int32(len(line))}, source, make([]bool, len(passage))}
	for _, k := range source {
		if k >= 0 {
			c.used[k] = true
		}
	}
	if !c.isWhole() || !c.isAsserted(source[tree.Root]) {
		return false
	}
	for i := range c.out.size {
		if !c.out.isMark(i) && !(c.isJoinedRightly(i) && c.keepsEnough(i)) {
			return false
		}
	}
	return true
}

func (c *check) isWhole() bool {
	s := c.out
	quoted, subject := s.quoted(), s.SubjectOf(s.Root)
	last := s.size - 1
	for s.isMark(last) {
		last--
	}
	if class := s.Words[last].Class; class == syntax.Preposition && s.Words[last].Relation != syntax.Particle || class == syntax.DeterminerClass ||
		class == syntax.Connective || class == syntax.AuxiliaryVerb || class == syntax.ParticleClass || s.Words[last].Relation == syntax.Adjective {
		return false
	}
	// A point that opens with a pronoun stays concise, where selection has seen to its referent.
	return subject >= 0 && subject < s.Root && c.source[s.Root] >= 0 && s.isFinite(s.Root) && !s.attributes(s.Root) && !s.isMark(0) && !pronouns[s.word(0)] &&
		!quoted[0] && !quoted[s.size] && s.depth(text.Span{End: s.size}) == 0 && c.closesCommas()
}

// closesCommas reports whether each comma has a reason, and each phrase that one sets off from a subject is closed by another.
func (c *check) closesCommas() bool {
	s, commas := c.out, 0
	subject := s.Words[s.SubjectOf(s.Root)].Subtree
	for i := subject.Start; i < s.Root; i++ {
		if s.separates(i) {
			commas++
		}
	}
	return commas == 0 || commas > 1 && s.separates(subject.End)
}

func (s sentence) isFinite(verb int32) bool {
	return s.Words[verb].Class == syntax.Verb || s.Child(verb, syntax.Auxiliary) >= 0 || s.Child(verb, syntax.Copula) >= 0
}

// at returns the sentence of source k, its word there, and where that sentence starts in the passage.
func (c *check) at(k int32) (s sentence, i, base int32) {
	return c.passage[k].sentence, c.passage[k].at, k - c.passage[k].at
}

// isAsserted reports whether the passage states the clause of source k, and does not just report, wish or suppose it.
func (c *check) isAsserted(k int32) bool {
	s, i, base := c.at(k)
	if s.Words[i].Head < 0 {
		return true
	}
	for at := range s.size {
		if (s.qualifies(at) || s.attributes(at)) && !s.Governs(i, at) {
			return false
		}
	}
	for ; s.Words[i].Head >= 0; i = s.Words[i].Head {
		switch w := s.Words[i]; {
		case w.Sure < 0.9:
			return false
		case w.Relation == syntax.RelativeClause && s.isSetOff(i):
			// It then stands alone, so it must not be the background that "had" or "never" makes it.
			return !c.used[base+s.Root] && !s.isVital(w.Subtree) && s.word(s.Child(i, syntax.Auxiliary)) != "had"
		case w.Relation != syntax.Conjunct || s.word(s.Child(i, syntax.Conjunction)) != "and" || !s.isFinite(i) && !s.isFinite(w.Head):
			return false
		}
	}
	return true
}

// isJoinedRightly reports whether the passage has the arc from word i of the line to its head.
func (c *check) isJoinedRightly(i int32) bool {
	w := c.out.Words[i]
	if w.Head < 0 {
		return true
	}
	k, head := c.source[i], c.source[w.Head]
	// Within a run that was copied whole, another parse of a minor word is the parser's doing.
	if c.isVerbatim(min(i, w.Head), max(i, w.Head)) && (c.passage[k].Head == head || !w.Relation.IsSubject() && c.out.SubjectOf(i) < 0 && !c.out.isFinite(i) && c.used[c.passage[k].Head]) {
		return true
	}
	if head < 0 || w.Sure < minSure {
		return false
	}
	s, from, base := c.at(head)
	if k < 0 {
		switch w.Relation {
		case syntax.Determiner: // for a bare noun of a title, such as "Leeds striker"
			return s.Child(from, syntax.Determiner) < 0 && s.Words[from].Class == syntax.Noun && s.Words[from].Relation == syntax.Compound
		case syntax.Conjunction:
			return true
		case syntax.Marker:
			return s.Words[from].Relation == syntax.Clause
		}
		return false
	}
	own, at, _ := c.at(k)
	switch {
	case w.Relation.IsSubject():
		return (w.Relation == syntax.PassiveSubject) == (s.Child(from, syntax.PassiveSubject) >= 0) && c.corefer(k, base+s.agentOf(from), base)
	case c.passage[k].Head == head:
		return own.Words[at].Relation == w.Relation && own.Words[at].Sure >= minSure
	case w.Relation == syntax.Conjunct && c.out.isVerb(i) && w.Head == c.out.Root: // a fusion
		subject, base := c.source[c.out.SubjectOf(c.out.Root)], k-at
		return c.isAsserted(k) && c.out.isFinite(i) && c.out.word(c.out.Child(i, syntax.Conjunction)) == "and" && !c.out.isVital(text.Span{End: i}) &&
			c.out.Child(c.out.Root, syntax.Clause) < 0 && (c.out.SubjectOf(i) >= 0 || subject >= 0 && c.corefer(subject, base+own.agentOf(at), base))
	case w.Relation == syntax.Case, w.Relation == syntax.Object, w.Relation == syntax.Oblique:
		// One side of an apposition may stand for the other.
		if w.Relation == syntax.Case {
			return s.Words[from].Relation == syntax.Apposition && c.passage[head].Head == c.passage[k].Head
		}
		other := c.passage[k].Head
		return own.Words[at].Relation == syntax.Apposition && c.passage[other].Head == head && own.Words[own.Words[at].Head].Relation == w.Relation
	}
	return false
}

// isVerbatim reports whether the words from first to last of the line were copied in a row.
func (c *check) isVerbatim(first, last int32) bool {
	for i := first; i <= last; i++ {
		if c.source[i] < 0 || c.source[i] != c.source[first]+i-first {
			return false
		}
	}
	return true
}

// agentOf returns the word that is the subject of a verb, even if it is shared
// with an earlier verb or stands before a "who", or -1.
func (s sentence) agentOf(verb int32) int32 {
	subject, w := s.SubjectOf(verb), s.Words[verb]
	switch {
	case subject < 0 && w.Relation == syntax.Conjunct:
		return s.agentOf(w.Head)
	case w.Relation == syntax.RelativeClause && (s.word(subject) == "who" || s.word(subject) == "which"):
		return w.Head
	}
	return subject
}

// corefer reports whether two sources are sure to be the same thing. The second is below base if there is none.
func (c *check) corefer(a, b, base int32) bool {
	if b < base {
		return false
	}
	isApposed := func(a, b int32) bool {
		s, i, _ := c.at(a)
		return s.Words[i].Relation == syntax.Apposition && s.Words[i].Sure >= minSure && c.passage[a].Head == b && s.Words[i].Class != syntax.Numeral
	}
	if a == b || isApposed(a, b) || isApposed(b, a) {
		return true
	}
	token := c.passage[b].Token()
	if name := c.referent(c.passage[b].index, c.passage[b].at); name != nil {
		token = name[len(name)-1].Token
	}
	entity := c.entityAt(c.passage[a].Token())
	return entity >= 0 && entity == c.entityAt(token)
}

// keepsEnough reports whether all that the line leaves off word i is optional.
func (c *check) keepsEnough(i int32) bool {
	if c.source[i] < 0 {
		return true
	}
	s, from, base := c.at(c.source[i])
	p, role := c.plan(s.index), c.out.Words[i].Relation
	for child := range s.Children(from) {
		w := s.Words[child]
		isStoodFor := (w.Relation.IsSubject() || w.Relation == syntax.Object) && slices.Contains(c.used[base+w.Subtree.Start:base+w.Subtree.End], true)
		switch {
		case c.used[base+child], isStoodFor, w.Relation == syntax.Punctuation:
		case s.isVital(w.Subtree):
			return false
		case w.Relation.IsSubject() && (role == syntax.Root || role == syntax.Conjunct): // which has been checked
		case w.Relation == syntax.Conjunction && role != syntax.Conjunct, w.Relation == syntax.Marker && s.word(child) == "that", child < p.start:
		case !slices.ContainsFunc(p.parts, func(part part) bool {
			isGone := part.Start <= child && child < part.End && !slices.Contains(c.used[base+part.Start:base+part.End], true)
			return isGone && (part.grade > modifier || part.grade == modifier && (s.isVerb(from) || s.isIndefinite(from) && child > from))
		}):
			return false
		}
	}
	return true
}
