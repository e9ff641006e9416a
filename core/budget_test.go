package core_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pith/core"
)

func TestSmallInputs(t *testing.T) {
	for _, c := range []struct {
		text   string
		opts   core.Options
		points int
	}{
		{"The footbridge at Elderwick reopens on Saturday.", core.Options{Words: 50}, 1},
		{"The footbridge at Elderwick reopens on Saturday.", core.Options{Words: 2}, 1},
		{"Hello", core.Options{}, 1},
		{"Yes. No. Yes. Maybe so.", core.Options{Sentences: 9}, 3},
		{"Yes. No. Maybe so.", core.Options{Words: 4}, 3},
		{"FLOOD WARNING FOR THE LOWER TARN VALLEY REMAINS IN FORCE. THE RIVER WILL PEAK NEAR MIDNIGHT. RESIDENTS SHOULD MOVE CARS TO HIGH GROUND.", core.Options{Sentences: 1}, 1},
		{"Pellam Dairy raised its prices in March. Feed costs had doubled over the winter. Two shops cancelled their orders. A new bottling line opens in June. The owners expect a small profit by autumn.", core.Options{Sentences: 3}, 3},
		{"The orchard lost half its crop to frost. Growers across the valley, many of whom had borrowed heavily to replant after the floods of two years ago, have asked the county for emergency loans and a pause on water charges. Cider prices will rise.", core.Options{Words: 15}, 2},
		{"港口下周关闭三天。渔民对这个决定表示不满。市长说维修无法推迟。", core.Options{Sentences: 2}, 2},
	} {
		got := summarize(c.opts, c.text)
		if len(got.Points) != c.points {
			t.Errorf("%q with %+v: got %q, want %d points", c.text, c.opts, got.Summary, c.points)
		}
		for _, p := range got.Points {
			if s := p.Sources[0]; c.text[s.Start:s.End] != p.Text || !strings.HasSuffix(p.Text, ".") && !strings.HasSuffix(p.Text, "。") && p.Text != c.text {
				t.Errorf("%q is not a whole sentence of %q", p.Text, c.text)
			}
		}
	}
}

func TestBudgetsHoldAndExtractsAreVerbatim(t *testing.T) {
	for seed := range uint64(8) {
		count := 3 + int(seed*seed*2)
		text := shuffled(seed, count)
		analysis := must(shared().Analyze(context.Background(), documents(text), nil))
		var before []string
		for n := 1; n <= min(count+1, 25); n++ {
			got := must(analysis.Summarize(context.Background(), core.Options{Sentences: n}))
			lines := strings.Split(got.Summary, "\n")
			if len(lines) != min(n, count) || slices.ContainsFunc(before, func(l string) bool { return !slices.Contains(lines, l) }) {
				t.Fatalf("seed %d: %d sentences gave %q after %q", seed, n, lines, before)
			}
			before = lines
		}
		for _, budget := range []int{30, 75, 200, 500, 100000} {
			got := must(analysis.Summarize(context.Background(), core.Options{Words: budget}))
			room, end := budget-wordCount(got.Summary), 0
			for _, p := range got.Points {
				s := p.Sources[0]
				if s.Start < end || collapse(text[s.Start:s.End]) != p.Text {
					t.Fatalf("seed %d: %q is out of order or not at %v", seed, p.Text, s)
				}
				end = s.End
			}
			for _, s := range got.Sentences {
				fits := wordCount(text[s.Start:s.End]) <= room && !strings.Contains(got.Summary, text[s.Start:s.End])
				if room < 0 || fits && (room > max(3, budget/10) || budget >= wordCount(text)) || s.Score < 0 || s.Score > 1 {
					t.Fatalf("seed %d: %d of %d words are unused, beside %+v", seed, room, budget, s)
				}
			}
		}
	}
}

func TestLengthsAreOrderedAndGrowWithTheText(t *testing.T) {
	article, book := sample("harbour.md"), shuffled(1, 4000)
	usual := summarize(core.Options{}, article)
	short, long := summarize(core.Options{Length: core.Short}, article), summarize(core.Options{Length: core.Long}, article)
	if n := len(usual.Points); n < 2 || n > 5 || len(short.Points) >= n || len(long.Points) <= n {
		t.Errorf("%d, %d and %d points", len(short.Points), n, len(long.Points))
	}
	if same := summarize(core.Options{Sentences: len(usual.Points)}, article); same.Summary != usual.Summary {
		t.Errorf("asking for the default's count gave %q, not %q", same.Summary, usual.Summary)
	}
	if n := wordCount(summarize(core.Options{}, book).Summary); n < 150 || n >= 400 {
		t.Errorf("%d words for a book", n)
	}
}
