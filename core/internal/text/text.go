// Package text reads plain text and Markdown into sentences, tokens and stems.
// Everything it returns is a span over a source that is never altered.
package text

import (
	"slices"
	"sort"
	"strings"
)

// Source is one document. The title is optional.
type Source struct{ Title, Text string }

// Span is a half-open range of bytes or of indices.
type Span struct{ Start, End int32 }

// Len returns the size of the range.
func (s Span) Len() int { return int(s.End - s.Start) }

// Role tells running text, which a summary may quote, from structure.
type Role uint8

// The roles of a sentence.
const (
	Body Role = iota
	Heading
	Title
)

// Sentence is a sentence of running text, or a whole heading or title.
type Sentence struct {
	Text     string // whitespace collapsed, inline Markdown removed
	Span     Span   // bytes of the source text; empty for a Source.Title
	Tokens   Span   // indices into Corpus.Tokens
	Document int32
	Heading  int32 // the sentence that heads this one's section, or -1
	Speaker  int32 // index into Corpus.Speakers; 0 is nobody
	Words    int32 // whitespace-separated
	Role     Role
	Opens    bool // it is the first of its paragraph or list item
	Item     bool // it is in a list item
	Quoted   bool // it is in a block set off by ">"
}

// Token is one occurrence of a word, a number or a punctuation mark.
type Token struct {
	Span Span
	Form int32 // index into Corpus.Forms
}

// Corpus is the parsed form of the documents that make one summary.
type Corpus struct {
	Sentences []Sentence
	Tokens    []Token
	Forms     []Form
	Stems     []string
	Speakers  []Speaker
	English   bool // enough of it is in the lexicon for that to mean anything
}

// TokensOf returns the tokens of s.
func (c *Corpus) TokensOf(s *Sentence) []Token { return c.Tokens[s.Tokens.Start:s.Tokens.End] }

// FormAt returns the form of the i-th token.
func (c *Corpus) FormAt(i int32) *Form { return &c.Forms[c.Tokens[i].Form] }

// SentenceAt returns the index of the sentence that holds the i-th token.
func (c *Corpus) SentenceAt(i int32) int32 {
	return int32(sort.Search(len(c.Sentences), func(k int) bool { return c.Sentences[k].Tokens.End > i }))
}

// Touches reports whether token i follows the one before without a space in the source.
func (c *Corpus) Touches(i int32) bool {
	return i > 0 && int(i) < len(c.Tokens) && c.Tokens[i].Span.Start == c.Tokens[i-1].Span.End && c.Tokens[i].Span.Len() > 0
}

// Parse reads sources, which must be valid UTF-8, in linear time.
func Parse(sources []Source, lexicon *Lexicon, tick Tick) (*Corpus, error) {
	return parseWith(splitBlocks, sources, lexicon, tick)
}

// ParseVerbatim is Parse without Markdown: every letter and digit of the texts
// is in a token, be it in code, a table or a link target.
func ParseVerbatim(texts []string, lexicon *Lexicon, tick Tick) (*Corpus, error) {
	sources := make([]Source, len(texts))
	for i, text := range texts {
		sources[i].Text = text
	}
	return parseWith(verbatimBlocks, sources, lexicon, tick)
}

type splitter func(source string, pace *Pace) []block

func parseWith(split splitter, sources []Source, lexicon *Lexicon, tick Tick) (*Corpus, error) {
	corpus := &Corpus{Speakers: []Speaker{{}}}
	err := Paced(tick, func(pace *Pace) {
		for _, source := range sources {
			pace.Total += len(source.Text)
		}
		corpus.Tokens = make([]Token, 0, pace.Total/4+min(pace.Total, maxPiece))
		p := parser{split: split, corpus: corpus, tokenizer: newTokenizer(corpus, lexicon, pace), plain: plain{pace: pace}, pace: pace}
		for i, source := range sources {
			p.document(int32(i), source)
		}
		corpus.settleLanguage(pace)
	})
	if err != nil {
		return nil, err
	}
	return corpus, nil
}

type parser struct {
	split     splitter
	corpus    *Corpus
	tokenizer *tokenizer
	plain     plain
	pace      *Pace // which counts bytes of the sources
}

func (p *parser) document(index int32, source Source) {
	s := Sentence{Document: index, Heading: -1, Role: Title}
	if title := strings.Join(strings.FieldsFunc(source.Title, isSpace), " "); title != "" {
		p.add(s, clip(title), nil)
	}
	opening, start := len(p.corpus.Sentences), p.pace.Done
	blocks := p.split(source.Text, p.pace)
	speakers := p.corpus.addSpeakers(index, source.Text, blocks, p.pace)
	for _, b := range blocks {
		text, origin := p.plain.render(source.Text, b)
		if b.role != Body {
			s.Role, s.Span, s.Speaker = Heading, b.span(), 0
			if b.role == Title && source.Title == "" && len(p.corpus.Sentences) == opening {
				s.Role = Title
			}
			if p.add(s, clip(text), origin) {
				s.Heading = int32(len(p.corpus.Sentences) - 1)
			}
			continue
		}
		s.Role, s.Opens, s.Item, s.Quoted = Body, true, b.item, b.lines[0].quotes > 0
		if speaker, ok := speakers[label(b.firstLine(source.Text))]; ok {
			s.Speaker = speaker
		}
		for span := range sentences(text, p.pace) {
			s.Span = p.plain.sourceSpan(source.Text, b, span)
			if p.add(s, text[span.Start:span.End], origin[span.Start:]) {
				s.Opens = false
			}
			p.pace.Done = start + int(s.Span.End)
		}
	}
	p.pace.Done = start + len(source.Text)
}

// add appends s with the given text, unless that holds no word. origin gives
// each byte's offset in the source.
func (p *parser) add(s Sentence, text string, origin []int32) bool {
	if p.pace.Step(len(text)); !strings.ContainsFunc(text, IsAlphanumeric) {
		return false
	}
	s.Text, s.Words = text, int32(strings.Count(text, " ")+1)
	c := p.corpus
	c.Tokens, c.Sentences = withRoom(c.Tokens, len(text), p.pace), withRoom(c.Sentences, 1, p.pace)
	s.Tokens = p.tokenizer.add(text, origin)
	c.Sentences = append(c.Sentences, s)
	return true
}

// withRoom returns s with room for n more. It grows s by what the rest of the
// input is likely to need, since wasm never gives back the memory that
// append's small steps leave behind.
func withRoom[T any](s []T, n int, pace *Pace) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	forecast := float64(pace.Total-pace.Done) / float64(pace.Done+1)
	return slices.Grow(s, n+int(float64(len(s))*min(4, 1.1*forecast)))
}
