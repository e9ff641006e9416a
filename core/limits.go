package core

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"
)

// The most that one call takes. MaxBytes counts the texts and titles together.
const (
	MaxBytes     = 10 << 20
	MaxDocuments = 1000
	// Restore takes MaxGrowth times MaxBytes, as placeholders can be longer than names.
	MaxGrowth = 8
)

// CheckSize refuses an input that is past a limit. An interface can call it
// before it has read the text.
func CheckSize(documents, bytes int) error {
	if documents > MaxDocuments {
		return errorf(CodeTooLarge, "There are %d documents, and the limit is 1,000. Work on them in groups.", documents)
	}
	if bytes > MaxBytes {
		return errorf(CodeTooLarge, "The text is over the limit of 10 MB. Work on it in parts.")
	}
	return nil
}

// CheckDocuments returns the error that a call would for docs.
func CheckDocuments(docs []Document) error {
	size := 0
	for _, doc := range docs {
		size += len(doc.Title) + len(doc.Text)
	}
	if err := CheckSize(len(docs), size); err != nil {
		return err
	}
	for i, doc := range docs {
		name := "The input"
		if len(docs) > 1 {
			name = fmt.Sprintf("Document %d", i+1)
		}
		if err := cmp.Or(checkText(name, doc.Title), checkText(name, doc.Text)); err != nil {
			return err
		}
	}
	return nil
}

func checkText(name, s string) error {
	if strings.IndexByte(s, 0) >= 0 {
		return errorf(CodeNotText, "%s holds NUL characters, so it is binary, or UTF-16 without a byte order mark. Save it as UTF-8 text.", name)
	}
	if !utf8.ValidString(s) {
		return errorf(CodeNotText, "%s is not valid UTF-8: it is binary, or in an older encoding such as Windows-1252. Save it as UTF-8 text.", name)
	}
	return nil
}
