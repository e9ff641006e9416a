package core_test

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pith/core"
	"pith/core/models"
)

var rewriting = []core.Style{core.Concise, core.Headline, core.Abstract}

func TestASpeakerWhoSaysNothingIsPassedOver(t *testing.T) {
	talk := "Ann: We moved the launch to March because of the strike.\nBob: That gives the printers two more weeks.\nAnn: Good.\nBob: I will tell the board on Monday.\n\nNext steps:\n\nAnn: None."
	for _, style := range []core.Style{core.Extract, core.Concise, core.Abstract} {
		if got := summarize(core.Options{Sentences: 2, Style: style}, talk).Summary; !strings.Contains(got, "launch") {
			t.Errorf("%s: got %q", style, got)
		}
	}
}

func TestEveryStyleKeepsToItsBudgetAndToTheWordsOfItsSources(t *testing.T) {
	word := regexp.MustCompile(`[\pL\pN]+`)
	glue := strings.Fields("the a an and is are was were who that says say")
	for _, text := range []string{sample("harbour.md"), sample("proposal.md"), shuffled(1, 40)} {
		analysis := must(shared().Analyze(context.Background(), documents(text), nil))
		shortest := wordCount(must(analysis.Summarize(context.Background(), core.Options{Words: 1})).Summary)
		for _, style := range rewriting {
			for _, budget := range []int{1, 7, 45, 90} {
				summary := must(analysis.Summarize(context.Background(), core.Options{Style: style, Words: budget}))
				if got := wordCount(summary.Summary); got == 0 || got > budget && (style == core.Headline || budget >= shortest || len(summary.Points) > 1) {
					t.Errorf("%s in %d words has %d: %q", style, budget, got, summary.Summary)
				}
				for _, point := range summary.Points {
					known := glue
					for _, s := range point.Sources {
						known = slices.Concat(known, word.FindAllString(strings.ToLower(text[s.Start:s.End]), -1))
					}
					for _, w := range word.FindAllString(strings.ToLower(point.Text), -1) {
						if !slices.Contains(known, w) {
							t.Errorf("%s: %q of %q is in none of its sources", style, w, point.Text)
						}
					}
				}
			}
		}
	}
}

func TestShortenedSentencesSaveWordsAndAreStillCounted(t *testing.T) {
	text := sample("harbour.md")
	for _, style := range []core.Style{core.Concise, core.Abstract} {
		var before []core.Point
		for n := 1; n <= 6; n++ {
			points := summarize(core.Options{Style: style, Sentences: n}, text).Points
			if len(points) != n {
				t.Fatalf("%s: %d points, want %d", style, len(points), n)
			}
			for _, old := range before {
				if !slices.ContainsFunc(points, func(p core.Point) bool { return p.Sources[0] == old.Sources[0] }) {
					t.Errorf("%s: %q went at %d sentences", style, old.Text, n)
				}
			}
			before = points
		}
		short, whole := 0, 0
		for _, point := range before {
			short, whole = short+wordCount(point.Text), whole+wordCount(text[point.Sources[0].Start:point.Sources[0].End])
		}
		if short >= whole {
			t.Errorf("%s has %d words for sentences of %d", style, short, whole)
		}
	}
}

func TestALoneSentenceIsShortenedToo(t *testing.T) {
	for _, style := range rewriting {
		got := summarize(core.Options{Style: style}, "However, the council, which met on Tuesday, approved the bridge after a long debate.").Summary
		if !strings.HasPrefix(got, "The council approved the bridge") {
			t.Errorf("%s: got %q", style, got)
		}
	}
}

func TestAHeadlineIsOneShortLineOnTheTextsSubject(t *testing.T) {
	summary := summarize(core.Options{Style: core.Headline}, sample("harbour.md"))
	if got := summary.Summary; len(summary.Points) != 1 || wordCount(got) > 12 || wordCount(got) < 5 || !strings.Contains(got, "Skerrow") {
		t.Errorf("got %q", got)
	}
	for _, opts := range []core.Options{{Style: core.Headline, Sentences: 1}, {Style: core.Headline, Length: core.Short}} {
		wantCode(t, opts.Check(), core.CodeInvalidOption, `"words"`)
	}
}

func TestEveryStyleObeysAnonymize(t *testing.T) {
	text := "Maria Okafor, who lives in Leeds, opened a bakery on Elm Street. She employs twelve people at the bakery. Okafor sells bread to Tom Baker."
	for _, style := range rewriting {
		for _, words := range []int{2, 12, 20} {
			got := summarize(core.Options{Style: style, Words: words, Anonymize: &core.AnonymizeOptions{Hide: []string{"bakery"}}}, text).Summary
			if leak := regexp.MustCompile(`(?i)maria|okafor|leeds|elm|tom|baker`).FindString(got); leak != "" || got == "" {
				t.Errorf("%s: %q", style, got)
			}
		}
	}
}

func TestHowATextIsSavedChangesNoStyle(t *testing.T) {
	text := sample("harbour.md")
	wrapped := "\ufeff" + strings.ReplaceAll(regexp.MustCompile(`(?m)^[^#].{60,}?\w `).ReplaceAllString(text, "$0\n"), "\n", "\r\n")
	for _, style := range rewriting {
		if got, want := summarize(core.Options{Style: style}, wrapped).Summary, summarize(core.Options{Style: style}, text).Summary; got != want {
			t.Errorf("%s: got %q, want %q", style, got, want)
		}
	}
}

func TestWhatCannotBeShortenedComesBackWhole(t *testing.T) {
	const french = "Le conseil, qui s’est réuni mardi, a approuvé la construction d’un nouveau pont sur la rivière. Les travaux commenceront au printemps."
	const short = "However, the council, which met on Tuesday, approved the bridge."
	for _, style := range []core.Style{core.Concise, core.Abstract} {
		if got := summarize(core.Options{Style: style, Sentences: 2}, french).Summary; collapse(got) != french {
			t.Errorf("%s: got %q", style, got)
		}
		if got := summarize(core.Options{Style: style, Words: 50}, short).Summary; got != short {
			t.Errorf("%s: got %q", style, got)
		}
	}
	if got := summarize(core.Options{Style: core.Headline, Words: 3}, french).Summary; got != "Le conseil, qui…" && got != "Les travaux commenceront…" {
		t.Errorf("got %q", got)
	}
	for _, style := range rewriting {
		if got := summarize(core.Options{Style: style}, " \n"); got.Summary != "" || len(got.Points) != 0 {
			t.Errorf("%s: got %+v for no text", style, got)
		}
	}
}

func TestAStyleNamesTheModelThatItLacks(t *testing.T) {
	all := models.Embedded()
	pith, docs := must(core.New(core.Models{Lexicon: all.Lexicon, Scorer: all.Scorer, Entities: all.Entities, Syntax: all.Syntax})), documents(sample("harbour.md"))
	must(pith.Summarize(context.Background(), docs, core.Options{Style: core.Concise}))
	_, err := pith.Summarize(context.Background(), docs, core.Options{Style: core.Abstract})
	wantCode(t, err, core.CodeBadModel, "Writer")
}
