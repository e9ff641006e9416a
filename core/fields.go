package core

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"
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
	r.take("query", &o.Query, "a string")
	r.take("style", &o.Style, "a string")
	o.Anonymize = r.anonymize(defaults.Anonymize)
	return o, cmp.Or(r.err, o.Check())
}

// TakeAnonymizeOptions is TakeOptions for Anonymize. A key is never among the fields.
func (f Fields) TakeAnonymizeOptions(defaults AnonymizeOptions) (AnonymizeOptions, error) {
	r, o := fieldReader{fields: f}, defaults
	if types := r.strings("types"); types != nil {
		o.Types = strings.FieldsFunc(strings.Join(types, ","), func(r rune) bool { return r == ',' })
	}
	var groups [][]string
	r.take("groups", &groups, "a list of lists of names")
	o.Hide, o.Keep, o.Groups = slices.Concat(o.Hide, r.strings("hide")), slices.Concat(o.Keep, r.strings("keep")), slices.Concat(o.Groups, groups)
	return o, cmp.Or(r.err, o.Check())
}

// CheckEmpty refuses the fields that nothing has taken, so that a misspelt option is not ignored.
func (f Fields) CheckEmpty() error {
	if len(f) == 0 {
		return nil
	}
	return errorf(CodeInvalidOption, "There is no option %q for this call. Check its spelling.", slices.Min(slices.Collect(maps.Keys(f))))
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

// anonymize reads the option of that name, which is a switch or the options that override defaults.
func (r *fieldReader) anonymize(defaults *AnonymizeOptions) *AnonymizeOptions {
	var on bool
	var nested Fields
	if bytes.HasPrefix(r.fields["anonymize"], []byte("{")) {
		on = r.take("anonymize", &nested, "an object")
	} else if !r.take("anonymize", &on, "true, false or an object of options") {
		on = defaults != nil
	}
	if !on {
		return nil
	}
	opts, err := nested.TakeAnonymizeOptions(*cmp.Or(defaults, &AnonymizeOptions{}))
	r.err = cmp.Or(r.err, err, nested.CheckEmpty())
	return &opts
}

// strings reads a list of strings, or one string as a list of one.
func (r *fieldReader) strings(name string) (list []string) {
	if raw := r.fields[name]; bytes.HasPrefix(raw, []byte(`"`)) {
		r.fields[name] = slices.Concat([]byte("["), raw, []byte("]"))
	}
	r.take(name, &list, "a list of strings")
	return list
}
