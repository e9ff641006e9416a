package anonymize

import (
	"encoding/hex"
	"hash/fnv"
	"sort"
	"strings"

	"pith/core/internal/text"
)

// Replace returns source with its placeholders, and notes in the key how to
// restore that very text byte for byte.
func (k *Key) Replace(source string, hidden []Hidden) string {
	var out strings.Builder
	out.Grow(len(source) + 12*len(hidden))
	steps, at := make([]int32, 0, 3*len(hidden)), int32(0)
	for _, h := range hidden {
		out.WriteString(source[at:h.Span.Start])
		out.WriteString(h.Placeholder)
		steps, at = append(steps, h.Span.Start-at, h.entry, h.spelling), h.Span.End
	}
	out.WriteString(source[at:])
	for range labels(out.String()) {
		k.mutex.Lock()
		defer k.mutex.Unlock()
		k.texts[hashOf(out.String())] = steps
		break
	}
	return out.String()
}

// hashOf only has to tell a user's own texts apart, so it need not be cryptographic.
func hashOf(s string) string {
	hash := fnv.New128a()
	hash.Write([]byte(s))
	return hex.EncodeToString(hash.Sum(nil))
}

// Restore puts the names back: each as it was written if s is untouched, and
// otherwise the fullest. Placeholders that the key lacks stay as they are. It
// fails if the result would be over limit bytes.
func (k *Key) Restore(s string, limit int) (string, bool) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if steps, untouched := k.texts[hashOf(s)]; untouched {
		if original, ok := k.retrace(s, steps, limit); ok {
			return original, true
		}
	}
	var out strings.Builder
	at := int32(0)
	for span, l := range labels(s) {
		if i, ok := k.byLabel[l]; ok {
			out.WriteString(s[at:span.Start])
			out.WriteString(k.entries[i].Name)
			at = span.End
		}
		if out.Len() > limit {
			return "", false
		}
	}
	return out.String() + s[at:], true
}

// retrace undoes Replace. It fails only if the key's file was edited.
func (k *Key) retrace(s string, steps []int32, limit int) (string, bool) {
	var out strings.Builder
	for ; len(steps) >= 3; steps = steps[3:] {
		gap, i, spelling := uint(steps[0]), uint(steps[1]), uint(steps[2])
		if out.Len() > limit || gap > uint(len(s)) || i >= uint(len(k.entries)) || spelling >= uint(len(k.entries[i].Spellings)) {
			return "", false
		}
		out.WriteString(s[:gap])
		out.WriteString(k.entries[i].Spellings[spelling])
		var ok bool
		if s, ok = strings.CutPrefix(s[gap:], k.entries[i].Placeholder); !ok {
			return "", false
		}
	}
	return out.String() + s, true
}

// Covering returns the first hidden range that overlaps span, or nil.
func Covering(hidden []Hidden, span text.Span) *Hidden {
	if i := sort.Search(len(hidden), func(i int) bool { return hidden[i].Span.End > span.Start }); i < len(hidden) && hidden[i].Span.Start < span.End {
		return &hidden[i]
	}
	return nil
}

// Rewrite returns the text of a sentence of c with placeholders for every token
// that overlaps a hidden range of its source.
func Rewrite(c *text.Corpus, s *text.Sentence, hidden []Hidden) string {
	hidden = hidden[sort.Search(len(hidden), func(i int) bool { return hidden[i].Span.End > s.Span.Start }):]
	var out strings.Builder
	rest, written := s.Text, false // whether hidden[0] has its placeholder out
	for _, token := range c.TokensOf(s) {
		space, after, _ := strings.Cut(rest, c.Forms[token.Form].Text)
		for len(hidden) > 0 && hidden[0].Span.End <= token.Span.Start {
			hidden, written = hidden[1:], false
		}
		if len(hidden) == 0 || hidden[0].Span.Start >= token.Span.End {
			out.WriteString(rest[:len(rest)-len(after)])
		} else if !written {
			out.WriteString(space + hidden[0].Placeholder)
			written = true
		}
		rest = after
	}
	return out.String()
}

// RewriteSpeaker returns a speaker's label with its placeholders.
func RewriteSpeaker(speaker text.Speaker, hidden []Hidden) string {
	var out strings.Builder
	start, at := speaker.Span.Start, speaker.Span.Start
	for _, h := range hidden[sort.Search(len(hidden), func(i int) bool { return hidden[i].Span.End > start }):] {
		if h.Span.Start >= speaker.Span.End {
			break
		}
		out.WriteString(speaker.Name[at-start:max(at, h.Span.Start)-start] + h.Placeholder)
		at = min(h.Span.End, speaker.Span.End)
	}
	return out.String() + speaker.Name[at-start:]
}
