package core

import (
	"encoding/json"
	"math"
)

// Fields is a JSON object of options under the names that JavaScript and the
// command line use. A null counts as absent.
type Fields map[string]json.RawMessage

// TakeOptions returns defaults overridden by f, and deletes from f the fields
// that it knows. A length of any kind in f replaces that in defaults.
func (f Fields) TakeOptions(defaults Options) (Options, error) {
	r := fieldReader{fields: f}
	o := defaults
	var length Length
	r.take("length", &length, `"short" or "long"`)
	if sentences, words := r.count("sentences"), r.count("words"); length != "" || sentences > 0 || words > 0 {
		o.Length, o.Sentences, o.Words = length, sentences, words
	}
	r.take("style", &o.Style, "a string")
	if r.err != nil {
		return o, r.err
	}
	return o, o.Check()
}

// fieldReader keeps the first error of a series of reads.
type fieldReader struct {
	fields Fields
	err    error
}

func (r *fieldReader) take(name string, value any, want string) (present bool) {
	raw, present := r.fields[name]
	delete(r.fields, name)
	if present && json.Unmarshal(raw, value) != nil && r.err == nil {
		r.err = errorf(CodeInvalidOption, "The option %q must be %s.", name, want)
	}
	return present && string(raw) != "null"
}

func (r *fieldReader) count(name string) int {
	var n float64
	if r.take(name, &n, "a whole number, 1 or more") && (n < 1 || n != math.Trunc(n)) && r.err == nil {
		r.err = countError(name)
	}
	return int(min(n, math.MaxInt32))
}
