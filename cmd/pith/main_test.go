package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pith/core"
)

const article = "../../testdata/harbour.md"

func pith(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, err strings.Builder
	status = run(args, streams{strings.NewReader(stdin), &out, &err})
	return out.String(), err.String(), status
}

func TestFilesAndEveryUnicodeEncodingAgree(t *testing.T) {
	want, _, status := pith("", "summarize", article, "--sentences", "2")
	if status != 0 || strings.Count(want, "\n") != 2 {
		t.Fatalf("status %d, output %q", status, want)
	}
	text, _ := os.ReadFile(article)
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(string(text))
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(string(text))
	for _, input := range []string{string(text), "\ufeff" + string(text), little, big} {
		if got, _, _ := pith(input, "--sentences=2"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestJSONOffsetsCountBytes(t *testing.T) {
	const text = "Café Müller opens in May. The £4 lunch stays."
	out, _, _ := pith(text, "--json", "--words", "99")
	var got core.Summary
	if err := json.Unmarshal([]byte(out), &got); err != nil || got.Points[1].Sources[0] != (core.Source{Start: 28, End: 48}) {
		t.Errorf("%v in %s", err, out)
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "photo.png")
	if err := os.WriteFile(binary, []byte("\x89PNG\x00"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args         []string
		stdin, cause string
		status       int
	}{
		{[]string{"--sentences", "0"}, "", "1 or more", 2},
		{[]string{"--words", "many"}, "", "--words", 2},
		{[]string{"--length", "tiny"}, "", "short", 2},
		{[]string{"--colour"}, "", "--colour", 2},
		{[]string{"missing\x1b.txt"}, "", "missing\ufffd.txt", 1},
		{[]string{article, binary}, "", "photo.png", 1},
		{nil, "caf\xe9", "Windows-1252", 1},
		{nil, strings.Repeat("a", core.MaxBytes+1), "10 MB", 1},
	} {
		if out, err, status := pith(c.stdin, c.args...); out != "" || status != c.status || !strings.Contains(err, c.cause) {
			t.Errorf("%q: status %d, output %q, error %q", c.args, status, out, err)
		}
	}
}

func TestLinesAreAnsweredInOrderAndBadOnesSpoilNothing(t *testing.T) {
	in := `{"id": "a", "text": "The ferry is late. The bus is early.", "colour": 1}
not json

{"id": [2], "documents": [{"title": "T", "text": "The ferry is late."}, {"text": "The bus is early."}], "words": 99}
{"id": 3, "text": "Fine.", "sentences": 1.5}
{"id": 4, "text": 7}
`
	want := []string{`"a" 1 `, ` 0 invalid_input`, `[2] 2 `, `3 0 invalid_option`, `4 0 invalid_input`}
	for i := range 50 {
		in += fmt.Sprintf(`{"id": %d, "text": "%s"}`+"\r\n", i, strings.Repeat("The tide turned. ", 1+i%7*300))
		want = append(want, fmt.Sprintf("%d 1 ", i))
	}
	out, _, status := pith(in, "--jsonl", "--sentences", "1")
	lines := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
	if status != 1 || len(lines) != len(want) {
		t.Fatalf("status %d with %d lines", status, len(lines))
	}
	for i, line := range lines {
		var got struct {
			ID     json.RawMessage
			Points []core.Point
			Error  core.Error
		}
		if err := json.Unmarshal([]byte(line), &got); err != nil || fmt.Sprintf("%s %d %s", string(got.ID), len(got.Points), got.Error.Code) != want[i] {
			t.Errorf("line %d is %.200s, want %s", i, line, want[i])
		}
	}
}
