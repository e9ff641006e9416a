package text

import (
	"strings"
	"unicode"
)

// Speaker is a label of a transcript, and where it first occurs.
type Speaker struct {
	Name     string
	Document int32
	Span     Span
}

// label returns the few words before the colon in a line such as "Ines: hello", or "".
func label(text string) string {
	name, rest, ok := strings.Cut(text[:min(len(text), 48)], ":")
	name, rest = strings.Trim(name, "*_"), strings.TrimLeft(rest, "*_")
	if !ok || !strings.HasPrefix(rest, " ") || strings.Count(name, " ") > 3 || !unicode.IsLetter(firstRune(name)) {
		return ""
	}
	return name
}

// addSpeakers returns the index in c.Speakers of each label in blocks, if they
// are a transcript: most blocks are labelled, by names that take turns.
func (c *Corpus) addSpeakers(document int32, source string, blocks []block, pace *Pace) map[string]int32 {
	index, names, turns := map[string]int32{}, []Speaker(nil), 0
	for _, b := range blocks {
		pace.Step(1)
		if name := label(b.firstLine(source)); name != "" && b.role == Body {
			turns++
			if _, known := index[name]; !known {
				index[name] = int32(len(c.Speakers) + len(names))
				start := b.lines[0].Start + int32(strings.Index(b.firstLine(source), name))
				names = append(names, Speaker{name, document, Span{start, start + int32(len(name))}})
			}
		}
	}
	if len(names) < 2 || turns*2 < len(names)*3 || turns*2 < len(blocks) {
		return nil
	}
	c.Speakers = append(c.Speakers, names...)
	return index
}

// LabelSize returns how many tokens a speaker's label takes at the start of s, if anything follows it.
func (c *Corpus) LabelSize(s *Sentence) int32 {
	for i := int32(0); s.Speaker > 0 && s.Opens && int(i) < min(10, s.Tokens.Len()-1); i++ {
		if c.FormAt(s.Tokens.Start+i).Folded == ":" {
			return i + 1
		}
	}
	return 0
}
