// Package anonymize replaces names and identifiers with placeholders, and
// keeps the key that puts them back.
//
// Detect does the costly work, which depends on the texts alone. Key.Assign
// then decides what to hide and under which placeholder.
package anonymize

import (
	"fmt"
	"sort"
	"strings"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// Detection is every possible entity in some texts. It is read-only.
type Detection struct {
	texts   []string
	lexicon *text.Lexicon
	corpus  *text.Corpus
	// Identifiers come first, and win where the two overlap and both are hidden.
	identifiers, mentions []entity.Mention
	foreign               *ForeignError
}

// ForeignError says that a paragraph is in a language whose names would be missed.
type ForeignError struct {
	Text, Line int // from 0 and from 1
	Language   string
}

func (e *ForeignError) Error() string {
	return fmt.Sprintf("the paragraph at line %d is in %s", e.Line, e.Language)
}

// Detect reads every byte of texts. Its tick counts to 100.
func Detect(texts []string, lexicon *text.Lexicon, recognizer *entity.Recognizer, tick text.Tick) (*Detection, error) {
	stage := func(from, to int) text.Tick {
		return func(done, total int) error { return tick(from+(to-from)*done/max(total, 1), 100) }
	}
	c, err := text.ParseVerbatim(texts, lexicon, stage(0, 20))
	if err != nil {
		return nil, err
	}
	d := &Detection{texts: texts, lexicon: lexicon, corpus: c}
	if d.mentions, err = recognizer.Detect(c, stage(20, 80)); err != nil {
		return nil, err
	}
	err = text.Paced(stage(80, 100), func(pace *text.Pace) {
		explained := make([]bool, len(c.Tokens)) // as part of a date, an amount or an address
		for _, m := range d.mentions {
			for i := m.Tokens.Start; i < m.Tokens.End && !m.Type.IsName(); i++ {
				explained[i] = true
			}
		}
		for pace.Total = len(texts); pace.Done < len(texts); pace.Done++ {
			found, _ := entity.Identifiers(texts[pace.Done], pace.Tick) // which returns no error
			d.addIdentifiers(d.tokensOf(pace.Done), found, explained)
		}
		d.foreign = d.findForeign(pace)
	})
	if err != nil {
		return nil, err
	}
	return d, nil
}

// tokensOf returns the tokens of text k.
func (d *Detection) tokensOf(k int) text.Span {
	start := func(k int) int32 {
		sentences := d.corpus.Sentences
		if i := sort.Search(len(sentences), func(i int) bool { return int(sentences[i].Document) >= k }); i < len(sentences) {
			return sentences[i].Tokens.Start
		}
		return int32(len(d.corpus.Tokens))
	}
	return text.Span{Start: start(k), End: start(k + 1)}
}

// addIdentifiers widens each identifier to whole tokens.
func (d *Detection) addIdentifiers(tokens text.Span, found []entity.Identifier, explained []bool) {
	c, i := d.corpus, tokens.Start
	for _, id := range found {
		for i < tokens.End && c.Tokens[i].Span.End <= id.Span.Start {
			i++
		}
		m, needed := entity.Mention{Tokens: text.Span{Start: i}, Type: id.Type, Confidence: 1}, !id.Guessed
		for ; i < tokens.End && c.Tokens[i].Span.Start < id.Span.End; i++ {
			needed = needed || !explained[i] && c.FormAt(i).Shape != text.Mark
		}
		if id.Guessed {
			m.Confidence = 0.7
		}
		if m.Tokens.End = i; needed && m.Tokens.Len() > 0 {
			d.identifiers = append(d.identifiers, m)
		}
	}
}

func (d *Detection) findForeign(pace *text.Pace) *ForeignError {
	sentences := d.corpus.Sentences
	for first, end := 0, 1; first < len(sentences); first, end = end, end+1 {
		s := &sentences[first]
		for end < len(sentences) && !sentences[end].Opens && sentences[end].Tokens.Start-s.Tokens.Start < text.LanguageSample {
			end++
		}
		tokens := text.Span{Start: s.Tokens.Start, End: sentences[end-1].Tokens.End}
		pace.Step(tokens.Len())
		if language := d.corpus.ForeignLanguage(tokens); language != "" {
			return &ForeignError{int(s.Document), 1 + strings.Count(d.texts[s.Document][:s.Span.Start], "\n"), language}
		}
	}
	return nil
}
