//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"

	"pith/core"
)

// call is one request, with its options and its key decoded.
type call struct {
	js.Value
	id      int
	options core.Fields
	key     *core.Key // nil if it has none
}

func newCall(id int, request js.Value) (c call, err error) {
	c = call{Value: request, id: id}
	if key := c.Get("key"); !key.IsUndefined() {
		if c.key, err = core.LoadKey([]byte(key.String())); err != nil {
			return c, err
		}
	}
	if json.Unmarshal([]byte(c.Get("options").String()), &c.options) != nil {
		err = &core.Error{Code: core.CodeInvalidOption, Message: "The options must be an object of plain data."}
	}
	return c, err
}

// documents copies in the request's text, unless that is plainly too much.
// Wasm memory never shrinks.
func (c call) documents() ([]core.Document, error) {
	list := c.Get("documents")
	if err := core.CheckSize(list.Length(), c.Get("size").Int()); err != nil {
		return nil, err
	}
	docs := make([]core.Document, list.Length())
	for i := range docs {
		doc := list.Index(i)
		docs[i] = core.Document{Title: doc.Get("title").String(), Text: doc.Get("text").String()}
	}
	return docs, nil
}
