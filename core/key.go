package core

import (
	"cmp"

	"pith/core/internal/anonymize"
)

// Key maps placeholders to the real names, so keep it as private as the text.
// Each call that is given it extends it. It is safe for concurrent use, and
// printing it shows no name.
type Key struct{ state anonymize.Key }

// String keeps the names out of logs.
func (*Key) String() string { return "[Pith key]" }

// GoString does the same for the verb %#v.
func (k *Key) GoString() string { return k.String() }

// NewKey returns an empty key.
func NewKey() *Key { return &Key{} }

// LoadKey reads the JSON of a key from this or any earlier version.
func LoadKey(data []byte) (*Key, error) {
	k := NewKey()
	if err := k.state.Load(data); err != nil {
		return nil, errorf(CodeInvalidKey, "The key cannot be read: %v. Use the file that anonymizing wrote.", err)
	}
	return k, nil
}

// MarshalJSON returns the key in the form that LoadKey reads.
func (k *Key) MarshalJSON() ([]byte, error) { return k.state.Marshal() }

// Restore puts the names back in s. Text as Anonymize returned it comes back
// byte for byte. In edited text each placeholder becomes its entity's fullest
// name, and those that the key lacks stay as they are.
func (k *Key) Restore(s string) (string, error) {
	if err := cmp.Or(CheckSize(1, len(s)/MaxGrowth), checkText("The input", s)); err != nil {
		return "", err
	}
	restored, fits := k.state.Restore(s, MaxGrowth*MaxBytes)
	if !fits {
		return "", errorf(CodeTooLarge, "The restored text would be over the limit of 80 MB. Work on it in parts.")
	}
	return restored, nil
}
