package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"pith/core"
)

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
		// Some readers would end the line at a carriage return between the id's parts.
		id = bytes.ToValidUTF8(bytes.ReplaceAll(id, []byte("\r"), nil), []byte("\ufffd"))
		return reply{fmt.Appendf(nil, `{"id":%s,%s`, id, out.Bytes()[1:]), err != nil, len(line)}
	}
	return reply{out.Bytes(), err != nil, len(line)}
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
