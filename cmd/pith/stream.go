package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"

	"pith/core"
)

// handler answers one line. fields holds the line's options.
type handler func(docs []core.Document, fields core.Fields) (any, error)

// reply is one line of output.
type reply struct {
	line   []byte
	failed bool
	asked  int // bytes in the line that it answers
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
		readErr = eachInput(paths, std.in, func(_ string, r io.Reader) error {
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
	bar, failures := newProgress(paths, std), 0
	defer bar.erase()
	for done := range pending {
		r := <-done
		if err := key.writeWhenSaved(std.out, r.line, len(pending) == 0); err != nil {
			return err
		}
		if bar.advance(r.asked); r.failed {
			failures++
		}
	}
	if err := key.writeWhenSaved(std.out, nil, true); err != nil {
		return err
	}
	if readErr == nil && failures > 0 {
		return fmt.Errorf("%d of %d lines failed; each has an \"error\" in the output", failures, bar.lines)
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
