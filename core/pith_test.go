package core_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"pith/core"
	"pith/core/models"
)

func Example() {
	pith, err := core.New(models.Embedded())
	if err != nil {
		panic(err)
	}
	text := "The Skerrow ferry will stop running for six weeks while its engines are replaced. " +
		"Nobody was surprised. A smaller boat will carry passengers, but no cars."
	summary, err := pith.Summarize(context.Background(), []core.Document{{Text: text}}, core.Options{Sentences: 1})
	if err != nil {
		panic(err)
	}
	fmt.Println(summary.Summary)
	// Output: The Skerrow ferry will stop running for six weeks while its engines are replaced.
}

func TestTheMainPointComesFirstWithItsHeading(t *testing.T) {
	if got := summarize(core.Options{}, sample("harbour.md")).Points[0]; !strings.Contains(got.Text, "three tidal turbines") {
		t.Errorf("got %+v", got)
	}
	got := summarize(core.Options{Words: 10000}, sample("proposal.md"))
	for _, structure := range []string{"#", "**", "status", "budget.Take", "retry_share", "example.com", "Motivation", "`"} {
		if strings.Contains(got.Summary, structure) {
			t.Errorf("the summary holds %q", structure)
		}
	}
	if last := got.Points[len(got.Points)-1]; last.Heading != "Alternatives" {
		t.Errorf("got %+v", last)
	}
}

func wrap(text string, width int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		column := 0
		for word := range strings.FieldsSeq(line) {
			if column > 0 && column+1+len(word) > width && line[0] != '#' {
				out.WriteString("\n")
				column = 0
			}
			out.WriteString(word + " ")
			column += 1 + len(word)
		}
		out.WriteString("\n")
	}
	return out.String()
}

func TestHowATextWasSavedMakesNoDifference(t *testing.T) {
	clean := sample("harbour.md")
	scores := func(text string) (all []float64) {
		for _, s := range summarize(core.Options{}, text).Sentences {
			all = append(all, s.Score)
		}
		return all
	}
	for name, text := range map[string]string{
		"BOM":                "\ufeff" + clean,
		"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"wrapped at 40":      wrap(clean, 40),
		"wrapped at 72":      wrap(clean, 72),
		"no blank lines":     strings.ReplaceAll(clean, "\n\n", "\n"),
		"indented":           strings.ReplaceAll(clean, "\n\n", "\n\n\t"),
		"double spaces":      strings.ReplaceAll(clean, ". ", ".  "),
		"no-break spaces":    strings.ReplaceAll(clean, " t", "\u00a0t"),
		"curly quotes":       strings.NewReplacer(`"W`, "“W", `"`, "”", "'", "’").Replace(clean),
		"title without hash": clean[2:],
	} {
		if !slices.Equal(scores(text), scores(clean)) {
			t.Errorf("%s changes the scores", name)
		}
	}
}

func TestSeveralDocumentsMakeOneSummary(t *testing.T) {
	article := sample("harbour.md")
	once, twice := summarize(core.Options{}, article), summarize(core.Options{}, "", article, article)
	if sources := twice.Points[0].Sources; twice.Summary != once.Summary || len(sources) != 2 || sources[0].Document != 1 || sources[1].Document != 2 {
		t.Errorf("a copy changed %q to %+v", once.Summary, twice.Points)
	}
}

func TestEmptyInputGivesAnEmptySummary(t *testing.T) {
	for _, texts := range [][]string{nil, {""}, {" \n\ufeff", ""}} {
		got := string(must(json.Marshal(summarize(core.Options{Sentences: 2}, texts...))))
		if got != `{"summary":"","points":[],"sentences":[],"notices":[]}` {
			t.Errorf("%q gave %s", texts, got)
		}
	}
	if got := summarize(core.Options{}, "# Only a heading\n```\ncode\n```"); got.Summary != "" || got.Notices[0].Code != core.NoticeNoSentences {
		t.Errorf("got %+v", got)
	}
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	refuse := func(opts core.Options, texts ...string) error {
		_, err := shared().Summarize(context.Background(), documents(texts...), opts)
		return err
	}
	half := strings.Repeat("a", core.MaxBytes/2+1)
	wantCode(t, refuse(core.Options{}, half, half), core.CodeTooLarge, "10 MB")
	wantCode(t, refuse(core.Options{}, make([]string, 1001)...), core.CodeTooLarge, "1,000")
	wantCode(t, refuse(core.Options{}, "fine", "a\x00b"), core.CodeNotText, "Document 2")
	wantCode(t, refuse(core.Options{}, "caf\xe9"), core.CodeNotText, "UTF-8")
	for _, opts := range []core.Options{{Words: -1}, {Sentences: -1}, {Length: "tiny"}, {Style: "verse"}, {Words: 5, Sentences: 1}, {Words: 5, Length: core.Long}} {
		wantCode(t, refuse(opts, "Fine."), core.CodeInvalidOption, "option")
	}
}

func TestDamagedModelsAreRefused(t *testing.T) {
	good := models.Embedded()
	for _, damage := range []func(*core.Models){
		func(m *core.Models) { m.Scorer = nil },
		func(m *core.Models) { m.Scorer = m.Scorer[:len(m.Scorer)/2] },
		func(m *core.Models) { m.Scorer = []byte("<!doctype html><title>Not found</title>") },
		func(m *core.Models) { m.Lexicon = m.Lexicon[:1000] },
	} {
		m := good
		damage(&m)
		_, err := core.New(m)
		wantCode(t, err, core.CodeBadModel, "models")
	}
}

func TestProgressRisesToOneAndCancellingStopsIt(t *testing.T) {
	docs := documents(shuffled(2, 300))
	var seen []float64
	want := must(shared().Summarize(context.Background(), docs, core.Options{Progress: func(done float64) { seen = append(seen, done) }}))
	if len(seen) < 10 || !slices.IsSorted(seen) || seen[len(seen)-1] != 1 {
		t.Errorf("progress %v", seen)
	}
	for _, at := range []float64{0.05, 0.3, 0.5, 0.9} {
		ctx, cancel := context.WithCancel(context.Background())
		_, err := shared().Summarize(ctx, docs, core.Options{Progress: func(done float64) {
			if done > at {
				cancel()
			}
		}})
		cancel()
		if wantCode(t, err, core.CodeCancelled, "cancelled"); !errors.Is(err, context.Canceled) {
			t.Errorf("%v does not wrap the context's error", err)
		}
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if got := must(shared().Summarize(context.Background(), docs, core.Options{})); !reflect.DeepEqual(got, want) {
				t.Error("a later, concurrent call gave another result")
			}
		})
	}
	group.Wait()
}
