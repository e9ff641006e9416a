package core_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pith/core"
)

// addTexts seeds a fuzz target with one text of each kind that has rules of its own, and with soup.
func addTexts(f *testing.F) {
	for _, text := range []string{
		"Dr Priya Osterholt, 42, met Tom Hale of Pellam Dairy Ltd. on 3 March 2021. Ms OSTERHOLT's bill was £4,500.",
		"# Minutes\n\nInes: Ring +44 (0)20 7946 0018.\nTom: Or write to t.hale@example.org.\nInes: **Tom** is at [work](https://example.org/t?x=1).",
		"- card 4111 1111 1111 1111\n- password: \"hunter 2\"\n- 12 Harbour View Road, Flat 3, EH6 6QW\n\n> [Person_1] is Person\\_2.",
		"The host is 10.0.0.1:80 or fe80::1.\r\n\r\n```\nAPI_KEY=sk_live_a1B2c3D4e5F6\n```\n| Hale | 3/3/21 |\n|--|--|",
		"Le port est fermé et les pêcheurs ne sont pas contents de la décision. 港口下周关闭。 Иван Петров e\u0301 😀",
	} {
		f.Add(text)
	}
	// Changing bytes seldom makes a name, so these join whole parts at random.
	parts := strings.Split("Priya|Osterholt|Mr. |Dr |Hale's|NHS|Will|May|3 |2021|a@b.org|x.com/|+44 20 7946|0018|[Person_1]|Person_2|password: |the |met |of |"+
		" | | |. |, |\n|\n\n|\r\n|: |-|*|**|_|`|[|](|)|<b>|\\|# |- |> |'|’|é|\u0301|\u00ad|\ufeff|港|😀|\x1b[0m", "|")
	rng := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		var text strings.Builder
		for range 1 + rng.IntN(30) {
			text.WriteString(parts[rng.IntN(len(parts))])
		}
		f.Add(text.String())
	}
}

// refused reports whether err is a refusal that Pith states. Any other error fails the test.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if e, ok := errors.AsType[*core.Error](err); err != nil && (!ok || e.Code == "" || e.Message == "") {
		t.Fatalf("an error without a code: %v", err)
	}
	return err != nil
}

func slicesWholeCharacters(text string, start, end int) bool {
	return 0 <= start && start < end && end <= len(text) && utf8.ValidString(text[start:end])
}

func FuzzSummariesQuoteTheirSource(f *testing.F) {
	addTexts(f)
	f.Fuzz(func(t *testing.T, text string) {
		const budget = 12
		analysis, err := shared().Analyze(context.Background(), documents(text), nil)
		if refused(t, err) {
			return
		}
		got := must(analysis.Summarize(context.Background(), core.Options{Words: budget}))
		if len(got.Points) > 1 && wordCount(got.Summary) > budget {
			t.Fatalf("%q is over budget", got.Summary)
		}
		for _, s := range got.Sentences {
			if !slicesWholeCharacters(text, s.Start, s.End) || !(s.Score >= 0 && s.Score <= 1) {
				t.Fatalf("bad sentence %+v", s)
			}
		}
		for _, p := range got.Points {
			rest := text[p.Sources[0].Start:p.Sources[0].End]
			for _, r := range strings.ReplaceAll(p.Text, " ", "") {
				var found bool
				if _, rest, found = strings.Cut(rest, string(r)); !found {
					t.Fatalf("%q is not at %v", p.Text, p.Sources[0])
				}
			}
		}
		hidden, err := analysis.Summarize(context.Background(), core.Options{Words: budget, Anonymize: &core.AnonymizeOptions{}})
		if !refused(t, err) && len(hidden.Points) != len(got.Points) {
			t.Fatalf("anonymizing turned %q into %q", got.Summary, hidden.Summary)
		}
	})
}

func FuzzAnonymizedTextRestores(f *testing.F) {
	addTexts(f)
	f.Fuzz(func(t *testing.T, text string) {
		key := core.NewKey()
		got, err := shared().Anonymize(context.Background(), text, core.AnonymizeOptions{Key: key})
		if refused(t, err) {
			return
		}
		rebuilt, at := "", 0
		for _, e := range got.Entities {
			if e.Start < at || !slicesWholeCharacters(text, e.Start, e.End) {
				t.Fatalf("bad entity %+v", e)
			}
			rebuilt, at = rebuilt+text[at:e.Start]+e.Placeholder, e.End
		}
		if rebuilt+text[at:] != got.Text {
			t.Fatalf("%+v do not give %q", got.Entities, got.Text)
		}
		if back := must(must(core.LoadKey(must(json.Marshal(key)))).Restore(got.Text)); back != text {
			t.Fatalf("%q came back as %q", got.Text, back)
		}
	})
}

func FuzzAKeyThatLoadsWorks(f *testing.F) {
	const text = "Dr Osterholt wrote to a@example.org, and to Tom Hale."
	f.Add([]byte(sample("key-v1.json")), "Dr [Person_2] wrote to [Email_1]. Ms [Person_2] knows [Person_1].")
	f.Add([]byte(`{"format":"pith-key","version":1,"entities":[{"placeholder":"[Person_999999999]","name":"Al Hale","spellings":["Al Hale","",","]}]}`),
		`\[person\_7\]Person_999999999_Id_1`)
	f.Fuzz(func(t *testing.T, file []byte, edited string) {
		key, err := core.LoadKey(file)
		if refused(t, err) {
			return
		}
		_, err = key.Restore(edited)
		refused(t, err)
		safe := must(shared().Anonymize(context.Background(), text, core.AnonymizeOptions{Key: key})).Text
		saved := must(json.Marshal(key))
		again := must(core.LoadKey(saved))
		if back := must(again.Restore(safe)); back != text || !bytes.Equal(must(json.Marshal(again)), saved) {
			t.Fatalf("%q came back as %q from %s", safe, back, saved)
		}
	})
}

func FuzzOptionsAreObeyedOrRefused(f *testing.F) {
	docs := documents("Priya Osterholt runs the ferry to Elderwick. It stops in March. Ms Osterholt blames the silt. Fares rise by 5%.")
	for _, options := range []string{
		`{"sentences": 2, "query": "silt"}`, `{"words": 1e3, "style": "extract"}`, `{"length": "short", "anonymize": true}`,
		`{"anonymize": {"types": "people", "hide": ["the ferry"], "keep": "Elderwick", "groups": [["Priya Osterholt", "March"], []]}}`,
	} {
		f.Add([]byte(options))
	}
	f.Fuzz(func(t *testing.T, options []byte) {
		var fields core.Fields
		if json.Unmarshal(options, &fields) != nil {
			return
		}
		opts, err := fields.TakeOptions(core.Options{})
		if refused(t, err) {
			return
		}
		got := must(shared().Summarize(context.Background(), docs, opts))
		if len(got.Points) == 0 || opts.Sentences > 0 && len(got.Points) > opts.Sentences {
			t.Fatalf("%d points", len(got.Points))
		}
	})
}

func FuzzEveryStyleKeepsItsBudgetAndHidesNames(f *testing.F) {
	addTexts(f)
	words := strings.Fields(`Priya Osterholt he She , , . " ( ) - — : ; 's the a who which said was sold and but However on Monday in Leeds not if $ 5 % um shares big`)
	rng := rand.New(rand.NewPCG(6, 6))
	for range 100 {
		text := "Dr Priya Osterholt sold the shares. "
		for range 1 + rng.IntN(40) {
			text += words[rng.IntN(len(words))] + []string{" ", " ", " ", " ", ""}[rng.IntN(5)]
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		analysis, err := shared().Analyze(context.Background(), documents(text), nil)
		if refused(t, err) {
			return
		}
		for _, style := range rewriting {
			for _, budget := range []int{0, 3, 12} {
				got := must(analysis.Summarize(context.Background(), core.Options{Style: style, Words: budget}))
				if budget > 0 && wordCount(got.Summary) > budget && (len(got.Points) > 1 || style == core.Headline) || !utf8.ValidString(got.Summary) {
					t.Fatalf("%s in %d words: %q", style, budget, got.Summary)
				}
			}
			got, err := analysis.Summarize(context.Background(), core.Options{Style: style, Anonymize: &core.AnonymizeOptions{Hide: []string{"Osterholt"}}})
			if !refused(t, err) && slices.Contains(strings.Fields(got.Summary), "Osterholt") && slices.Contains(strings.Fields(text), "Osterholt") {
				t.Fatalf("%s shows a hidden name: %q", style, got.Summary)
			}
		}
	})
}
