package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// formats are those that pith-read turns into Markdown, known by a file's
// ending or by how its content opens.
var formats = []struct {
	name    string
	endings []string
	opening *regexp.Regexp
}{
	{"a PDF", []string{".pdf"}, opening(`%PDF-`)},
	{"a Word or EPUB file, or another archive", []string{".docx", ".epub"}, opening("PK\x03\x04")},
	{"a web page", []string{".html", ".htm", ".xhtml"}, opening(`(?is:(<\?xml.*?>\s*|<!--.*?-->\s*)*<(!doctype html|html[\s>]))`)},
	{"a mail file", []string{".eml"}, opening(`(?i:([\w-]+:.*\n([ \t].*\n)*)*mime-version:)`)},
	{"a caption file", []string{".srt", ".vtt"}, opening(`WEBVTT|\d+\s+[\d:,.]+ --> `)},
}

func opening(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)`) }

// checkFormat refuses a file whose bytes are not the text that a reader sees.
func checkFormat(path, content string) error {
	head := strings.TrimLeft(content[:min(len(content), 8192)], "\ufeff \t\r\n")
	for _, format := range formats {
		if slices.Contains(format.endings, strings.ToLower(filepath.Ext(path))) || format.opening.MatchString(head) {
			return fmt.Errorf("this is %s, and pith takes plain text or Markdown; convert it first, with pith-read from the npm package: pith-read FILE | pith", format.name)
		}
	}
	return nil
}
