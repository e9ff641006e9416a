package core

import (
	"unicode/utf8"

	"pith/core/internal/pick"
)

const maxQuery = 10000

// Length is a summary's length next to the one that the model picks.
type Length string

// The lengths.
const (
	Short Length = "short" // about half
	Long  Length = "long"  // about twice
)

// Style is how a summary is worded.
type Style string

// The styles.
const (
	Extract  Style = "extract"  // whole sentences, with whitespace collapsed and inline Markdown removed
	Concise  Style = "concise"  // sentences without their optional parts
	Headline Style = "headline" // one line of at most Words words
	Abstract Style = "abstract" // sentences reworded and fused, where that is sure to be true to them
)

// HeadlineWords is the most words in a headline, unless Words says otherwise.
const HeadlineWords = 12

// Options shape a summary. Set at most one of Length, Sentences and Words;
// with none, the model picks a length that grows with the text.
type Options struct {
	Length Length
	// Sentences asks for exactly that many. Asking for one more keeps those already chosen.
	Sentences int
	// Words asks for as near that many whitespace-separated words as whole
	// sentences allow, and never more, unless no sentence fits.
	Words int
	// Query focuses the summary on a question or keywords.
	Query string
	Style Style
	// Anonymize, unless nil, replaces the names and identifiers in every field.
	Anonymize *AnonymizeOptions
	// Progress, unless nil, is told the share of the work done.
	Progress func(done float64)
}

// Check returns the error that Summarize would for these options.
func (o Options) Check() error {
	switch {
	case o.Sentences < 0:
		return countError("sentences")
	case o.Words < 0:
		return countError("words")
	case o.Length != "" && o.Length != Short && o.Length != Long:
		return errorf(CodeInvalidOption, `The option "length" must be "short" or "long".`)
	case o.Style != "" && o.Style != Extract && o.Style != Concise && o.Style != Headline && o.Style != Abstract:
		return errorf(CodeInvalidOption, `The option "style" must be "extract", "concise", "headline" or "abstract".`)
	case o.Style == Headline && (o.Sentences > 0 || o.Length != ""):
		return errorf(CodeInvalidOption, `A headline is one line, so give its length by "words", and not by "sentences" or "length".`)
	case o.Sentences > 0 && o.Words > 0, o.Length != "" && (o.Sentences > 0 || o.Words > 0):
		return errorf(CodeInvalidOption, `Give only one of the options "length", "sentences" and "words".`)
	case len(o.Query) > maxQuery:
		return errorf(CodeInvalidOption, `The option "query" is over the limit of 10,000 bytes. Give a question or a few keywords.`)
	case !utf8.ValidString(o.Query):
		return errorf(CodeInvalidOption, `The option "query" must be UTF-8 text.`)
	case o.Anonymize != nil:
		return o.Anonymize.Check()
	}
	return nil
}

func countError(name string) error {
	return errorf(CodeInvalidOption, "The option %q must be a whole number, 1 or more.", name)
}

func (o Options) budget() pick.Budget {
	b := pick.Budget{Sentences: o.Sentences, Words: o.Words}
	switch o.Length {
	case Short:
		b.Scale = 0.5
	case Long:
		b.Scale = 2
	}
	return b
}
