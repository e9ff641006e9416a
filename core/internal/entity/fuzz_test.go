package entity

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pith/core/internal/text"
)

func FuzzRulesFindOrderedSpans(f *testing.F) {
	for _, source := range []string{
		"Ring tel.020 7946 0018 x12 or (303) 555-0147, card 4111-1111-1111-1111, GB82 WEST 1234 5698 7654 32, QQ 12 34 56 C, #12345.",
		"ines [at] example [dot] org, @ines, www.example.com/a_(b), ftp://h/x, 10.0.0.1/8, [::1]:80, PIN is 4821, token='a b'",
		"-----BEGIN KEY-----\nTUlJRXZRSUJBREFO\n-----END KEY----- sk_live_a1B2c3D4e5F6",
		"Mr. J. Hale, 42, paid US$3.5 million (GBP) on 3 and 4 March 2021 at 9.30 a.m. for three years at 12 Quay Road, Flat 3, PO Box 7. Иван",
	} {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		source = strings.ToValidUTF8(source, "")
		end := int32(0)
		for _, id := range must(Identifiers(source, text.Unwatched)) {
			if id.Span.Start < end || id.Span.Len() <= 0 || !utf8.ValidString(source[id.Span.Start:id.Span.End]) {
				t.Fatalf("bad identifier %+v", id)
			}
			end = id.Span.End
		}
		c := parse(source)
		mentions := applyRules(c, nil, allRules, text.Unpaced())
		end = 0
		for _, m := range mentions {
			if m.Tokens.Start < end || m.Tokens.Len() <= 0 || int(m.Tokens.End) > len(c.Tokens) {
				t.Fatalf("bad mention %+v", m)
			}
			end = m.Tokens.End
		}
	})
}

func FuzzOneSpellingIsOneEntity(f *testing.F) {
	f.Add("Priya Osterholt|Osterholt, Priya|P. O.|the NHS|N.H.S.|National Health Service Ltd|of the|Émile É.", uint8(Person))
	f.Fuzz(func(t *testing.T, names string, kind uint8) {
		list := strings.Split(strings.ToValidUTF8(names, ""), "|")
		reference := func(i int) Reference { return Reference{Text: list[i%len(list)], Type: Type(kind) % Types} }
		entities := NewLinker(lexicon).Link(2*len(list), reference, text.Unpaced())
		for i := range list {
			if entities[i] != entities[len(list)+i] || len(reference(i).Handles()) == 0 {
				t.Fatalf("%q is in %v", list[i], entities)
			}
		}
	})
}

func TestEveryIdentifierInALongRunIsFound(t *testing.T) {
	const address, times = "10.0.0.1/", 500
	found := must(Identifiers(strings.Repeat(address, times), text.Unwatched))
	for i, id := range found {
		if want := (text.Span{Start: int32(i * len(address)), End: int32((i+1)*len(address) - 1)}); id.Span != want || id.Type != IP {
			t.Fatalf("got %+v, want %v", id, want)
		}
	}
	if len(found) != times {
		t.Errorf("found %d of %d", len(found), times)
	}
}
