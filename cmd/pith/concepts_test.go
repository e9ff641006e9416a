package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pith/core"
)

func TestGraphvizAndJSONHoldTheSameMap(t *testing.T) {
	out, _, _ := pith("", "concepts", "--json", "--nodes", "6", article)
	var m core.ConceptMap
	if err := json.Unmarshal([]byte(out), &m); err != nil || len(m.Nodes) != 6 {
		t.Fatalf("%v in %s", err, out)
	}
	dot, _, status := pith("", "concepts", "--nodes", "6", article)
	if status != 0 || !strings.HasPrefix(dot, "digraph ") || strings.Count(dot, "[label=") != len(m.Nodes)+len(m.Edges) {
		t.Fatalf("status %d, output %s", status, dot)
	}
	for _, e := range m.Edges {
		if want := fmt.Sprintf("%d -> %d [label=%q", e.From, e.To, e.Label); !strings.Contains(dot, want) {
			t.Errorf("no %s in %s", want, dot)
		}
	}
}

func TestALabelStaysTextInGraphviz(t *testing.T) {
	dot := graphviz(core.ConceptMap{Nodes: []core.ConceptNode{{Kind: "term", Label: "6\" pipe\n\x1b[1m \\N R&amp;D\\"}}})
	if want := `[label="6\" pipe ` + "\ufffd" + `[1m \\N R&amp;amp;D\\", `; !strings.Contains(dot, want) {
		t.Errorf("no %s in %s", want, dot)
	}
}

func TestAKeyHidesAMapAndRestoresIt(t *testing.T) {
	const text = "Ines Varga hired Tomas Okafor."
	key := filepath.Join(t.TempDir(), "key.json")
	hidden, _, _ := pith(text, "concepts", "--key", key)
	plain, _, _ := pith(text, "concepts")
	if restored, _, _ := pith(hidden, "restore", "--key", key); strings.Contains(hidden, "Varga") || restored != plain || !strings.Contains(plain, "Varga") {
		t.Errorf("%s came back as %s", hidden, restored)
	}
}

func TestAMapsFaultsGoToStandardError(t *testing.T) {
	if _, err, status := pith("", "concepts", "--nodes", "101"); status != 2 || !strings.Contains(err, "100") {
		t.Errorf("status %d, error %q", status, err)
	}
	if out, err, status := pith("# Only a heading", "concepts"); status != 0 || !strings.Contains(err, "no sentences") || !strings.HasSuffix(out, "}\n") {
		t.Errorf("status %d, output %q, error %q", status, out, err)
	}
}
