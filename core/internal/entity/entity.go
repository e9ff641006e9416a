// Package entity finds names and identifiers, and tells which mentions are the
// same entity. A small network finds the names, and rules find what has a format.
package entity

import (
	"strings"

	"pith/core/internal/text"
)

// Type is the kind of thing that a mention names.
type Type uint8

// The types.
const (
	Person Type = iota
	Organization
	Location
	Country
	Date
	Name  // any other proper name
	Group // a nationality or a religion
	Address
	Age
	Amount
	Email
	URL
	IP
	Phone
	Card
	Account
	ID
	Secret
	Types // how many there are
)

var typeNames = strings.Fields("Person Organization Location Country Date Name Group Address Age Amount Email Url Ip Phone Card Account Id Secret")

// String returns the type as a placeholder writes it.
func (t Type) String() string { return typeNames[t] }

// ParseType is the inverse of String, in any case.
func ParseType(name string) (Type, bool) {
	for t, known := range typeNames {
		if strings.EqualFold(name, known) {
			return Type(t), true
		}
	}
	return 0, false
}

// IsPattern reports whether the type is found by its format, in any language.
func (t Type) IsPattern() bool { return t >= Email }

// IsName reports whether the type is a kind of proper name.
func (t Type) IsName() bool { return t <= Group && t != Date }

// Mention is one occurrence of an entity, within one sentence.
type Mention struct {
	Tokens     text.Span // indices into Corpus.Tokens
	Entity     int32     // once linked: below the number of mentions
	Type       Type
	Confidence float32 // that it is an entity at all
	// MaybePerson is set where that is a fair guess, whatever Type says.
	MaybePerson bool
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

// Spelling returns a range of tokens as it is written, on one line.
func Spelling(c *text.Corpus, tokens text.Span) string {
	if tokens.Len() == 1 {
		return c.FormAt(tokens.Start).Text
	}
	var out strings.Builder
	for i := tokens.Start; i < tokens.End; i++ {
		if i > tokens.Start && !c.Touches(i) {
			out.WriteByte(' ')
		}
		out.WriteString(c.FormAt(i).Text)
	}
	return out.String()
}
