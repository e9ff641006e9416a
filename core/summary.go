package core

import (
	"slices"
	"strings"

	"pith/core/internal/anonymize"
	"pith/core/internal/text"
)

// Summary is the result of Summarize.
type Summary struct {
	Summary   string     `json:"summary"` // one point a line
	Points    []Point    `json:"points"`
	Sentences []Sentence `json:"sentences"` // every sentence of running text, in order
	Notices   []Notice   `json:"notices"`
}

// Point is one line of a summary.
type Point struct {
	Text    string   `json:"text"`
	Heading string   `json:"heading"` // of its section, if any
	Speaker string   `json:"speaker"` // in a transcript
	Sources []Source `json:"sources"` // the sentence quoted, then the others that say the same
}

// Source is a range of one document's text.
type Source struct {
	Document int `json:"document"`
	Start    int `json:"start"`
	End      int `json:"end"`
}

// Sentence is a sentence and its salience, from 0 to 1.
type Sentence struct {
	Source
	Score float64 `json:"score"`
}

// Notice tells of something that a reader of the summary should know.
type Notice struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// The codes of notices. They do not change between versions.
const (
	NoticeNoSentences = "no_sentences"
	NoticeNotEnglish  = "not_english"
)

// newSummary quotes the chosen sentences, with placeholders unless hidden is nil.
func (a *Analysis) newSummary(nodes []int32, hidden [][]anonymize.Hidden) Summary {
	c := a.corpus
	quote := func(s *text.Sentence) string {
		if hidden == nil {
			return s.Text
		}
		return anonymize.Rewrite(c, s, hidden[s.Document])
	}
	out := Summary{Points: make([]Point, len(nodes)), Sentences: make([]Sentence, 0, len(c.Sentences)), Notices: []Notice{}}
	lines, pointOf := make([]string, len(nodes)), make([]*Point, len(a.graph.Sentences))
	for i, node := range nodes {
		s := &c.Sentences[a.graph.Sentences[node].Source]
		out.Points[i] = Point{Text: quote(s), Speaker: c.Speakers[s.Speaker].Name}
		if hidden != nil && s.Speaker > 0 {
			out.Points[i].Speaker = anonymize.RewriteSpeaker(c.Speakers[s.Speaker], hidden[s.Document])
		}
		if s.Heading >= 0 {
			out.Points[i].Heading = quote(&c.Sentences[s.Heading])
		}
		lines[i], pointOf[node] = out.Points[i].Text, &out.Points[i]
	}
	out.Summary = strings.Join(lines, "\n")
	for i := range c.Sentences {
		s, node := &c.Sentences[i], a.graph.Node[i]
		if s.Role != text.Body {
			continue
		}
		source := Source{int(s.Document), int(s.Span.Start), int(s.Span.End)}
		out.Sentences = append(out.Sentences, Sentence{source, rounded(a.scores.Labels[node])})
		if point := pointOf[node]; point != nil {
			point.Sources = append(point.Sources, source)
		}
	}
	if len(nodes) == 0 && slices.ContainsFunc(a.docs, func(doc Document) bool { return !text.IsBlank(doc.Text) }) {
		out.Notices = append(out.Notices, Notice{NoticeNoSentences, "The text has no sentences. Headings, code and tables are not summarized."})
	} else if len(c.Tokens) > 30 && !c.IsEnglish() {
		out.Notices = append(out.Notices, Notice{NoticeNotEnglish, "The text does not seem to be English, so it was judged by its structure and repetition alone."})
	}
	return out
}
