package main

import (
	"fmt"
	"strings"

	"pith/core"
)

func concepts(args []string, std streams) error {
	flags := newFlags()
	flags.Int("nodes", 0, "")
	return report[core.ConceptOptions, core.ConceptMap]{
		fields: []string{"nodes"},
		take:   core.Fields.TakeConceptOptions,
		hiding: func(o *core.ConceptOptions) **core.AnonymizeOptions { return &o.Anonymize },
		make:   (*core.Pith).Concepts,
		plain:  func(m core.ConceptMap, _ core.ConceptOptions) (string, []core.Notice) { return graphviz(m), m.Notices },
	}.run(flags, args, std)
}

var (
	// topicColours are light enough for black text. They repeat after the eighth topic.
	topicColours = []string{"#cfe3f5", "#fde0c2", "#d3ecd0", "#f8d3d6", "#e2d8f0", "#f7f0b8", "#cdeeea", "#e3e3e3"}
	kindShapes   = map[string]string{
		"person": "shape=ellipse", "organization": "shape=box", "place": "shape=hexagon", "name": "shape=octagon", "term": `shape=box, style="filled,rounded"`,
	}
)

// graphviz writes a map in the DOT language: colour for the topic, shape for the kind, size for salience.
func graphviz(m core.ConceptMap) string {
	var out strings.Builder
	out.WriteString(`digraph concepts {
  graph [rankdir=LR, overlap=false];
  node [fontname=Helvetica, style=filled, color="#777777"];
  edge [fontname=Helvetica, fontsize=11, color="#777777"];
`)
	for _, n := range m.Nodes {
		fmt.Fprintf(&out, "  %d [label=%s, %s, fillcolor=%q, fontsize=%.0f];\n",
			n.ID, quoteDOT(n.Label), kindShapes[n.Kind], topicColours[n.Topic%len(topicColours)], 12+10*n.Salience)
	}
	for _, e := range m.Edges {
		style := "style=dashed, dir=none"
		if e.Stated {
			style = fmt.Sprintf("penwidth=%.1f", 1+2*e.Weight)
		}
		fmt.Fprintf(&out, "  %d -> %d [label=%s, %s];\n", e.From, e.To, quoteDOT(e.Label), style)
	}
	return out.String() + "}\n"
}

// Graphviz reads escapes such as \N and entities such as &lt; in a quoted label.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", " ")

func quoteDOT(label string) string { return `"` + dotEscapes.Replace(printable(label)) + `"` }
