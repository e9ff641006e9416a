package text

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func parse(t testing.TB, source string) *Corpus {
	t.Helper()
	c, err := Parse([]Source{{Text: source}}, &Lexicon{}, Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// outline joins the sentences with "|", marking headings with "#" and titles with "##".
func outline(c *Corpus) string {
	var parts []string
	for _, s := range c.Sentences {
		parts = append(parts, strings.Repeat("#", int(s.Role))+s.Text)
	}
	return strings.Join(parts, "|")
}

func TestSentenceBoundaries(t *testing.T) {
	for _, want := range []string{
		"Okonedo et al. [2017] measured silt in four estuaries (see Fig. 3b). |Their counts were later revised.",
		"Our depot is in 's-Gravenzande. |Drivers start at six. |The canteen dates from the '80s. |Press the ''join'' button to apply.",
		"We borrowed the atlas by R. Quillfeather and the notes of T. McAllery, both now overdue. |The library has written twice.",
		"The harbour board voted on Monday to dredge the\nnorth channel before the herring fleet returns in\nearly spring. |Work should take about\nnine weeks.",
		"The logger printed ...[731 208 945 116 372 850 664 019 527 483 290 775] and then stopped. |Nobody restarted it.",
		"Mr. Brown met Dr. J. R. White of the U.S. Navy at 5 p.m. on Jan. 3. |They moved to the U.S. |The rest stayed.",
		"She said no. |Room No. 5 was free. |It cost $3.50. |Apple Inc. shares fell in 2019. |Prices rose.",
		"'We are done.' |He left. |“Why?” she asked. |“Because!” |It works (really.) |Yahoo! said so.",
		`"It fell down."|I saw it, he said.|Police came and left.|"We tried," they wrote. |Call fmt.Println to print.`,
		"It opened in 1911.[3] |It closed... and reopened… |Nobody came.",
		"no capitals here. |none at all. |is that fine? |yes.",
		"THE RIVER WILL PEAK AT 9. |MR. HALE SAYS SO. |MOVE YOUR CARS.",
		"港口下周关闭。|渔民表示不满！|「为什么？」|没有人知道。",
		"Il dit : « Bonjour ! » |Elle part.",
		"**Stop now.** |*Then* read [the guide](http://a.b/c.d). |Run `make all`.",
	} {
		source := strings.ReplaceAll(want, "|", "")
		var got []string
		for _, s := range parse(t, source).Sentences {
			got = append(got, source[s.Span.Start:s.Span.End])
		}
		if !slices.Equal(got, strings.Split(strings.ReplaceAll(want, " |", "|"), "|")) {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestStructureIsNeverRunningText(t *testing.T) {
	for source, want := range map[string]string{
		"# Title\nFirst line.\n## Part ##\nSecond line.":                       "##Title|First line.|#Part|Second line.",
		"Title\n=====\n\nPart\n----\nIt rained.\n---\nIt stopped.":             "##Title|#Part|It rained.|It stopped.",
		"---\ntitle: x\n---\nIt rained.":                                       "It rained.",
		"---\nIt rained: hard.\n---\nIt stopped.":                              "It rained: hard.|It stopped.",
		"One.\n```go\nx := 1. Not text.\n\n# no\n```\nTwo.":                    "One.|Two.",
		"One.\n\n    for (i = 0; i < n; i++) {\n    }\n\nTwo.":                 "One.|Two.",
		"One.\n\na | b\n--|--\nc. | d.\n\n| e. | f. |\nTwo.":                   "One.|Two.",
		"See [this][a] and [that].\n\n[a]: http://x.y/z\n[that]: /b \"B\"":     "See this and that.",
		"[![logo](a.png)](b) It ![x](y) works[^1].\n\n[^1]: A note.":           "It works.",
		"One. <!-- no. -->Two<br>three.\n\n<script>\nno.\n</script>\nFour.":    "One.|Two three.|Four.",
		"Pack:\n- the tent\n- the stove\n  and its fuel\n1. [x] a map":         "Pack:|the tent|the stove and its fuel|a map",
		"Steps:\na. Open the gate.\nb) Shut it.":                               "Steps:|Open the gate.|Shut it.",
		"> Quoted and\n> wrapped.\n>\n> Again.":                                "Quoted and wrapped.|Again.",
		"Storm Closes Port\n\nIt rained.\n\n2. Damage\n\nRoofs fell.":          "##Storm Closes Port|It rained.|#Damage|Roofs fell.",
		"Storm closes port\nIt rained all night and for most of the next day.": "##Storm closes port|It rained all night and for most of the next day.",
	} {
		if got := outline(parse(t, source)); got != want {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestPlainTextIsNotMistakenForMarkup(t *testing.T) {
	for source, want := range map[string]string{
		"One.\n\n\tAn indented paragraph is still prose.":            "One.|An indented paragraph is still prose.",
		"One.\n\n~~~\n\nThe next scene.\n\n~~~\n\nThe last.":         "One.|The next scene.|The last.",
		`Use 2 * 3 * 4, a_b_c, *.txt, C:\temp and List<String> now.`: `Use 2 * 3 * 4, a_b_c, *.txt, C:\temp and List<String> now.`,
		"If a < b and c > d [1][2], #3 wins.":                        "If a < b and c > d [1][2], #3 wins.",
		"Hello world":                                                "Hello world",
		"<table> is the element for grids.\nUse it well.":            "<table> is the element for grids.|Use it well.",
		"Buy milk\nCall Ines\nBook the van":                          "Buy milk|Call Ines|Book the van",
		"The count of boats that came home rose to\n12. Nobody had expected that many - or\n- said the clerk - even half.": "The count of boats that came home rose to 12.|Nobody had expected that many - or - said the clerk - even half.",
		"\x1b[1;32mA bell \a and an \x1b[31mescape\x1b[0m \x1b go.\x1b[0m":                                                 "A bell and an escape go.",
	} {
		if got := outline(parse(t, source)); got != want {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestTokensAndStems(t *testing.T) {
	const source = "O’Sullivan’s well-known boats **don't** cost $1,000.50… 港口"
	c := parse(t, source)
	var got []string
	for _, token := range c.Tokens {
		form := c.Forms[token.Form]
		if source[token.Span.Start:token.Span.End] != form.Text {
			t.Errorf("%q is not at %v", form.Text, token.Span)
		}
		if form.Stem >= 0 {
			form.Folded = c.Stems[form.Stem]
		}
		got = append(got, form.Folded)
	}
	if want := strings.Fields("o'sullivan 's well - known boat do n't cost $ 1,000.50 ... 港 口"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAccentsAreAlikeHoweverComposed(t *testing.T) {
	if c := parse(t, "Caf\u00e9 cafe\u0301"); len(c.Tokens) != 2 || len(c.Stems) != 1 {
		t.Errorf("stems %q", c.Stems)
	}
}

func TestTranscriptsKeepTheirSpeakers(t *testing.T) {
	c := parse(t, "Ines: We start at nine. Bring boots.\nTom Hale: Fine by me\nInes: Good.")
	var got []string
	for _, s := range c.Sentences {
		got = append(got, c.Speakers[s.Speaker].Name)
	}
	if want := []string{"Ines", "Ines", "Tom Hale", "Ines"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if c := parse(t, "Note: it rained.\n\nIt stopped.\n\nWarning: it may flood."); len(c.Speakers) != 1 {
		t.Errorf("labels were taken for speakers: %v", c.Speakers)
	}
}

func TestTextWithoutPunctuationIsCutAndNothingLost(t *testing.T) {
	for _, source := range []string{strings.Repeat("and so it went on ", 500) + "end", strings.Repeat("é", 5000)} {
		c, total := parse(t, source), 0
		for _, s := range c.Sentences {
			if total += len(strings.ReplaceAll(s.Text, " ", "")); len(s.Text) > maxPiece {
				t.Fatalf("a piece of %d bytes", len(s.Text))
			}
		}
		if want := len(strings.ReplaceAll(source, " ", "")); total != want {
			t.Errorf("%d of %d bytes are left", total, want)
		}
	}
}

func checkSpans(t *testing.T, source string) {
	c, end := parse(t, source), int32(0)
	for _, s := range c.Sentences {
		if s.Span.Start < end || s.Span.Len() <= 0 || int(s.Span.End) > len(source) || s.Text != strings.Join(strings.Fields(s.Text), " ") {
			t.Fatalf("%q: bad sentence %+v", source, s)
		}
		end = s.Span.End
		rest := source[s.Span.Start:end]
		for _, r := range strings.ReplaceAll(s.Text, " ", "") {
			var found bool
			if _, rest, found = strings.Cut(rest, string(r)); !found {
				t.Fatalf("%q: %q is not in its span %v", source, s.Text, s.Span)
			}
		}
		for _, token := range c.TokensOf(&s) {
			if token.Span.Start < s.Span.Start || token.Span.End > end {
				t.Fatalf("%q: token %v is outside %v", source, token.Span, s.Span)
			}
		}
	}
}

func TestSpansHoldTheirTextInAnySoupOfMarkup(t *testing.T) {
	parts := strings.Split("a|Word|Mr.|3.|. |? |。|…| | |\n|\n\n|\r\n|\t|    |*|**|_|~~|`|```|[|]|](|)|![|[^1]|<|>|<b>|<!--|-->|\\|#|# |- |1. |---|:|'|“|”|é|港|😀|\ufeff|\u00a0|n't|\x1b[0m", "|")
	rng := rand.New(rand.NewPCG(7, 7))
	for range 20000 {
		var source strings.Builder
		for range 1 + rng.IntN(25) {
			source.WriteString(parts[rng.IntN(len(parts))])
		}
		checkSpans(t, source.String())
		checkNothingIsLeftOut(t, source.String())
	}
}

func FuzzParse(f *testing.F) {
	f.Add("# A\n\nMr. B *said* [so](x). “Why?”\n- `c`\n\n| a |\n|--|")
	f.Add("---\na: b\n---\nT\n===\n> 1. [x] O'Neil's <b>a</b><!-- c --> ![i](j)[^1] \\* ~~d~~\r\n\n[r]: a.b\n~~~go\n$$\n<pre>\n\x1b[0m")
	f.Add("Ines: e.g. No. 3.\nTom: U.S. J. Doe.The end… 港口。」\nInes: e\u0301\u00ad 1,000.5\u2028CHAPTER IV. Flood")
	f.Fuzz(func(t *testing.T, source string) {
		source = strings.ToValidUTF8(source, "")
		checkSpans(t, source)
		checkNothingIsLeftOut(t, source)
	})
}

// checkNothingIsLeftOut holds ParseVerbatim to its word, since a name outside every token would leak.
func checkNothingIsLeftOut(t *testing.T, source string) {
	c, err := ParseVerbatim([]string{source}, &Lexicon{}, Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	rest := []byte(source)
	for _, token := range c.Tokens {
		clear(rest[token.Span.Start:token.Span.End])
	}
	for i, r := range string(rest) {
		if escape := strings.LastIndexByte(source[:i], 0x1b); IsAlphanumeric(r) && (escape < 0 || escape+colourLength(source[escape:]) <= i) {
			t.Fatalf("%q: byte %d is in no token", source, i)
		}
	}
}

func FuzzStemmersTakeAnyWord(f *testing.F) {
	for _, word := range []string{"generously", "l'été", "continuellement", "diciéndoselo", "häftigheterna", "házaikban", "красивейшими"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		if word = Fold(strings.ToValidUTF8(word, "")); len(word) > maxWord || !strings.ContainsFunc(word, IsAlphanumeric) {
			return
		}
		if Stem(word) == "" {
			t.Errorf("%q has no stem", word)
		}
		for language, stem := range stemmers {
			if !utf8.ValidString(stem(word, true)) {
				t.Errorf("%s breaks a character of %q", language, word)
			}
		}
	})
}
