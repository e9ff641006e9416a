package rewrite

import (
	"sort"

	"pith/core/internal/entity"
	"pith/core/internal/pick"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// Rewriter shortens the sentences of one corpus. It parses each when first
// asked, and serves one goroutine.
type Rewriter struct {
	corpus   *text.Corpus
	mentions []entity.Mention
	parser   *syntax.Parser
	pace     *text.Pace
	trees    map[int32]sentence // by index in the corpus
	plans    map[int32]*plan
}

// New returns a rewriter for c, whose mentions are in order.
func New(c *text.Corpus, mentions []entity.Mention, parser *syntax.Parser, pace *text.Pace) *Rewriter {
	return &Rewriter{c, mentions, parser, pace, map[int32]sentence{}, map[int32]*plan{}}
}

// networkSteps is what a run of a network counts for in a pace.
const networkSteps = 512

func (r *Rewriter) sentence(index int32) sentence {
	s, ok := r.trees[index]
	if !ok {
		source := &r.corpus.Sentences[index]
		if s = (sentence{&syntax.Tree{Corpus: r.corpus, Sentence: source}, int32(source.Tokens.Len()), index}); r.corpus.English {
			r.pace.Step(networkSteps)
			r.parser.Fill(s.Tree)
		}
		r.trees[index] = s
	}
	return s
}

func (r *Rewriter) mentionsIn(s *text.Sentence) []entity.Mention {
	from := func(token int32) int {
		return sort.Search(len(r.mentions), func(i int) bool { return r.mentions[i].Tokens.Start >= token })
	}
	return r.mentions[from(s.Tokens.Start):from(s.Tokens.End)]
}

// entityAt returns the entity that a token is part of a name of, or -1.
func (r *Rewriter) entityAt(token int32) int32 {
	i := sort.Search(len(r.mentions), func(i int) bool { return r.mentions[i].Tokens.End > token })
	if i == len(r.mentions) || r.mentions[i].Tokens.Start > token || !r.mentions[i].Type.IsName() {
		return -1
	}
	return r.mentions[i].Entity
}

// plan is the ways in which one sentence can be put.
type plan struct {
	sentence
	label, start int32 // the speaker's label ends, and the point starts, at these tokens
	name         Line  // stands for the pronoun before start
	parts        []part
}

func (r *Rewriter) plan(index int32) *plan {
	p := r.plans[index]
	if p == nil {
		p = &plan{sentence: r.sentence(index)}
		if r.plans[index] = p; p.Words != nil {
			p.label = r.corpus.LabelSize(p.Sentence)
			p.start = p.opening(p.label)
			p.parts = p.sentence.parts(p.start, r.mentionsIn(p.Sentence))
			if p.name = r.referent(index, p.start); p.name != nil {
				p.start++
			}
		}
	}
	return p
}

// line returns the sentence without the parts that have a bit in cuts.
func (p *plan) line(cuts uint64) Line {
	dropped := make([]bool, p.size)
	for k, part := range p.parts {
		for i := part.Start; i < part.End && cuts>>k&1 == 1; i++ {
			dropped[i] = true
		}
	}
	line := make(Line, 0, int(p.size)+len(p.name))
	for i := range p.label {
		line = append(line, p.piece(i))
	}
	line = p.without(append(line, p.name...), p.start, dropped)
	if first := &line[p.label]; first.Token != p.Sentence.Tokens.Start+p.label {
		first.Spaced = true
		line.capitalize(int(p.label))
	}
	return line
}

func (p *plan) tokensOf(part part) text.Span {
	return text.Span{Start: p.Sentence.Tokens.Start + part.Start, End: p.Sentence.Tokens.Start + part.End}
}

// Keep returns the chance that a person's short form of its sentence has a token.
func (r *Rewriter) Keep(token int32) float32 {
	s := r.sentence(r.corpus.SentenceAt(token))
	if s.Words == nil {
		return 1
	}
	return s.Words[token-s.Sentence.Tokens.Start].Keep
}

// Shorten tells selection what the sentence of that index can do without.
func (r *Rewriter) Shorten(index int32) pick.Shortening {
	p := r.plan(index)
	short := pick.Shortening{Opening: p.start, Cuts: make([]pick.Cut, len(p.parts))}
	for k, part := range p.parts {
		short.Cuts[k] = pick.Cut{Tokens: p.tokensOf(part), Cost: [...]float32{dependent: looseCost, modifier: looseCost, optional: cutCost, noise: -noiseWorth}[part.grade]}
	}
	short.Word = func(cuts uint64) (tokens []int32, words int) {
		line := p.line(cuts)
		return line.tokens(), line.Words()
	}
	return short
}

// What a cut of each grade costs, or gains, besides coverage, in stems.
const looseCost, cutCost, noiseWorth = 1e6, 0.05, 2
