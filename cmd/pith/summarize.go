package main

import (
	"cmp"
	"strings"

	"pith/core"
)

func summarize(args []string, std streams) error {
	flags := newFlags()
	flags.Int("sentences", 0, "")
	flags.Int("words", 0, "")
	flags.String("length", "", "")
	flags.String("query", "", "")
	flags.String("style", "", "")
	return report[core.Options, core.Summary]{
		fields: []string{"sentences", "words", "length", "query", "style"},
		take:   core.Fields.TakeOptions,
		hiding: func(o *core.Options) **core.AnonymizeOptions { return &o.Anonymize },
		make:   (*core.Pith).Summarize,
		plain: func(summary core.Summary, o core.Options) (string, []core.Notice) {
			if o.Style == core.Headline {
				o.Words = cmp.Or(o.Words, core.HeadlineWords)
			}
			return plainSummary(summary, o.Words), summary.Notices
		},
	}.run(flags, args, std)
}

// plainSummary is the summary for reading. In a transcript each line says who
// speaks, as far as a budget of words has room.
func plainSummary(summary core.Summary, budget int) string {
	var out strings.Builder
	room := budget - len(strings.Fields(summary.Summary))
	for _, point := range summary.Points {
		if size := len(strings.Fields(point.Speaker)); !strings.HasPrefix(point.Text, point.Speaker) && (budget == 0 || size <= room) {
			out.WriteString(point.Speaker + ": ")
			room -= size
		}
		out.WriteString(point.Text + "\n")
	}
	return out.String()
}
