package pick

import (
	"strings"

	"pith/core/internal/text"
)

// headingKey returns the words of a sentence's heading, joined by underscores, or "".
func (p *Picker) headingKey(s *text.Sentence) string {
	if s.Heading < 0 || p.corpus.Sentences[s.Heading].Words > 6 {
		return ""
	}
	var words []string
	for _, token := range p.corpus.TokensOf(&p.corpus.Sentences[s.Heading]) {
		if form := &p.corpus.Forms[token.Form]; form.Shape >= text.Lower {
			words = append(words, form.Folded)
		}
	}
	return strings.Join(words, "_")
}

// under calls mark with each sentence whose heading is in the set.
func (p *Picker) under(headings text.Set, mark func(node int32)) {
	heading, matches := int32(-1), false
	for node := range p.sentences {
		if s := p.source(node); s.Heading != heading {
			heading, matches = s.Heading, headings[p.headingKey(s)]
		}
		if matches {
			mark(node)
		}
	}
}

// labelled calls mark with each sentence of the first paragraph that opens with a label from the set, as in "SUMMARY:".
func (p *Picker) labelled(labels text.Set, mark func(node int32)) {
	found := false
	for node := range p.sentences {
		if r := p.reading(node); r.Opens && found {
			return
		} else if r.Opens && r.Speaker == 0 && !r.Item {
			found = labels[r.word(0)] && (labelEnds[r.word(1)] || r.word(1) == ".") || labels[r.word(0)+"_"+r.word(2)] && labelEnds[r.word(3)]
		}
		if found {
			mark(node)
		}
	}
}

var backMatter = text.NewSet(`references bibliography works_cited literature_cited acknowledgements acknowledgments
	acknowledgement acknowledgment funding author_contributions competing_interests conflicts_of_interest conflict_of_interest
	external_links see_also further_reading footnotes contents table_of_contents index copyright about_the_author
	about_the_authors related_articles related_stories`)

// markBackMatter marks reference lists and the like, and whatever lies outside
// the "*** START OF" and "*** END OF" lines that wrap an e-book in its licence.
func (p *Picker) markBackMatter() {
	mark := func(node int32) { p.candidates[node].flaw = furniture }
	p.under(backMatter, mark)
	for document := range p.documents {
		start, end := document.Start, document.End
		for node := document.Start; node < document.End; node++ {
			line := strings.TrimLeft(p.source(node).Text, "* ")
			if strings.HasPrefix(line, "START OF TH") && start == document.Start {
				start = node + 1
			} else if strings.HasPrefix(line, "END OF TH") && start > document.Start {
				end = min(end, node)
			}
		}
		for node := document.Start; node < document.End; node++ {
			if node < start || node >= end {
				mark(node)
			}
		}
	}
}

// markQuotedMail marks the old mail under a reply that has something of its own to say.
func (p *Picker) markQuotedMail() {
	for document := range p.documents {
		marker, hasReply, usesQuotes := int32(-1), false, false
		for node := document.Start; node < document.End; node++ {
			s, c := p.source(node), p.candidates[node]
			if marker < 0 && opensOldMail(s.Text) {
				marker = node
			}
			usesQuotes = usesQuotes || marker >= 0 && s.Quoted
			hasReply = hasReply || (marker < 0 || usesQuotes && !s.Quoted) && c.words >= 6 && c.flaw <= dependent
		}
		for node := marker; marker >= 0 && hasReply && node < document.End; node++ {
			if node == marker || p.source(node).Quoted || !usesQuotes {
				p.candidates[node].flaw = misleading
			}
		}
	}
}

func opensOldMail(line string) bool {
	return strings.HasPrefix(line, "On ") && strings.HasSuffix(line, " wrote:") && strings.ContainsAny(line, "0123456789") && len(line) < 160 ||
		strings.HasPrefix(line, "--") && strings.Contains(strings.ToLower(line), "original message")
}

var corrections = text.NewSet("correction corrections erratum retraction clarification")

// markCorrections makes a labelled correction essential, and marks what it
// withdraws: the sentences that say the same with another number or a negation.
func (p *Picker) markCorrections() {
	found := newRepeats(p)
	mark := func(node int32) {
		if c := &p.candidates[node]; c.words >= 6 && p.source(node).Opens && len(found.nodes) < 8 && !c.essential {
			c.essential, c.flaw, c.needs = true, none, noNode
			found.add(node)
		}
	}
	p.under(corrections, mark)
	for node := range p.sentences {
		if r := p.reading(node); corrections[r.word(0)] && r.has(labelEnds, 9) {
			mark(node)
		}
	}
	for node := range p.sentences {
		if len(found.nodes) > 0 && !p.candidates[node].essential {
			for _, o := range found.overlaps(node) {
				if o.shared >= 3 && o.shared*3 >= min(o.size, o.otherSize) && p.disagree(node, o.node) {
					p.candidates[node].flaw = misleading
				}
			}
		}
	}
}

var (
	labelEnds = text.NewSet(": -")
	abstracts = text.NewSet("abstract summary executive_summary tl_dr tldr synopsis key_points key_findings key_takeaways in_brief simple_summary")
)

// ownSummary returns 1 for the sentences of the author's own abstract or lead,
// and how far to trust it, which is 0 if there is none.
func (p *Picker) ownSummary() (within []float32, trust float32) {
	if len(p.graph.Documents) != 1 {
		return nil, 0
	}
	within, words := make([]float32, len(p.candidates)), 0
	mark := func(node int32) {
		if words < maxAbstract {
			within[node], words = 1, words+int(p.candidates[node].words)
		}
	}
	if p.under(abstracts, mark); words == 0 {
		p.labelled(abstracts, mark)
	}
	if words > 0 {
		return within, abstractTrust
	}
	// A lead is the text above the first of several headings.
	headings := 0
	for i := range p.candidates {
		if s := p.source(int32(i)); s.Role == text.Heading && words > 0 {
			headings++
		} else if s.Role == text.Heading {
			return nil, 0
		} else if headings == 0 && s.Role == text.Body {
			mark(int32(i))
		}
	}
	if headings < 2 || words < 25 || words >= maxAbstract || words*3 > p.words || p.words > 25000 {
		return nil, 0
	}
	return within, leadTrust
}

// maxAbstract is the most words in an abstract or a lead.
const maxAbstract = 700

// These are the shares of a summary expected from an abstract, and from a lead,
// which may be a mere introduction, over and above what the network expects.
const abstractTrust, leadTrust = 0.7, 0.35

// bookWords is the size past which a text is unlike any that the network learnt from.
const bookWords = 12000

// sectionOpenings favours the first sentence of each section of a book or a long
// report, by the section's size. That is where such a text says what it is about.
func (p *Picker) sectionOpenings() (weights []float32, trust float32) {
	weights = make([]float32, len(p.candidates))
	opening, sections := int32(noNode), 0
	for node := range p.sentences {
		if node == 0 || p.source(node-1).Role != text.Body {
			if opening = noNode; p.candidates[node].flaw == none {
				opening, sections = node, sections+1
			}
		}
		if opening != noNode {
			weights[opening] = min(weights[opening]+float32(p.candidates[node].words), 1000)
		}
	}
	if sections < 6 {
		return nil, 0
	}
	return weights, 0.7
}
