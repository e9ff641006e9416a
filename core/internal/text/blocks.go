package text

import (
	"slices"
	"strings"
	"unicode"
)

// block is a paragraph, a list item or a heading. No sentence crosses its edge.
type block struct {
	lines      []line
	role       Role
	item       bool
	verbatim   bool // it is not read as Markdown
	references Set  // the link labels that the document defines
}

func (b block) span() Span { return Span{b.lines[0].Start, b.lines[len(b.lines)-1].End} }

func (b block) firstLine(source string) string { return b.lines[0].in(source) }

// appendBlock grows blocks by doubling, for the reason that withRoom gives.
func appendBlock(blocks []block, b block) []block {
	if len(blocks) == cap(blocks) {
		blocks = slices.Grow(blocks, len(blocks))
	}
	return append(blocks, b)
}

// scanner sorts lines into blocks. It knows the block structure of Markdown,
// and departs from it where plain text would be misread: an indented paragraph
// is not code, and a line of tildes may be a mere divider.
type scanner struct {
	source     string
	lines      []line
	margin     int32 // the indent that all lines share
	first      int   // where the open run of text lines starts
	blocks     []block
	references Set
	pace       *Pace
}

// splitBlocks returns the blocks of source. Code, tables, rules, front matter
// and link definitions make none.
func splitBlocks(source string, pace *Pace) []block {
	s := scanner{source: source, references: Set{}, pace: pace}
	s.lines, s.margin = splitLines(source, pace)
	s.first = s.frontMatter()
	for i := s.first; i < len(s.lines); {
		if i > s.first && s.lines[i].quotes > s.lines[i-1].quotes {
			s.flush(i)
		}
		if next := s.structure(i); next > i {
			s.flush(i)
			i, s.first = next, next
		} else {
			i++
		}
	}
	s.flush(len(s.lines))
	markBareHeadings(source, s.blocks, pace)
	return s.blocks
}

// text returns line i, which is empty past the end.
func (s *scanner) text(i int) string {
	if i >= len(s.lines) {
		return ""
	}
	s.pace.Step(1 + s.lines[i].Len()/16)
	return s.lines[i].in(s.source)
}

// until returns the first line from i on that matches, or the number of lines.
func (s *scanner) until(i int, match func(string) bool) int {
	for i < len(s.lines) && !match(s.text(i)) {
		i++
	}
	return i
}

// frontMatter returns the first line after a leading YAML or TOML header.
func (s *scanner) frontMatter() int {
	fence, key := s.text(0), s.text(1)
	end := strings.IndexAny(key, ":=")
	if fence != "---" && fence != "+++" || end < 1 || strings.Contains(strings.TrimSpace(key[:end]), " ") {
		return 0
	}
	if i := s.until(1, func(text string) bool { return text == fence }); i < len(s.lines) {
		return i + 1
	}
	return 0
}

// structure consumes what starts at line i unless it is running text, and
// returns the line after it.
func (s *scanner) structure(i int) int {
	text := s.text(i)
	switch {
	case text == "":
		return i + 1
	case i == s.first && s.lines[i].indent >= s.margin+4 && s.isIndentedCode(i):
		for i < len(s.lines) && s.text(i) != "" && s.lines[i].indent >= s.margin+4 {
			i++
		}
		return i
	case strings.Contains(text, "|") && isTableRule(s.text(i+1)):
		return s.until(i+1, func(row string) bool { return !strings.Contains(row, "|") })
	case IsAlphanumeric(rune(text[0])) && text[0] < 0x80:
		return i
	case s.opensFence(i):
		fence := text[:len(text)-len(strings.TrimLeft(text, text[:1]))]
		return 1 + s.until(i+1, func(l string) bool { return strings.HasPrefix(l, fence) && strings.Trim(l, fence[:1]) == "" })
	case isRule(text):
		s.underline(i)
		return i + 1
	case text[0] == '|' && text[len(text)-1] == '|':
		return i + 1
	case text[0] == '#' && s.hashHeading(i):
		return i + 1
	case text[0] == '[' && i == s.first && s.define(text):
		return i + 1
	case text[0] == '<':
		return s.rawHTML(i)
	}
	return i
}

func (s *scanner) opensFence(i int) bool {
	text := s.text(i)
	switch {
	case strings.HasPrefix(text, "```"):
		return !strings.Contains(strings.TrimLeft(text, "`"), "`")
	case strings.HasPrefix(text, "~~~"):
		info := strings.TrimLeft(text, "~")
		if info != "" {
			return !strings.Contains(info, "~")
		}
		return len(text) <= 4 && s.text(i+1) != "" && !s.readsAsProse(i+1)
	}
	return text == "$$" && s.text(i+1) != ""
}

func (s *scanner) isIndentedCode(i int) bool {
	afterItem := len(s.blocks) > 0 && s.blocks[len(s.blocks)-1].item
	if listMarker(s.text(i)) > 0 && afterItem || s.opensFence(i) {
		return false
	}
	return !s.readsAsProse(i)
}

// readsAsProse judges by the few lines from i on.
func (s *scanner) readsAsProse(i int) bool {
	size, symbols, words, ended := 0, 0, 0, false
	for j := i; j < i+8 && s.text(j) != ""; j++ {
		text := s.text(j)
		size += len(text)
		words += strings.Count(text, " ") + 1
		ended = ended || EndsSentence(text)
		for _, r := range text {
			if s.pace.Step(1); strings.ContainsRune(`{}=<>_\|#()[];/`, r) {
				symbols++
			}
		}
	}
	if ended {
		return symbols*12 < size
	}
	return words >= 8*min(2, 1+size/80) && symbols*40 < size
}

// isRule reports whether text is a divider or a heading's underline.
func isRule(text string) bool {
	return len(text) >= 2 && strings.Trim(text, "-=*_~#+|: \t—–─━═") == "" && text != "--" && text != "—" && text != "–"
}

func isTableRule(text string) bool {
	return strings.Contains(text, "|") && strings.Contains(text, "-") && strings.Trim(text, "-|:+ \t") == ""
}

// underline makes a heading of the single line above the rule at line i.
func (s *scanner) underline(i int) {
	rule, above := s.text(i), s.text(max(i-1, 0))
	if i != s.first+1 || strings.Trim(rule, "=-~") != "" || listMarker(above) > 0 {
		return
	}
	if rule[0] == '=' {
		s.heading(i-1, Title)
	} else if !strings.HasSuffix(above, ".") {
		s.heading(i-1, Heading)
	}
}

// hashHeading takes line i as a heading if it opens with hashes and a space.
func (s *scanner) hashHeading(i int) bool {
	text := s.text(i)
	rest := strings.TrimLeft(text, "#")
	level := len(text) - len(rest)
	if level > 6 || rest != "" && !isSpace(firstRune(rest)) {
		return false
	}
	if open := strings.TrimRight(rest, "#"); strings.HasSuffix(open, " ") {
		rest = open
	}
	s.lines[i].Start += int32(level)
	s.lines[i].End = s.lines[i].Start + int32(len(rest))
	if level == 1 {
		s.heading(i, Title)
	} else {
		s.heading(i, Heading)
	}
	return true
}

func (s *scanner) heading(i int, role Role) {
	s.flush(i)
	s.blocks = appendBlock(s.blocks, block{lines: s.lines[i : i+1], role: role, references: s.references})
	s.first = i + 1
}

// define records a link or footnote definition such as "[label]: target".
func (s *scanner) define(text string) bool {
	name, target, ok := strings.Cut(text[1:], "]:")
	target = strings.TrimSpace(target)
	address := firstWord(target)
	title := strings.TrimSpace(target[len(address):])
	isLink := strings.ContainsAny(strings.TrimRight(address, "."), "/.#") && (title == "" || strings.ContainsAny(title[:1], `"'(`))
	if !ok || !isLink && !strings.HasPrefix(name, "^") {
		return false
	}
	s.references[strings.ToLower(name)] = true
	return true
}

// rawHTML skips a comment, or an element whose content is not running text.
func (s *scanner) rawHTML(i int) int {
	text, closer := s.text(i), "-->"
	if name := tagName(text[1:]); rawElements[name] {
		closer = "</" + name + ">"
	} else if !strings.HasPrefix(text, "<!--") || strings.Contains(text, closer) {
		return i // a comment within one line is inline markup
	}
	// A sentence may start with the name of a tag, and never close it.
	if closer != "-->" && EndsSentence(text) {
		return i
	}
	return 1 + s.until(i, func(l string) bool { return strings.Contains(strings.ToLower(l), closer) })
}

var rawElements = NewSet("script style pre table svg h1 h2 h3 h4 h5 h6")

// flush turns the open run of lines, up to line end, into blocks.
func (s *scanner) flush(end int) {
	if s.first < end {
		for b := range paragraphs(s.source, s.lines[s.first:end], false, s.pace) {
			b.references = s.references
			b.lines[0].Start += int32(listMarker(b.firstLine(s.source)))
			s.blocks = appendBlock(s.blocks, b)
		}
		s.first = end
	}
}

// maxBareHeading is the most words in a heading that no markup announces.
const maxBareHeading = 14

// markBareHeadings finds the headings of plain text: short lines that stand
// alone, end without punctuation and are followed by running text.
func markBareHeadings(source string, blocks []block, pace *Pace) {
	stacked := 2 // headings between here and running text; two are a title and a subtitle
	for i := len(blocks) - 1; i >= 0; i-- {
		b, span := &blocks[i], blocks[i].span()
		text := source[span.Start:span.End]
		switch pace.Step(1); {
		case b.role != Body:
		case stacked < 2 && !b.item && isBareHeading(text):
			b.role = Title // a title only if it opens the document
			stacked++
		case EndsSentence(text) || len(text) > 200:
			stacked = 0
		default:
			stacked = 2
		}
	}
}

func isBareHeading(text string) bool {
	if len(text) > 200 {
		return false
	}
	text = strings.Trim(text, "*_")
	first, last := firstRune(text), lastRune(strings.TrimRight(text, closers))
	return IsAlphanumeric(first) && !unicode.IsLower(first) && IsAlphanumeric(last) &&
		len(strings.Fields(text)) <= maxBareHeading && label(text) == "" && !strings.Contains(text, ". ") ||
		isNumberedHeading(text)
}

// isNumberedHeading matches lines such as "2.1. Methods" and "CHAPTER IV. The Flood".
func isNumberedHeading(text string) bool {
	words := make([]string, 0, maxBareHeading+1)
	for word := range strings.FieldsSeq(text) {
		if words = append(words, word); len(words) > maxBareHeading {
			return false
		}
	}
	if len(words) < 2 {
		return false
	}
	if divisions[strings.ToLower(words[0])] && strings.Trim(words[1], "0123456789IVXLC.:") == "" {
		return len(words) == 2 || strings.ContainsAny(words[1], ".:") && !strings.HasSuffix(text, ".")
	}
	return isDigit(words[0][0]) && strings.Trim(words[0], "0123456789.") == "" &&
		unicode.IsUpper(firstRune(words[1])) && IsAlphanumeric(lastRune(text))
}

var divisions = NewSet("chapter part book appendix")
