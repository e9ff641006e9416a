package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// plain renders blocks as a reader sees them, and remembers where in the
// source each byte came from. Its buffers last until the next block.
type plain struct {
	bytes  []byte
	origin []int32
	pace   *Pace
}

// render returns b's text on one line, with whitespace collapsed and inline
// Markdown removed, and each byte's offset in source.
func (p *plain) render(source string, b block) (string, []int32) {
	size := b.span().Len() + 1
	p.bytes, p.origin = slices.Grow(p.bytes[:0], size), slices.Grow(p.origin[:0], size)
	for _, l := range b.lines {
		for i := l.Start; i < l.End; i++ {
			p.pace.Step(1)
			c, at := source[i], i
			if c < ' ' || c >= 0x7f {
				if n := colourLength(source[i:l.End]); n > 0 {
					i += int32(n) - 1
					continue
				}
				if r, size := utf8.DecodeRuneInString(source[i:]); isSpace(r) {
					c, i = ' ', i+int32(size)-1
				}
			}
			p.put(c, at)
		}
		p.put(' ', l.End)
	}
	text := string(p.bytes)
	if hidden := findMarkup(text, b, p.pace); hidden != nil {
		origin := p.origin
		p.bytes, p.origin = p.bytes[:0], p.origin[:0]
		for i, how := range hidden {
			if p.pace.Step(1); how == shown {
				p.put(text[i], origin[i])
			} else if how == blanked {
				p.put(' ', origin[i])
			}
		}
		text = string(p.bytes)
	}
	return strings.TrimSuffix(text, " "), p.origin
}

func (p *plain) put(c byte, at int32) {
	if c != ' ' || len(p.bytes) > 0 && p.bytes[len(p.bytes)-1] != ' ' {
		p.bytes, p.origin = append(p.bytes, c), append(p.origin, at)
	}
}

// sourceSpan maps a span of the text last rendered back to the source. It takes
// in the markup that touches either end, so "**Stop.**" keeps its asterisks.
func (p *plain) sourceSpan(source string, b block, s Span) Span {
	out, limit := Span{p.origin[s.Start], p.origin[s.End-1] + 1}, b.span()
	if s.Start > 0 {
		limit.Start = p.origin[s.Start-1] + 1
	}
	if int(s.End) < len(p.origin) {
		limit.End = min(limit.End, p.origin[s.End])
	}
	out.Start = limit.Start + int32(len(strings.TrimRight(source[limit.Start:out.Start], "*_~`[\\")))
	if s.Start > 0 && p.bytes[s.Start-1] != ' ' {
		out.Start = p.origin[s.Start] // the sentence before has taken the markup between them
	}
	out.End += int32(len(strings.TrimRightFunc(source[out.End:limit.End], isSpace)))
	return out
}
