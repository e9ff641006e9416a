package main

import (
	"bytes"
	"encoding/json"
	"testing"
	"unicode/utf8"

	"pith/core"
)

func FuzzEachLineGetsOneLineOfJSON(f *testing.F) {
	for _, line := range []string{`{"id": [1, "a"], "text": "x"}`, `{"documents": [{"title": "\ud800", "text": ""}]}`, "{\"id\": [\r1], \"text\": 3}", "{\"id\": \"\xff\"}", `null`} {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		line, _, _ = bytes.Cut(line, []byte("\n"))
		r := answer(line, func(docs []core.Document, _ core.Fields) (any, error) { return map[string]int{"read": len(docs)}, nil })
		var got map[string]json.RawMessage
		if json.Unmarshal(r.line, &got) != nil || !utf8.Valid(r.line) || bytes.IndexAny(r.line, "\r\n") != len(r.line)-1 || r.failed != (got["error"] != nil) {
			t.Fatalf("got %q", r.line)
		}
	})
}
