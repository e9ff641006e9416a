package main

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pith/core"
)

// eachInput calls read with each file, or with standard input if there is none.
// The reader gives UTF-8 for any text that has a byte order mark.
func eachInput(paths []string, stdin io.Reader, read func(io.Reader) error) error {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	decode := func(r io.Reader) error { return read(transform.NewReader(r, unicode.BOMOverride(transform.Nop))) }
	for _, path := range paths {
		if path == "-" {
			if err := decode(stdin); err != nil {
				return err
			}
			continue
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		err = decode(file)
		file.Close()
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// readDocuments reads no further than the limit, and names the file at fault.
func readDocuments(paths []string, stdin io.Reader) (docs []core.Document, err error) {
	if err := core.CheckSize(len(paths), 0); err != nil {
		return nil, err
	}
	total := 0
	err = eachInput(paths, stdin, func(r io.Reader) error {
		text, err := io.ReadAll(io.LimitReader(r, int64(core.MaxBytes-total+1)))
		if err != nil {
			return err
		}
		docs, total = append(docs, core.Document{Text: string(text)}), total+len(text)
		if err := core.CheckSize(len(docs), total); err != nil {
			return err
		}
		return core.CheckDocuments(docs[len(docs)-1:])
	})
	return docs, err
}
