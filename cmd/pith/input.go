package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pith/core"
)

// eachInput calls read with each file, or with standard input if there is none.
func eachInput(paths []string, stdin io.Reader, read func(path string, r io.Reader) error) error {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	for _, path := range paths {
		if path == "-" {
			if err := read(path, stdin); err != nil {
				return err
			}
			continue
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		err = read(path, file)
		file.Close()
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// decoded gives UTF-8 for any text that has a byte order mark.
func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// readText reads up to just past limit bytes of text. A UTF-8 file keeps its
// byte order mark, so that offsets fit the file and it restores byte for byte.
func readText(r io.Reader, limit int) (string, error) {
	const mark = "\ufeff"
	raw := bufio.NewReader(r)
	var text strings.Builder
	if head, _ := raw.Peek(len(mark)); string(head) == mark { // an error recurs in Copy
		text.WriteString(mark)
	}
	// Restore divides a size by MaxGrowth, so it takes that much more to show as over.
	_, err := io.Copy(&text, io.LimitReader(decoded(raw), int64(limit+core.MaxGrowth)))
	return text.String(), err
}

// readDocuments reads no further than the limit, and names the file at fault.
func readDocuments(paths []string, stdin io.Reader) (docs []core.Document, err error) {
	if err := core.CheckSize(len(paths), 0); err != nil {
		return nil, err
	}
	total := 0
	err = eachInput(paths, stdin, func(path string, r io.Reader) error {
		text, err := readText(r, core.MaxBytes-total)
		docs, total = append(docs, core.Document{Text: text}), total+len(text)
		return cmp.Or(err, checkFormat(path, text), core.CheckSize(len(docs), total), core.CheckDocuments(docs[len(docs)-1:]))
	})
	return docs, err
}
