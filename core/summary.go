package core

import (
	"math"
	"strings"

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

func (a *Analysis) newSummary(nodes []int32) Summary {
	c := a.corpus
	out := Summary{Points: make([]Point, len(nodes)), Sentences: make([]Sentence, 0, len(c.Sentences)), Notices: []Notice{}}
	lines, pointOf := make([]string, len(nodes)), make([]*Point, len(a.graph.Sentences))
	for i, node := range nodes {
		s := &c.Sentences[a.graph.Sentences[node].Source]
		out.Points[i] = Point{Text: s.Text, Speaker: c.Speakers[s.Speaker]}
		if s.Heading >= 0 {
			out.Points[i].Heading = c.Sentences[s.Heading].Text
		}
		lines[i], pointOf[node] = s.Text, &out.Points[i]
	}
	out.Summary = strings.Join(lines, "\n")
	for i := range c.Sentences {
		s, node := &c.Sentences[i], a.graph.Node[i]
		if s.Role != text.Body {
			continue
		}
		source := Source{int(s.Document), int(s.Span.Start), int(s.Span.End)}
		out.Sentences = append(out.Sentences, Sentence{source, math.Round(float64(a.scores.Labels[node])*1e4) / 1e4})
		if point := pointOf[node]; point != nil {
			point.Sources = append(point.Sources, source)
		}
	}
	if len(nodes) == 0 && !a.blank {
		out.Notices = append(out.Notices, Notice{NoticeNoSentences, "The text has no sentences. Headings, code and tables are not summarized."})
	} else if len(c.Tokens) > 30 && !c.IsEnglish() {
		out.Notices = append(out.Notices, Notice{NoticeNotEnglish, "The text does not seem to be English, so it was judged by its structure and repetition alone."})
	}
	return out
}
