package concept

import (
	"cmp"
	"slices"
	"strings"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// maxParsed bounds the sentences that are parsed, except that every document gets one.
const maxParsed = 600

// survey is what is known of the whole text.
type survey struct {
	Input
	pace     *text.Pace
	worth    []float32  // by sentence: what a mention in it counts for; 0 for a repeat within a document
	readings []*reading // by sentence; nil unless it was parsed
	unparsed []int32    // the sentences that were sampled, but that the parser cannot take
	foreign  bool
	names    []*mention // by token
	speakers []*mention // by index into Corpus.Speakers: one of their turns
	concepts []*concept
	shares   [][]share // by document
}

// reading is a parsed sentence.
type reading struct {
	syntax.Tree
	index    int32      // of the sentence
	phrases  []*mention // by the word that heads each
	reported []bool     // by word: it is within quotation marks
}

func newSurvey(in Input, pace *text.Pace) *survey {
	c := in.Corpus
	s := &survey{Input: in, pace: pace, worth: make([]float32, len(c.Sentences)), readings: make([]*reading, len(c.Sentences)), names: make([]*mention, len(c.Tokens))}
	seenIn := make([]int32, len(in.Salience)) // the last document, from 1
	for document := range s.documents {
		top := float32(1e-9)
		for i := document.Start; i < document.End; i++ {
			if c.Sentences[i].Role == text.Body {
				top = max(top, in.Salience[in.Node[i]])
			}
		}
		for i := document.Start; i < document.End; i++ {
			if node := in.Node[i]; seenIn[node] != s.document(i)+1 {
				seenIn[node] = s.document(i) + 1
				s.worth[i] = [...]float32{text.Body: 0.15 + sqrt(in.Salience[node]/top), text.Heading: 0.4, text.Title: 2}[c.Sentences[i].Role]
			}
		}
	}
	return s
}

func (s *survey) document(sentence int32) int32 {
	s.pace.Step(1)
	return s.Corpus.Sentences[sentence].Document
}

// documents yields the sentences of each document that has any.
func (s *survey) documents(yield func(text.Span) bool) {
	n := int32(len(s.Corpus.Sentences))
	for start, end := int32(0), int32(1); start < n; end++ {
		if end == n || s.document(end) != s.document(start) {
			if !yield(text.Span{Start: start, End: end}) {
				return
			}
			start = end
		}
	}
}

// sample returns the sentences to parse. Documents share them by the root of their length, and
// each is cut into equal stretches that give up their best, so that no part goes unread.
func (s *survey) sample() (sample []int32) {
	var bodies [][]int32
	total, roots := 0, float32(0)
	for document := range s.documents {
		var body []int32
		for i := document.Start; i < document.End; i++ {
			if s.Corpus.Sentences[i].Role == text.Body && s.worth[i] > 0 {
				body = append(body, i)
			}
		}
		bodies, total, roots = append(bodies, body), total+len(body), roots+sqrt(float32(len(body)))
	}
	const perStretch = 10
	for _, body := range bodies {
		quota := len(body)
		if total > maxParsed {
			quota = min(quota, max(1, int(maxParsed*sqrt(float32(len(body)))/roots)))
		}
		stretches := (quota + perStretch - 1) / perStretch
		for k := range stretches {
			from, to := k*quota/stretches, (k+1)*quota/stretches
			sample = append(sample, s.best(body[from*len(body)/quota:to*len(body)/quota], to-from)...)
		}
	}
	return sample
}

// best returns the n sentences of most worth, in order. It reorders its argument.
func (s *survey) best(sentences []int32, n int) []int32 {
	slices.SortFunc(sentences, func(a, b int32) int { return cmp.Or(cmp.Compare(s.worth[b], s.worth[a]), cmp.Compare(a, b)) })
	sentences = sentences[:min(n, len(sentences))]
	slices.Sort(sentences)
	return sentences
}

// sources returns the best of the running text among sentences, which are in order.
func (s *survey) sources(sentences []int32) []int32 {
	sentences = slices.Compact(slices.Clone(sentences))
	return s.best(slices.DeleteFunc(sentences, func(i int32) bool { return s.Corpus.Sentences[i].Role != text.Body }), MaxSources)
}

// read parses the sample.
func (s *survey) read(tick text.Tick) error {
	var indices []int32
	var sentences []*text.Sentence
	foreign, isForeign := 0, !s.Corpus.English && len(s.Corpus.Tokens) > 15 // a few words may be all names
	for _, i := range s.sample() {
		sentence := s.Corpus.Sentences[i]
		sentence.Tokens = s.speech(i)
		if isForeign || s.Corpus.ForeignLanguage(sentence.Tokens) != "" {
			s.unparsed, foreign = append(s.unparsed, i), foreign+1
		} else if n := sentence.Tokens.Len(); n > syntax.MaxTokens {
			s.unparsed = append(s.unparsed, i)
		} else if n > 0 {
			indices, sentences = append(indices, i), append(sentences, &sentence)
		}
	}
	s.foreign = foreign*10 > len(sentences)
	trees, err := s.Parse(s.Corpus, sentences, tick)
	for k, tree := range trees {
		s.readings[indices[k]] = &reading{Tree: tree, index: indices[k], phrases: make([]*mention, len(tree.Words))}
	}
	s.markQuotations()
	return err
}

// speech returns the tokens of a sentence, less the label of its speaker.
func (s *survey) speech(i int32) text.Span {
	sentence := &s.Corpus.Sentences[i]
	tokens := sentence.Tokens
	s.pace.Step(tokens.Len())
	if sentence.Speaker > 0 && strings.HasPrefix(sentence.Text, s.Corpus.Speakers[sentence.Speaker].Name+":") {
		for at := tokens.Start; at < tokens.End; at++ {
			if s.Corpus.FormAt(at).Folded == ":" {
				return text.Span{Start: at + 1, End: tokens.End}
			}
		}
	}
	return tokens
}

// markQuotations follows quotation marks through each paragraph, since a quotation can span sentences.
func (s *survey) markQuotations() {
	const maxSentences = 6 // past which the closing mark was probably lost
	c, open, opened := s.Corpus, "", 0
	for i, sentence := range c.Sentences {
		r := s.readings[i]
		s.pace.Step(sentence.Tokens.Len())
		if sentence.Opens || i > opened+maxSentences {
			open = ""
		}
		for at := sentence.Tokens.Start; at < sentence.Tokens.End; at++ {
			mark := c.FormAt(at).Folded
			// A bill quotes the text that it enacts, as in "(4) The Secretary shall ...".
			if opens := !c.Touches(at) || at == sentence.Tokens.Start; opens && c.Touches(at+1) && c.FormAt(at+1).Folded != "(" && (mark == `"` || mark == "'" && open == "") {
				open, opened = mark, i
			} else if mark == open {
				open = ""
			}
			if r != nil && at >= r.Sentence.Tokens.Start {
				r.reported = append(r.reported, open != "" || sentence.Quoted)
			}
		}
	}
}

// spell writes tokens of a sentence as the source does, but for those that are hidden. Every word
// of the text that reaches a label comes through here.
func (s *survey) spell(sentence int32, tokens []int32) string {
	var out strings.Builder
	last := ""
	s.pace.Step(len(tokens))
	for k, at := range tokens {
		form, placeholder := s.Corpus.FormAt(at), ""
		if s.Placeholder != nil {
			placeholder = s.Placeholder(s.document(sentence), at)
		}
		if placeholder != "" && placeholder == last {
			continue
		}
		if k > 0 && (tokens[k-1] != at-1 || !s.Corpus.Touches(at)) {
			out.WriteByte(' ')
		}
		out.WriteString(cmp.Or(placeholder, form.Text))
		last = placeholder
	}
	return out.String()
}

// indices lists a range.
func indices(span text.Span) (list []int32) {
	for i := span.Start; i < span.End; i++ {
		list = append(list, i)
	}
	return list
}

func (r *reading) word(i int32) string { return r.Form(i).Folded }

// token returns the index in the corpus of word i.
func (r *reading) token(i int32) int32 { return r.Sentence.Tokens.Start + i }

// has reports whether any word in [from, to) is in the set.
func (r *reading) has(set text.Set, from, to int32) bool {
	for i := from; i < to; i++ {
		if set[r.word(i)] {
			return true
		}
	}
	return false
}

// childWord returns the first child of word i that has the relation, folded, or "".
func (r *reading) childWord(i int32, relation syntax.Relation) string {
	return r.word(r.Child(i, relation))
}
