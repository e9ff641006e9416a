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
		{nil, "%PDF-1.7\n\x00", "pith-read", 1},
		{nil, "<!DOCTYPE html>\n<p>Hello there.</p>", "pith-read", 1},
		{nil, "1\r\n00:00:01,000 --> 00:00:02,000\r\nHello.", "pith-read", 1},
		{[]string{"anonymize"}, "From: a@b.c\nMIME-Version: 1.0\n\nSGk=", "pith-read", 1},
		{[]string{"anonymize", "--types", "Pet"}, "", "Person", 2},
		{[]string{"restore"}, "", "--key", 2},
		{[]string{"restore", "--key", article}, "", "not a whole Pith key", 1},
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

func TestATranscriptsLinesSayWhoSpeaks(t *testing.T) {
	const talk = "Ines: Hello there. The dredging starts on Monday.\nTom: Good.\nInes: Bring boots."
	if out, _, _ := pith(talk, "--sentences", "1"); out != "Ines: The dredging starts on Monday.\n" {
		t.Errorf("got %q", out)
	}
}

func TestTheVersionIsThatOfThePackage(t *testing.T) {
	out, _, _ := pith("", "--version")
	if manifest, _ := os.ReadFile("../../package.json"); !strings.Contains(string(manifest), `"version": "`+strings.Fields(out)[1]+`"`) {
		t.Errorf("package.json lacks the version in %q", out)
	}
}
