package anonymize

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// Key maps placeholders to the real names. Its zero value is an empty key, and
// it is safe for concurrent use.
type Key struct {
	mutex    sync.Mutex
	entries  []entry
	reserved map[label]bool     // placeholders that a source held as its own text
	texts    map[string][]int32 // see keyFile.Texts

	byLabel   map[label]int32
	spellings map[spelling]int32
	index     map[string][]int32 // entries by handle
	unindexed []spelling         // most calls never read the index, so it is made when needed
	numbers   [entity.Types]int  // the last given to each type
}

type entry struct {
	Placeholder string   `json:"placeholder"`
	Name        string   `json:"name"` // the fullest, on one line
	Gender      string   `json:"gender,omitempty"`
	Spellings   []string `json:"spellings"` // exactly as in the sources

	kind entity.Type
}

type spelling struct {
	entry int32
	text  string
}

func (k *Key) prepare() {
	if k.byLabel == nil {
		k.reserved, k.texts = map[label]bool{}, map[string][]int32{}
		k.byLabel, k.spellings, k.index = map[label]int32{}, map[spelling]int32{}, map[string][]int32{}
	}
}

// add returns a new entry, with the next free number of its type.
func (k *Key) add(t entity.Type) int32 {
	for {
		k.numbers[t] = k.numbers[t]%maxNumber + 1
		l := label{t, k.numbers[t]}
		if _, taken := k.byLabel[l]; !taken && !k.reserved[l] {
			return k.addAs(l)
		}
	}
}

func (k *Key) addAs(l label) int32 {
	i := int32(len(k.entries))
	k.entries = append(k.entries, entry{Placeholder: l.String(), kind: l.kind})
	k.byLabel[l], k.numbers[l.kind] = i, max(l.number, k.numbers[l.kind])
	return i
}

// spell records one way of writing entry i, and returns its index.
func (k *Key) spell(i int32, written string) int32 {
	if n, ok := k.spellings[spelling{i, written}]; ok {
		return n
	}
	written = strings.Clone(written) // so that the key does not hold on to the whole source
	e := &k.entries[i]
	n := int32(len(e.Spellings))
	k.spellings[spelling{i, written}], e.Spellings = n, append(e.Spellings, written)
	name := written
	if e.kind != entity.Secret {
		name = strings.Join(strings.Fields(written), " ")
	}
	if e.Name == "" || fullness(name) > fullness(e.Name) {
		e.Name = name
	}
	k.unindexed = append(k.unindexed, spelling{i, written})
	return n
}

func (k *Key) updateIndex(pace *text.Pace) {
	for ; len(k.unindexed) > 0; k.unindexed = k.unindexed[1:] {
		pace.Step(8)
		s := k.unindexed[0]
		for _, handle := range (entity.Reference{Text: s.text, Type: k.entries[s.entry].kind}).Handles() {
			if list := k.index[handle]; len(list) == 0 || list[len(list)-1] != s.entry {
				k.index[handle] = append(list, s.entry)
			}
		}
	}
}

// fullness ranks names by their letters, and then prefers "Priya Osterholt" to
// "Osterholt, Priya" and "PRIYA OSTERHOLT".
func fullness(name string) int {
	letters, capitals := 0, 0
	for _, r := range name {
		if text.IsAlphanumeric(r) {
			letters++
		}
		if unicode.IsUpper(r) {
			capitals++
		}
	}
	score := 4 * letters
	if capitals > 0 && capitals*2 <= letters {
		score += 2
	}
	if !strings.ContainsAny(name, ",_*>") {
		score++
	}
	return score
}

// reserve keeps the key from giving out a placeholder that source already holds.
func (k *Key) reserve(source string) {
	k.prepare()
	for _, l := range labels(source) {
		if _, taken := k.byLabel[l]; !taken {
			k.reserved[l] = true
		}
	}
}

// keyFile is the stored form. Users keep these files, so every version must
// stay readable: see docs/anonymize.md.
type keyFile struct {
	Format   string   `json:"format"`
	Version  int      `json:"version"`
	Entities []entry  `json:"entities"`
	Reserved []string `json:"reserved"`
	// Texts tells how to restore each anonymized text exactly. Under its hash
	// are three numbers a placeholder: the bytes since the one before, its
	// entity and its spelling.
	Texts map[string][]int32 `json:"texts"`
}

const keyFormat, keyVersion = "pith-key", 1

// Marshal returns the key as JSON.
func (k *Key) Marshal() ([]byte, error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.prepare()
	file := keyFile{keyFormat, keyVersion, append([]entry{}, k.entries...), []string{}, k.texts}
	for l := range maps.Keys(k.reserved) {
		file.Reserved = append(file.Reserved, l.String())
	}
	slices.Sort(file.Reserved)
	return json.Marshal(file)
}

var errDamaged = errors.New("it is damaged")

// Load fills an empty key from its JSON. Its errors quote nothing from the file.
func (k *Key) Load(data []byte) error {
	var file keyFile
	err := json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &file)
	switch {
	case file.Format != keyFormat:
		return errors.New("it is not a whole Pith key")
	case file.Version > keyVersion:
		return fmt.Errorf("it has version %d, which needs a newer Pith", file.Version)
	case err != nil || file.Version < 1:
		return errDamaged
	}
	k.prepare()
	for _, e := range file.Entities {
		l, ok := parseLabel(e.Placeholder)
		if _, taken := k.byLabel[l]; !ok || taken {
			return errDamaged
		}
		i := k.addAs(l)
		for _, written := range e.Spellings {
			k.spell(i, written)
		}
		if len(k.entries[i].Spellings) != len(e.Spellings) || e.Name == "" {
			return errDamaged
		}
		k.entries[i].Name, k.entries[i].Gender = e.Name, e.Gender
	}
	k.reserve(strings.Join(file.Reserved, " "))
	maps.Copy(k.texts, file.Texts)
	return nil
}
