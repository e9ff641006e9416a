package anonymize

import (
	"strings"

	"pith/core/internal/text"
)

// matcher finds terms as runs of whole tokens, whatever their case and whatever
// separates their words. It is a trie.
type matcher struct {
	next  map[step]int32
	terms []int // by node: the first term that ends there, or -1
	pace  *text.Pace
}

type step struct {
	node int32
	word string
}

// maxTerm bounds, in tokens, a term and so each look ahead. A longer one is
// matched in pieces.
const maxTerm = 32

func isSeparator(form *text.Form) bool {
	return form.Shape == text.Mark && strings.Contains(".-,_*", form.Folded)
}

func newMatcher(terms []string, lexicon *text.Lexicon, pace *text.Pace) *matcher {
	m := &matcher{next: map[step]int32{}, terms: []int{-1}, pace: pace}
	const batch = 4096 // the terms may be as many as the words of the text
	for first := 0; first < len(terms); first += batch {
		c, _ := text.ParseVerbatim(terms[first:min(len(terms), first+batch)], lexicon, pace.Tick) // which returns no error
		m.add(c, first)
	}
	return m
}

// add enters each document of c as a term, numbered from first.
func (m *matcher) add(c *text.Corpus, first int) {
	node, depth := int32(0), 0
	for k := range c.Sentences {
		s := &c.Sentences[k]
		m.pace.Step(s.Tokens.Len())
		finish := func() {
			if node > 0 && m.terms[node] < 0 {
				m.terms[node] = first + int(s.Document)
			}
			node, depth = 0, 0
		}
		for _, token := range c.TokensOf(s) {
			if form := &c.Forms[token.Form]; !isSeparator(form) {
				to := step{node, form.Folded}
				if m.next[to] == 0 {
					m.next[to], m.terms = int32(len(m.terms)), append(m.terms, -1)
				}
				if node, depth = m.next[to], depth+1; depth == maxTerm {
					finish()
				}
			}
		}
		if k+1 == len(c.Sentences) || c.Sentences[k+1].Document != s.Document {
			finish()
		}
	}
}

// find offers accept the longest match at each token, and then shorter ones
// until it takes one.
func (m *matcher) find(d *Detection, accept func(tokens text.Span, term int) bool) {
	if len(m.next) == 0 {
		return
	}
	type match struct {
		end  int32
		term int
	}
	var matches []match
	for k := range d.texts {
		tokens := d.tokensOf(k)
		for start := tokens.Start; start < tokens.End; start++ {
			matches = matches[:0]
			for i, node, gap := start, int32(0), 0; i < tokens.End; i++ {
				m.pace.Step(1)
				if form := d.corpus.FormAt(i); node > 0 && gap < 3 && isSeparator(form) {
					gap++
				} else if node, gap = m.next[step{node, form.Folded}], 0; node == 0 {
					break
				} else if m.terms[node] >= 0 {
					matches = append(matches, match{i + 1, m.terms[node]})
				}
			}
			for n := len(matches) - 1; n >= 0; n-- {
				if accept(text.Span{Start: start, End: matches[n].end}, matches[n].term) {
					start = matches[n].end - 1
					break
				}
			}
		}
	}
}
