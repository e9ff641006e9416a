package entity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/text"
)

// name is a reference taken apart.
type name struct {
	Reference
	words []string
	key   string // equal for the spellings of one name
}

func newName(r Reference) name {
	if !r.Type.IsName() {
		return name{Reference: r, key: valueKey(r)}
	}
	spelling := r.Text
	if surname, given, reversed := strings.Cut(spelling, ","); reversed && r.Type == Person && !suffixes[nameKey(nameWords(given))] {
		spelling = given + " " + surname
	}
	words := nameWords(spelling)
	for len(words) > 1 && legalForms[words[len(words)-1]] {
		words = words[:len(words)-1]
	}
	return name{r, words, nameKey(words)}
}

// Key returns what the spellings of one name have in common.
func (r Reference) Key() string { return newName(r).key }

// Handles returns strings of which two references to one entity share at least
// one. They index entities, so that a linker need only be shown the likely ones.
func (r Reference) Handles() []string {
	n := newName(r)
	handles := append(acronyms(n.words), n.key)
	if words := nameWords(r.Text); r.Type == Person {
		handles = append(handles, words...)
	} else if len(words) > 0 && (r.Type.IsName() || r.Type.IsPattern() || r.Type == Address) {
		handles = append(handles, words[0], slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }))
	}
	return handles
}

// valueKey makes "+44 20 7946" and "+44-20-7946" one number.
func valueKey(r Reference) string {
	switch r.Type {
	case Phone, Card, Account:
		return "#" + nameKey(nameWords(r.Text))
	case URL, Secret:
		return "#" + r.Text
	}
	return "#" + r.Type.String() + strings.ToLower(r.Text)
}

func nameWords(spelling string) []string {
	words := strings.FieldsFunc(text.Fold(spelling), func(r rune) bool {
		return !text.IsAlphanumeric(r) && r != '\'' && (r < 0x300 || !unicode.IsMark(r))
	})
	for len(words) > 1 && (words[0] == "the" || titles[words[0]]) {
		words = words[1:]
	}
	return words
}

func nameKey(words []string) string { return strings.Join(words, "") }

const fullName = 3

// rank says how much a name tells: a full name, initials and a surname, a
// surname with a title, or a bare word.
func (n name) rank() int {
	switch {
	case len(n.words) > 1 && n.isAcronym():
		return 0
	case len(n.words) > 1 && len(n.words[0]) > 2 || len(n.words) > 1 && !isInitial(n.words[0]):
		return fullName
	case len(n.words) > 1:
		return 2
	}
	return len(n.Gender)
}

// head returns the part by which n's entity may be known already.
func (n name) head() string {
	switch last := n.words[len(n.words)-1]; {
	case n.isAcronym():
		return n.key
	case n.Type != Person && len(n.words) > 1:
		return acronyms(n.words)[0]
	case len(n.words) > 1 && isInitial(last):
		return n.words[0] // "Priya O."
	default:
		return last
	}
}

func (n name) isAcronym() bool {
	return len(n.key) >= 2 && len(n.key) <= 8 && !strings.ContainsFunc(n.Text, unicode.IsLower) &&
		(len(n.words) == 1 || len(n.words) == len(n.key))
}

// Acronym returns the initials of a name of several words, in capitals, or "".
func Acronym(name string) string {
	if all := acronyms(nameWords(name)); all != nil && utf8.ValidString(all[0]) {
		return strings.ToUpper(all[0])
	}
	return ""
}

// acronyms returns the initials of words, without and with the small ones.
func acronyms(words []string) []string {
	if len(words) < 2 {
		return nil
	}
	var short, long []byte
	for _, word := range words {
		if long = append(long, word[0]); !joints[word] {
			short = append(short, word[0])
		}
	}
	return []string{string(short), string(long)}
}

func isInitial(word string) bool { return utf8.RuneCountInString(word) == 1 }

// samePerson reports whether two names agree at both ends, and in the middle
// as far as both go. An initial agrees with any word that it begins.
func samePerson(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	agree := func(x, y string) bool {
		return x == y || isInitial(x) && strings.HasPrefix(y, x) || isInitial(y) && strings.HasPrefix(x, y)
	}
	switch {
	case len(a) == 0:
		return false
	case len(a) == 1:
		return a[0] == b[0] || a[0] == b[len(b)-1]
	case len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0], slices.Equal(a, b[len(b)-len(a):]):
		return true // "Osterholt Priya"; "van Persie"
	}
	return agree(a[0], b[0]) && agree(a[len(a)-1], b[len(b)-1]) && (len(a) == 2 || agree(a[1], b[1]))
}

var (
	legalForms = text.NewSet("inc incorporated corp corporation co ltd limited llc llp plc gmbh ag")
	suffixes   = text.NewSet("jr sr ii iii phd md esq")
)
