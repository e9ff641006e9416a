package text

import (
	"fmt"
	"strings"
)

// MaxRarity is the rarity of a word that the lexicon lacks.
const MaxRarity = 15

// Entry is what the training text says about a word.
type Entry struct {
	Rank   int32 // its line in the lexicon, or -1
	Rarity uint8 // the inverse document frequency of its stem, 0 to MaxRarity
	Name   bool  // usually capitalized inside a sentence
}

// IsContent tells words that carry a topic from ones such as "the" and "said".
func (e Entry) IsContent() bool { return e.Rarity >= 2 }

// IsCommon reports whether the word is in everyday use, and not as a name.
func (e Entry) IsCommon() bool { return e.Rank >= 0 && !e.Name }

// Lexicon holds the common English words. It also holds their stems, since
// stemming costs more than all the rest of parsing.
type Lexicon struct {
	ranks   map[string]int32
	entries []Entry
	stems   []string
}

// AppendEntry appends one line of a lexicon file: a letter for the rarity, in
// upper case for a name, then the word and, if it differs, a space and the stem.
func AppendEntry(file []byte, word string, e Entry) []byte {
	code := 'a' + e.Rarity
	if e.Name {
		code = 'A' + e.Rarity
	}
	file = append(append(file, code), word...)
	if stem := Stem(word); stem != word {
		file = append(append(file, ' '), stem...)
	}
	return append(file, '\n')
}

// ParseLexicon reads the lines that AppendEntry writes.
func ParseLexicon(file []byte) (*Lexicon, error) {
	lines := string(file)
	n := strings.Count(lines, "\n")
	l := &Lexicon{ranks: make(map[string]int32, n), entries: make([]Entry, 0, n), stems: make([]string, 0, n)}
	for line := range strings.Lines(lines) {
		line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		rank := int32(len(l.entries))
		if len(line) < 2 || line[0]|0x20-'a' > MaxRarity {
			return nil, fmt.Errorf("line %d of the lexicon is damaged", rank+1)
		}
		word, stem, differs := strings.Cut(line[1:], " ")
		if !differs {
			stem = word
		}
		l.ranks[word] = rank
		l.entries = append(l.entries, Entry{Rank: rank, Rarity: line[0] | 0x20 - 'a', Name: line[0] < 'a'})
		l.stems = append(l.stems, stem)
	}
	return l, nil
}

// Len returns the number of words.
func (l *Lexicon) Len() int { return len(l.entries) }

// IsCommon reports whether a folded word is in everyday use, and not as a name.
func (l *Lexicon) IsCommon(folded string) bool {
	entry, _ := l.find(folded)
	return entry.IsCommon()
}

// StemOf returns the stem of the word of that rank.
func (l *Lexicon) StemOf(rank int) string { return l.stems[rank] }

// Lacks reports whether a folded word is too rare to be in the lexicon.
func (l *Lexicon) Lacks(folded string) bool {
	_, known := l.ranks[folded]
	return !known
}

func (l *Lexicon) find(folded string) (Entry, string) {
	if rank, ok := l.ranks[folded]; ok {
		return l.entries[rank], l.stems[rank]
	}
	return Entry{Rank: -1, Rarity: MaxRarity}, ""
}
