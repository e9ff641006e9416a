package entity

import (
	"slices"

	"pith/core/internal/text"
)

// Reference is a mention as the linker sees it.
type Reference struct {
	Text     string
	Type     Type
	Document int32
	Gender   string // "m" or "f" if a title gives it
}

// ReferenceTo returns the reference that a mention in c makes.
func ReferenceTo(c *text.Corpus, m Mention) Reference {
	s := &c.Sentences[c.SentenceAt(m.Tokens.Start)]
	r := Reference{Text: Spelling(c, m.Tokens), Type: m.Type, Document: s.Document}
	switch (sentence{c, s.Tokens}).titleBefore(m.Tokens.Start) {
	case "mr", "sir", "monsieur":
		r.Gender = "m"
	case "mrs", "ms", "miss", "dame", "madam", "madame", "mme":
		r.Gender = "f"
	}
	return r
}

// Entity is what the linker knows of one person or thing.
type Entity struct {
	Type   Type
	Gender string
	words  []string // of its fullest name
}

// Linker tells which references are the same entity. In doubt it keeps them
// apart: a needless placeholder loses a link, but a wrong one states a falsehood.
type Linker struct {
	Entities []Entity
	lexicon  *text.Lexicon
	byName   map[string]int32
	byPart   map[part][]int32
}

// part is a word, or an acronym, that may stand for a longer name.
type part struct {
	word     string
	document int32
}

const anywhere = -1

// NewLinker returns a linker that knows no entity.
func NewLinker(lexicon *text.Lexicon) *Linker {
	return &Linker{lexicon: lexicon, byName: map[string]int32{}, byPart: map[part][]int32{}}
}

// Add makes an entity known by the given names.
func (l *Linker) Add(t Type, gender string, names []string) int32 {
	id := int32(len(l.Entities))
	l.Entities = append(l.Entities, Entity{Type: t, Gender: gender})
	for _, name := range names {
		l.learn(id, newName(Reference{Text: name, Type: t, Document: anywhere}))
	}
	return id
}

// Fix makes the names stand for entity id wherever they occur.
func (l *Linker) Fix(id int32, names []string) {
	for _, spelling := range names {
		n := newName(Reference{Text: spelling, Type: l.Entities[id].Type, Document: anywhere})
		if l.byName["="+n.key] = id; len(n.words) > 1 {
			l.learn(id, n) // a lone word would draw in the full names that it was parted from
		}
	}
}

// Link returns the entity of each of n references, adding those that are new.
func (l *Linker) Link(n int, reference func(i int) Reference, pace *text.Pace) []int32 {
	// Spellings that have one key take the type that most of their references have.
	type family struct {
		votes     [Types]int32
		spellings int32
	}
	type spelling struct {
		name
		family *family
		entity int32
	}
	var byRank [fullName + 1][]*spelling
	spellings, distinct, families := make([]*spelling, n), map[Reference]*spelling{}, map[string]*family{}
	for i := range spellings {
		pace.Step(4)
		r := reference(i)
		s := distinct[r]
		if s == nil {
			s = &spelling{name: newName(r)}
			if s.family = families[s.key]; s.family == nil {
				s.family = new(family)
				families[s.key] = s.family
			}
			s.family.spellings++
			rank := s.rank()
			distinct[r], byRank[rank] = s, append(byRank[rank], s)
		}
		spellings[i] = s
		s.family.votes[r.Type]++
	}
	// The most telling names go first, so that a surname meets every full name that it might be.
	type group struct {
		key, gender string
		document    int32
	}
	resolved := map[group]int32{}
	l.Entities = slices.Grow(l.Entities, len(families))
	for _, ranked := range slices.Backward(byRank[:]) {
		for _, s := range ranked {
			pace.Step(8)
			g, known := group{s.key, s.Gender, s.Document}, false
			if s.entity, known = resolved[g]; !known {
				if s.entity = l.enter(s.name, s.family.votes); s.family.spellings > 1 {
					resolved[g] = s.entity
				}
			}
		}
	}
	entities := make([]int32, n)
	for i, s := range spellings {
		entities[i] = s.entity
	}
	return entities
}

// enter returns the entity of n, given the types of all that are spelt like it.
func (l *Linker) enter(n name, votes [Types]int32) int32 {
	votes[Name] = 0 // which only says that the type is in doubt
	if most := slices.Max(votes[:]); n.Gender != "" {
		n.Type = Person
	} else if most > 0 {
		n.Type = Type(slices.Index(votes[:], most))
	}
	id, ok := l.resolve(n)
	if !ok {
		id = l.Add(n.Type, "", nil)
	}
	l.learn(id, n)
	return id
}

func (l *Linker) resolve(n name) (int32, bool) {
	if id, fixed := l.byName["="+n.key]; fixed {
		return id, true
	}
	exact, known := l.byName[n.key+n.Gender]
	if !known {
		exact, known = l.byName[n.key]
		known = known && l.Entities[exact].admits(n.Gender)
	}
	if !n.Type.IsName() || len(n.words) == 0 || known && n.rank() >= fullName {
		return exact, known
	}
	for _, document := range []int32{n.Document, anywhere} {
		if document == anywhere && known {
			break
		}
		var fitting []int32
		for _, id := range l.byPart[part{n.head(), document}] {
			if l.fits(n, &l.Entities[id]) {
				fitting = append(fitting, id)
			}
		}
		if len(fitting) > 1 && n.Gender != "" {
			fitting = slices.DeleteFunc(fitting, func(id int32) bool { return l.Entities[id].Gender != n.Gender })
		}
		if len(fitting) == 1 {
			return fitting[0], true
		}
		if len(fitting) > 1 {
			// The name is ambiguous here, whoever it meant elsewhere.
			id, ok := l.byName[n.key+n.Gender]
			return id, ok && len(l.Entities[id].words) == len(n.words) && l.Entities[id].Gender == n.Gender
		}
	}
	return exact, known
}

func (e *Entity) admits(gender string) bool {
	return gender == "" || e.Gender == "" || gender == e.Gender
}

// fits reports whether n may be a name of e, with which it shares a part.
func (l *Linker) fits(n name, e *Entity) bool {
	switch {
	case !e.admits(n.Gender):
		return false
	case n.isAcronym() && slices.Contains(acronyms(e.words), n.key):
		return e.Type != Person || n.Type == Person
	case len(e.words) == 1 && slices.Contains(acronyms(n.words), e.words[0]):
		return n.Type != Person
	case len(n.words) == 1 && slices.Contains(e.words, n.words[0]):
		// The network may mistake the type of a bare surname, but "Paris" is not Paris Hilton.
		return n.Type == e.Type || n.Type == Name || e.Type == Person && n.Type != Country && l.lexicon.Lacks(n.words[0])
	}
	return n.Type == Person && e.Type == Person && samePerson(n.words, e.words)
}

// maxSharing bounds the entities that one part recalls. Past two it is ambiguous anyway.
const maxSharing = 16

// learn records that entity id goes by n.
func (l *Linker) learn(id int32, n name) {
	e := &l.Entities[id]
	if e.Gender == "" && e.Type == Person {
		e.Gender = n.Gender
	}
	if len(n.words) > 0 && len(n.key) > len(nameKey(e.words)) {
		e.words = n.words
	}
	for _, key := range []string{n.key, n.key + e.Gender} {
		if _, taken := l.byName[key]; !taken || key == n.key && len(e.words) == 1 && e.Gender == "" {
			l.byName[key] = id
		}
	}
	if len(n.words) == 0 || !e.Type.IsName() || len(n.words) == 1 && len(e.words) == 1 && e.Gender == "" && n.Document != anywhere {
		return
	}
	parts := acronyms(n.words)
	if e.Type == Person || len(n.words) == 1 {
		parts = append(parts, n.words...)
	} else if e.Type == Organization && !l.lexicon.IsCommon(n.words[0]) {
		parts = append(parts, n.words[0])
	}
	for _, word := range parts {
		for _, p := range []part{{word, n.Document}, {word, anywhere}} {
			if sharing := l.byPart[p]; len(sharing) < maxSharing && !slices.Contains(sharing, id) {
				l.byPart[p] = append(sharing, id)
			}
		}
	}
}
