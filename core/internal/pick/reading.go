package pick

import (
	"strings"

	"pith/core/internal/text"
)

// flaw is why a sentence would read badly in a summary, the least serious
// first. A flawed sentence is chosen only if the budget demands it.
type flaw uint8

const (
	none      flaw = iota
	dependent      // needs the sentence before it
	repeated       // says what the summary already does
	fragment
)

var useDep, useFrag = tune("DEP", 1), tune("FRAG", 1)

// judge returns the flaw that a sentence has whatever else is chosen.
func (p *Picker) judge(node int32) flaw {
	s := p.source(node)
	tokens := p.corpus.TokensOf(s)
	if useFrag > 0 && (len(tokens) < 5 || strings.HasSuffix(s.Text, ":")) {
		return fragment
	}
	for len(tokens) > 1 && p.corpus.Forms[tokens[0].Form].Shape == text.Mark {
		tokens = tokens[1:]
	}
	follows := node > 0 && p.source(node-1).Role == text.Body && p.source(node-1).Document == s.Document
	if useDep > 0 && follows && backward[p.corpus.Forms[tokens[0].Form].Folded] {
		return dependent
	}
	return none
}

// backward are the words that, opening a sentence, point to the one before.
var backward = text.NewSet(`he she they his her their its these those that such however but and or so also yet thus
	therefore moreover furthermore instead nevertheless`)
