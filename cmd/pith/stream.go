package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"unicode/utf8"

	"pith/core"
)

// handler answers one line. fields holds the line's options.
type handler func(docs []core.Document, fields core.Fields) (any, error)

// reply is one line of output.
type reply struct {
	line   []byte
	failed bool
}

// maxLine leaves room for the longest text with every byte escaped as \u0000 is.
const maxLine = 7 * core.MaxBytes

// stream answers each line of JSON on all cores, in input order. It holds only
// a few lines at a time, and writes each answer as soon as its turn comes.
//
// Lines that share a key are taken one by one, so that their numbering is the
// same on every run.
func stream(paths []string, std streams, key *keyFile, handle handler) error {
	cores := runtime.GOMAXPROCS(0)
	if key != nil {
		cores = 1
	}
	pending, working, closed := make(chan chan reply, 4*cores), make(chan struct{}, cores), make(chan struct{})
	defer close(closed)
	var readErr error
	go func() {
		defer close(pending)
		readErr = eachInput(paths, std.in, func(r io.Reader) error {
			return eachLine(decoded(r), func(line []byte) bool {
				done := make(chan reply, 1)
				select {
				case pending <- done:
				case <-closed:
					return false
				}
				working <- struct{}{}
				go func() {
					done <- answer(line, handle)
					<-working
				}()
				return true
			})
		})
	}()
	lines, failures := 0, 0
	for done := range pending {
		r := <-done
		if key == nil {
			if _, err := std.out.Write(r.line); err != nil {
				return err
			}
		} else if err := key.writeWhenSaved(std.out, r.line, len(pending) == 0); err != nil {
			return err
		}
		if lines++; r.failed {
			failures++
		}
	}
	if key != nil {
		if err := key.writeWhenSaved(std.out, nil, true); err != nil {
			return err
		}
	}
	if readErr == nil && failures > 0 {
		return fmt.Errorf("%d of %d lines failed; each has an \"error\" in the output", failures, lines)
	}
	return readErr
}

// eachLine yields the lines that are not blank, cut to just over maxLine.
func eachLine(r io.Reader, yield func(line []byte) bool) error {
	reader := bufio.NewReaderSize(r, 1<<16)
	for line := []byte(nil); ; {
		part, err := reader.ReadSlice('\n')
		if len(line) <= maxLine {
			line = append(line, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if len(bytes.TrimSpace(line)) > 0 && !yield(line) || errors.Is(err, io.EOF) {
			return nil
		}
		if line = nil; err != nil {
			return err
		}
	}
}

// answer returns the line's id with its result or its error.
func answer(line []byte, handle handler) reply {
	fields, docs, err := parseLine(line)
	var result any
	if err == nil {
		result, err = handle(docs, fields)
	}
	if err != nil {
		result = map[string]error{"error": err} // a *core.Error, which has a code and a message
	}
	var out bytes.Buffer
	_ = writeJSON(&out, result) // results always encode, and a buffer never fails
	if id, ok := fields["id"]; ok {
		return reply{fmt.Appendf(nil, `{"id":%s,%s`, id, out.Bytes()[1:]), err != nil}
	}
	return reply{out.Bytes(), err != nil}
}

func parseLine(line []byte) (fields core.Fields, docs []core.Document, err error) {
	if len(line) > maxLine {
		return nil, nil, core.CheckSize(1, len(line))
	}
	invalid := &core.Error{Code: core.CodeInvalidInput, Message: `Each line must be a JSON object with either a string "text" or "documents", a list of {"title", "text"}.`}
	if json.Unmarshal(line, &fields) != nil {
		return nil, nil, invalid
	}
	if !utf8.Valid(line) { // which the JSON decoder would paper over
		return fields, nil, core.CheckDocuments([]core.Document{{Text: string(line)}})
	}
	type document struct {
		Title string
		Text  *string
	}
	var in struct {
		document
		Documents []document
	}
	if json.Unmarshal(line, &in) != nil || (in.Text == nil) == (in.Documents == nil) {
		return fields, nil, invalid
	}
	if in.Text != nil {
		in.Documents = []document{in.document}
	}
	for _, doc := range in.Documents {
		if doc.Text == nil {
			return fields, nil, invalid
		}
		docs = append(docs, core.Document{Title: doc.Title, Text: *doc.Text})
	}
	return fields, docs, nil
}
