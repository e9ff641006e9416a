package text

import "strings"

// visibility says what becomes of one byte of a block.
type visibility uint8

const (
	shown visibility = iota
	removed
	blanked // shown as a space
)

// markup finds the inline Markdown of one block in a single pass. Whatever
// does not pair up is ordinary text, so "2 * 3" and "snake_case" survive.
type markup struct {
	text       string
	bytes      []visibility
	references Set
	brackets   []int32
	emphasis   [3][]Span       // unclosed runs of *, _ and ~
	parens     map[int32]int32 // from the "(" of each "](" to its ")"
	absent     Set             // closers known not to occur again
	pace       *Pace
}

// findMarkup returns the visibility of each byte of text, which ends in a
// space, or nil if it holds no markup.
func findMarkup(text string, b block, pace *Pace) []visibility {
	if b.verbatim || !strings.ContainsAny(text, "*_~`[<\\") {
		return nil
	}
	m := markup{text: text, bytes: make([]visibility, len(text)), references: b.references, absent: Set{}, pace: pace}
	for i := 0; i < len(text)-1; pace.Step(1) {
		switch text[i] {
		case '\\':
			i = m.escape(i)
		case '`':
			i = m.code(i)
		case '*', '_', '~':
			i = m.emphasize(i)
		case '<':
			i = m.angle(i)
		case '[':
			m.brackets = append(m.brackets, int32(i))
			i++
		case ']':
			i = m.link(i)
		default:
			i++
		}
	}
	return m.bytes
}

func (m *markup) hide(start, end int, how visibility) int {
	for i := start; i < end; i++ {
		m.bytes[i] = how
	}
	return end
}

// run returns the end of the run of like bytes at i.
func (m *markup) run(i int) int {
	return len(m.text) - len(strings.TrimLeft(m.text[i:], m.text[i:i+1]))
}

// escape leaves backslashes before letters and backslashes, which paths have.
func (m *markup) escape(i int) int {
	if strings.IndexByte("*_~`[]()<>#+-.!|${}", m.text[i+1]) < 0 {
		return m.run(i)
	}
	return m.hide(i, i+1, removed) + 1
}

// code unwraps a code span. A backtick that opens a word is a quotation mark
// in the old style, and closes nothing.
func (m *markup) code(i int) int {
	start := m.run(i)
	fence := m.text[i:start]
	for at := start; len(fence) <= 3 && !m.absent[fence]; m.pace.Step(1) {
		found := strings.IndexByte(m.text[at:], '`')
		if found < 0 {
			m.absent[fence] = true
			break
		}
		end := at + found
		at = m.run(end)
		if at-end == len(fence) && !(m.text[end-1] == ' ' && m.text[at] != ' ') {
			m.hide(i, start, removed)
			return m.hide(end, at, removed)
		}
	}
	return start
}

func (m *markup) emphasize(i int) int {
	end := m.run(i)
	before, after := lastRune(m.text[:i]), firstRune(m.text[end:])
	if end-i > 3 || m.text[i] == '~' && end-i != 2 {
		return end
	}
	open := &m.emphasis[strings.IndexByte("*_~", m.text[i])]
	doubled := m.text[i] == '*' && end-i > 1 // "**" works inside a word, as Chinese needs
	inWord := func(r rune) bool { return IsAlphanumeric(r) && !(doubled && isIdeograph(r)) }
	if i > 0 && before != ' ' && !inWord(after) && len(*open) > 0 {
		for i < end && len(*open) > 0 {
			top := &(*open)[len(*open)-1]
			n := min(top.Len(), end-i)
			m.hide(int(top.End)-n, int(top.End), removed)
			i = m.hide(i, i+n, removed)
			if top.End -= int32(n); top.Len() == 0 {
				*open = (*open)[:len(*open)-1]
			}
		}
	} else if !inWord(before) && !strings.ContainsRune(" .,;:)/", after) {
		*open = append(*open, Span{int32(i), int32(end)})
	}
	return end
}

// link handles the "]" at i: it keeps a link's words, and drops its target,
// images and footnote marks.
func (m *markup) link(i int) int {
	if len(m.brackets) == 0 {
		return i + 1
	}
	open := int(m.brackets[len(m.brackets)-1])
	m.brackets = m.brackets[:len(m.brackets)-1]
	end := m.linkEnd(open, i)
	if end == 0 {
		return i + 1
	}
	isImage := open > 0 && m.text[open-1] == '!'
	if isImage || m.text[open+1] == '^' {
		m.brackets = m.brackets[:max(0, min(len(m.brackets), 1))] // at most a link wraps an image
		if isImage {
			open--
		}
		return m.hide(open, end, removed)
	}
	m.hide(open, open+1, removed)
	return m.hide(i, end, removed)
}

// maxLabel is the longest reference label, in bytes.
const maxLabel = 100

// linkEnd returns the end of the link whose words are in the brackets at open
// and i, or 0 if they are plain brackets.
func (m *markup) linkEnd(open, i int) int {
	defined := func(name string) bool { return len(name) <= maxLabel && m.references[strings.ToLower(name)] }
	switch rest := m.text[i+1:]; rest[0] {
	case '(':
		if end := m.closingParen(i + 1); end > 0 {
			return end + 1
		}
	case '[':
		name, _, closed := strings.Cut(rest[1:min(len(rest), maxLabel)], "]")
		if closed && !strings.HasPrefix(name, "^") && (defined(name) || name == "" && defined(m.text[open+1:i])) {
			return i + len(name) + 3
		}
	}
	if name := m.text[open+1 : i]; defined(name) || len(name) > 1 && len(name) < 5 && name[0] == '^' && isDigit(name[1]) {
		return i + 1
	}
	return 0
}

func (m *markup) closingParen(open int) int {
	if m.parens == nil {
		m.parens = map[int32]int32{}
		var stack []int32
		for i := 1; i < len(m.text); i++ {
			if m.pace.Step(1); m.text[i] == '(' {
				stack = append(stack, int32(i))
			} else if top := len(stack) - 1; m.text[i] == ')' && top >= 0 {
				if m.text[stack[top]-1] == ']' {
					m.parens[stack[top]] = int32(i)
				}
				stack = stack[:top]
			}
		}
	}
	return int(m.parens[int32(open)])
}

// angle drops comments and common HTML tags, and unwraps autolinks. Anything
// else in angle brackets, such as List<String>, is text.
func (m *markup) angle(i int) int {
	rest := m.text[i+1:]
	if strings.HasPrefix(rest, "!--") && !m.absent["-->"] {
		if end := strings.Index(rest, "-->"); end >= 0 {
			return m.hide(i, i+end+4, removed)
		}
		m.absent["-->"] = true
	}
	size := strings.IndexAny(rest, "<>")
	if size < 0 || rest[size] == '<' {
		return i + 1
	}
	inside, end := rest[:size], i+size+2
	name := tagName(strings.TrimPrefix(inside, "/"))
	wellFormed := len(strings.Trim(inside, "/ ")) == len(name) || strings.Contains(inside, "=")
	switch {
	case inlineTags[name] && wellFormed:
		return m.hide(i, end, removed)
	case breakingTags[name] && wellFormed:
		return m.hide(i, end, blanked)
	case strings.Contains(inside, "://") && !strings.Contains(inside, " "):
		m.hide(i, i+1, removed)
		return m.hide(end-1, end, removed)
	}
	return i + 1
}

// tagName returns the element name that opens s, in lower case.
func tagName(s string) string {
	s = s[:min(len(s), 12)]
	if end := strings.IndexAny(s, " />"); end >= 0 {
		s = s[:end]
	}
	return strings.ToLower(s)
}

var (
	inlineTags   = NewSet("a abbr b code del em font i img ins kbd mark small span strong sub sup tt u")
	breakingTags = NewSet("blockquote br center details div hr li ol p picture source summary ul")
)
