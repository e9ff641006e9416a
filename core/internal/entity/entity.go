// Package entity finds mentions of names and dates, and tells which mentions
// are the same entity.
package entity

import (
	"github.com/jdkato/prose/v3/tag"

	"pith/core/internal/text"
)

// Type is the kind of thing that a mention names.
type Type uint8

// The types. Name is any proper name that no cue places.
const (
	Person Type = iota
	Organization
	Location
	Country
	Date
	Name
	Types // how many there are
)

// Mention is one occurrence of an entity, within one sentence.
type Mention struct {
	Tokens text.Span // indices into Corpus.Tokens
	Entity int32     // numbered from 0 in order of first mention
	Type   Type      // the same for all mentions of an entity
}

// Recognizer finds mentions from word classes and date patterns. It is safe
// for concurrent use.
type Recognizer struct{ tagger *tag.Tagger }

// NewRecognizer loads the word-class tagger.
func NewRecognizer() (*Recognizer, error) {
	tagger, err := tag.New()
	return &Recognizer{tagger}, err
}

// Find returns the mentions of c in order. They do not overlap.
func (r *Recognizer) Find(c *text.Corpus, tick text.Tick) ([]Mention, error) {
	if !c.IsEnglish() {
		return nil, nil
	}
	var mentions []Mention
	names := newNameFinder(c, r.tagger)
	for i := range c.Sentences {
		s := sentence{c, c.Sentences[i].Tokens}
		names.enter(s, c.Sentences[i].Role)
		for at := s.Start; at < s.End; {
			m := Mention{Tokens: text.Span{Start: at, End: s.dateEnd(at)}, Type: Date}
			if m.Tokens.Len() == 0 {
				if m.Tokens.End = names.end(at); m.Tokens.Len() == 0 {
					at++
					continue
				}
				m.Type = s.nameType(m.Tokens)
			}
			mentions, at = append(mentions, m), m.Tokens.End
		}
		if err := tick(i, len(c.Sentences)); err != nil {
			return nil, err
		}
	}
	link(c, mentions)
	return mentions, nil
}

// sentence is a range of tokens that reads as empty marks beyond its ends.
type sentence struct {
	corpus *text.Corpus
	text.Span
}

var outside text.Form

func (s sentence) form(i int32) *text.Form {
	if i < s.Start || i >= s.End {
		return &outside
	}
	return s.corpus.FormAt(i)
}

func (s sentence) word(i int32) string { return s.form(i).Folded }
