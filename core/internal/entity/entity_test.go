package entity

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"pith/core/internal/nn"
	"pith/core/internal/text"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var lexicon = must(text.ParseLexicon(must(os.ReadFile("../../models/lexicon.txt"))))

func parse(source string) *text.Corpus {
	return must(text.ParseVerbatim([]string{source}, lexicon, text.Unwatched))
}

// lab/entities/release.py writes the expected values, from PyTorch.
func TestTagsMatchTheTrainer(t *testing.T) {
	var want struct{ Outside []float64 }
	if err := json.Unmarshal(must(os.ReadFile("testdata/parity.json")), &want); err != nil {
		t.Fatal(err)
	}
	var got []float64
	r := must(Load(must(os.ReadFile("../../models/entities.safetensors")), lexicon))
	r.tag(NewInput(parse(string(must(os.ReadFile("../../../testdata/harbour.md")))), true), text.Unpaced(), func(_ text.Span, chances nn.Matrix) {
		for i := range chances.Rows {
			got = append(got, float64(chances.Row(i)[0]))
		}
	})
	if len(got) != len(want.Outside) {
		t.Fatalf("%d tokens, want %d", len(got), len(want.Outside))
	}
	for i := range got {
		if !(math.Abs(got[i]-want.Outside[i]) < 1e-4) {
			t.Fatalf("token %d: %v, want %v", i, got[i], want.Outside[i])
		}
	}
}

// checkMarked compares what find reports with the {Type:text} marks of each case.
func checkMarked(t *testing.T, find func(source string, report func(text.Span, Type)), cases ...string) {
	t.Helper()
	for _, want := range cases {
		source := strings.ReplaceAll(want, "}", "")
		for kind := range Types {
			source = strings.ReplaceAll(source, "{"+kind.String()+":", "")
		}
		got, at := "", int32(0)
		find(source, func(s text.Span, kind Type) {
			got, at = fmt.Sprintf("%s%s{%s:%s}", got, source[at:s.Start], kind, source[s.Start:s.End]), s.End
		})
		if got += source[at:]; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestIdentifiers(t *testing.T) {
	checkMarked(t, func(source string, report func(text.Span, Type)) {
		for _, id := range must(Identifiers(source, text.Unwatched)) {
			report(id.Span, id.Type)
		}
	},
		"Copy {Email:a.o'neil+x@example.co.uk}, <{Email:zoë@example.org}> mailto:{Email:B@EXAMPLE.NET}. Or {Email:ines [at] example [dot] org}.",
		"See [it]({Url:https://example.com/a_(b)?c=1&d=2}), {Url:www.example.xyz/x} or {Url:example.org}. Not main.py, e.g. or 3.5.",
		"Hosts {Ip:10.0.0.1}, {Ip:192.168.1.20:8080}, ip={Ip:172.16.0.9}, {Ip:2001:db8::1} and {Ip:00:1A:2B:3C:4D:5E}. Not std::vector or 09:14:55.",
		"Ring mobile:{Phone:(303) 555-0147}, {Phone:+44 (0)20 7946 0018 ext. 12}, {Phone:657.251.6141} or {Phone:06 12 34 56 78}.",
		"Either {Phone:303-555-0147} {Phone:303-555-0148}, tel.{Phone:5550147} or {Phone:020 7946\n0018}.",
		"Pay by {Card:4111 1111 1111 1111} 12/28 or {Card:378282246310005}, or to {Account:GB82 WEST 1234 5698 7654 32} today.",
		"Sort code {Account:12-34-56}, account number {Account:31926819}, IBAN {Account:DE89370400440532013000}.",
		"SSN {Id:078-05-1120}, passport {Id:X1234567}, patient no. {Id:48213}, case {Id:22302/10}, NI {Id:AB 12 34 56 C}, @{Id:ines_v}.",
		"Its id is {Id:123e4567-e89b-12d3-a456-426614174000} now.",
		`password: {Secret:hunter2!} and DB_PASS="{Secret:two words}" and my PIN is {Secret:4821}. The password is wrong.`,
		"Keys {Secret:AKIAIOSFODNN7EXAMPLE} and {Secret:q8Zr2LmX0aV7tYb3Nc9KdE1u}; not getElementByIdOrNull2.",
		"{Secret:-----BEGIN PRIVATE KEY-----\nMIIB\n-----END PRIVATE KEY-----}\nDone.",
		"Batch 7741902 drifted -0.82 in version 3.5.1, by 1,200,000 or 3.14159265 over 12000km in rows 1 2 3 4 5 6 7 8.",
	)
}

func TestDatesAgesAmountsAndAddresses(t *testing.T) {
	checkMarked(t, func(source string, report func(text.Span, Type)) {
		c := parse(source)
		for _, m := range applyRules(c, nil, allRules, text.Unpaced()) {
			report(text.Span{Start: c.Tokens[m.Tokens.Start].Span.Start, End: c.Tokens[m.Tokens.End-1].Span.End}, m.Type)
		}
	},
		"On {Date:Monday}, {Date:3 and 4 March 2021}, {Date:Jan. 3rd, 2020}, {Date:2021-03-03}, {Date:3/4/21} and {Date:03.04.2021} we may march.",
		"It ran for {Date:three years} in the {Date:1990s}, from {Date:9.30 a.m}. to {Date:17:45}.",
		"She is {Age:42}, he is aged {Age:7}, and Osterholt, {Age:61}, has a {Age:six}-year-old. There are 42 boats.",
		"It cost {Amount:£14 million}, {Amount:US$3.50}, {Amount:EUR 1,400}, {Amount:forty pounds} or {Amount:375 Turkish liras (TRY)}: up {Amount:12%}.",
		"Write to {Address:14 Harbour View Road}, {Address:Flat 3}, {Address:IV51 9XT}, or PO {Address:Box 7}, Austin, TX {Address:78701}.",
		"They met {Name:Владимир Орлов} at α level, with Mr {Person:Justice}.",
	)
}

func TestLinking(t *testing.T) {
	// Each name is followed by the letter of its entity.
	for kind, cases := range map[Type][]string{
		Person: {
			"Osterholt a|Priya Osterholt a|Ms OSTERHOLT a|Priya a|P. Osterholt a|Osterholt, Priya a|Priya K. Osterholt a",
			"Priya Osterholt a|Tom Osterholt b|Priya a|T. Osterholt b|Osterholt c",
			"Mr John Smith a|Mrs Ann Smith b|Mrs Smith b|Mr Smith a",
			"Mr Smith a|Mrs Smith b|Mr Smith a",
			"Robin van Persie a|van Persie a|John A. Hale b|John B. Hale c",
		},
		Organization: {
			"National Health Service a|NHS a|N.H.S. a|the National Health Service a|National Trust b",
			"DOJ a|Department of Justice a|Pellam Dairy Ltd b|Pellam Dairy b|Pellam b",
		},
		Phone: {"303-555-0147 a|(303) 555 0147 a|303-555-0148 b"},
	} {
		for _, c := range cases {
			var references []Reference
			var want, got string
			for item := range strings.SplitSeq(c, "|") {
				gender := map[string]string{"Mr": "m", "Mrs": "f", "Ms": "f"}[strings.Fields(item)[0]]
				references, want = append(references, Reference{Text: item[:len(item)-2], Type: kind, Gender: gender}), want+item[len(item)-1:]
			}
			letters := map[int32]string{}
			for _, id := range NewLinker(lexicon).Link(len(references), func(i int) Reference { return references[i] }, text.Unpaced()) {
				if letters[id] == "" {
					letters[id] = string(rune('a' + len(letters)))
				}
				got += letters[id]
			}
			if got != want {
				t.Errorf("%s: got %s", c, got)
			}
		}
	}
}
