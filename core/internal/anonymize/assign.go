package anonymize

import (
	"slices"
	"strings"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// Options say what to hide.
type Options struct {
	Types  [entity.Types]bool
	Hide   []string   // terms to hide whatever they are
	Keep   []string   // terms to leave readable
	Groups [][]string // each is names of one entity
}

// Hidden is a range of a text and what stands in its place.
type Hidden struct {
	Span        text.Span
	Type        entity.Type
	Placeholder string
	Confidence  float32

	entry, spelling int32 // in the key
}

// finding is a mention on its way to being hidden.
type finding struct {
	entity.Mention
	entity.Reference
	dropped bool
}

// assignment is the state of one call of Assign.
type assignment struct {
	*Detection
	Options
	key      *Key
	pace     *text.Pace
	linker   *entity.Linker
	entries  map[int32]int32 // from the linker's entities to the key's
	findings []finding
	owners   []int32 // by token: its finding, from 1; or kept
}

const kept = -1

// Assign returns what to hide in each text, in order, and extends the key with
// it. The key is unchanged if there is an error.
func (k *Key) Assign(d *Detection, opts Options, tick text.Tick) ([][]Hidden, error) {
	for t, hidden := range opts.Types {
		if hidden && !entity.Type(t).IsPattern() && d.foreign != nil {
			return nil, d.foreign
		}
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	a := &assignment{
		Detection: d, Options: opts, key: k,
		linker: entity.NewLinker(d.lexicon), entries: map[int32]int32{}, owners: make([]int32, len(d.corpus.Tokens)),
	}
	steps := []func(){a.claimDetected, a.recallKey, a.fixGroups, a.link, a.applyKeep, a.sweepNames, a.applyHide, a.link, a.order}
	err := text.Paced(tick, func(pace *text.Pace) {
		a.pace, pace.Total = pace, len(steps)
		for ; pace.Done < len(steps); pace.Done++ {
			pace.Step(1)
			steps[pace.Done]()
		}
	})
	if err != nil {
		return nil, err
	}
	// A key is never left with half of a call, so from here on ticks only report.
	var hidden [][]Hidden
	err = text.Paced(func(_, _ int) error { _ = tick(1, 1); return nil }, func(pace *text.Pace) { hidden = a.commit(pace) })
	return hidden, err
}

const unlinked = -1

func (a *assignment) add(m entity.Mention) {
	a.pace.Step(m.Tokens.Len())
	m.Entity = unlinked
	f := finding{Mention: m, Reference: entity.ReferenceTo(a.corpus, m)}
	a.findings = append(a.findings, f)
	for i := m.Tokens.Start; i < m.Tokens.End; i++ {
		a.owners[i] = int32(len(a.findings))
	}
}

func (a *assignment) drop(f *finding, owner int32) {
	f.dropped = true
	for i := f.Tokens.Start; i < f.Tokens.End; i++ {
		a.owners[i] = owner
	}
}

// claim hides the parts of m that nothing has claimed.
func (a *assignment) claim(m entity.Mention) {
	isMark := func(i int32) bool { return a.corpus.FormAt(i).Shape == text.Mark }
	for whole, i := m.Tokens, m.Tokens.Start; i < whole.End; i++ {
		part := text.Span{Start: i, End: i}
		for ; i < whole.End && a.owners[i] == 0; i++ {
			part.End++
		}
		for part != whole && part.Len() > 0 && isMark(part.Start) {
			part.Start++
		}
		for part != whole && part.Len() > 0 && isMark(part.End-1) {
			part.End--
		}
		if m.Tokens = part; part.Len() > 0 {
			a.add(m)
		}
	}
}

// claimDetected takes names of every type, since linking may yet change it.
func (a *assignment) claimDetected() {
	a.findings = make([]finding, 0, (len(a.identifiers)+len(a.mentions))*9/8)
	for _, m := range slices.Concat(a.identifiers, a.mentions) {
		if a.Types[m.Type] || m.Type.IsName() {
			a.claim(m)
		}
	}
}

// recallKey shows the linker those of the key's entities that the texts may mention.
func (a *assignment) recallKey() {
	if len(a.key.entries) == 0 {
		return
	}
	a.key.updateIndex(a.pace)
	handles := text.Set{}
	for _, form := range a.corpus.Forms {
		a.pace.Step(1)
		handles[form.Folded] = true
	}
	for _, f := range a.findings {
		a.pace.Step(4)
		for _, handle := range f.Handles() {
			handles[handle] = true
		}
	}
	var recalled []int32
	for handle := range handles {
		a.pace.Step(1)
		recalled = append(recalled, a.key.index[handle]...)
	}
	slices.Sort(recalled)
	for _, i := range slices.Compact(recalled) {
		a.pace.Step(8)
		e := &a.key.entries[i]
		a.entries[a.linker.Add(e.kind, e.Gender, e.Spellings)] = i
	}
}

// fixGroups gives each group the entity that the key knows by one of its names, or a new one.
func (a *assignment) fixGroups() {
	if len(a.Groups) == 0 {
		return
	}
	nameKey := func(name string) string { return entity.Reference{Text: name, Type: entity.Person}.Key() }
	known, types := map[string]int32{}, map[string]entity.Type{}
	for id := range int32(len(a.entries)) {
		known[nameKey(a.key.entries[a.entries[id]].Name)] = id
	}
	for _, f := range a.findings {
		a.pace.Step(4)
		types[nameKey(f.Text)] = f.Mention.Type
	}
	for _, names := range a.Groups {
		id, kind := int32(unlinked), entity.Name
		for _, name := range slices.Backward(names) {
			if other, ok := known[nameKey(name)]; ok {
				id = other
			}
			if t, ok := types[nameKey(name)]; ok {
				kind = t
			}
		}
		if id == unlinked {
			id = a.linker.Add(kind, "", nil)
		}
		a.linker.Fix(id, names)
	}
}

// link links the new findings, and lets go of those whose type is not to be hidden.
func (a *assignment) link() {
	var waiting []*finding
	for i := range a.findings {
		if f := &a.findings[i]; f.Entity == unlinked && !f.dropped {
			waiting = append(waiting, f)
		}
	}
	for i, id := range a.linker.Link(len(waiting), func(i int) entity.Reference { return waiting[i].Reference }, a.pace) {
		f := waiting[i]
		wanted := a.Types[f.Mention.Type] || a.Types[a.linker.Entities[id].Type] || f.Mention.Type == entity.Name && f.MaybePerson && a.Types[entity.Person]
		if f.Entity = id; !wanted && f.Confidence != demanded {
			a.drop(f, 0)
		}
	}
}

// applyKeep frees the kept terms, and the shorter names of their entities. A
// longer one would tell more than the user agreed to.
func (a *assignment) applyKeep() {
	longest := map[int32]int{}
	newMatcher(a.Keep, a.lexicon, a.pace).find(a.Detection, func(match text.Span, _ int) bool {
		for i := match.Start; i < match.End; i++ {
			if a.owners[i] == 0 {
				a.owners[i] = kept
			} else if a.owners[i] != kept {
				if f := &a.findings[a.owners[i]-1]; a.within(f.Tokens, match) {
					longest[f.Entity] = max(longest[f.Entity], len(f.Key()))
					a.drop(f, kept)
				}
			}
		}
		return true
	})
	for i := range a.findings {
		a.pace.Step(1)
		if f := &a.findings[i]; !f.dropped && longest[f.Entity] > 0 && len(f.Key()) <= longest[f.Entity] {
			a.drop(f, kept)
		}
	}
}

// within reports whether every word of inner is in outer.
func (a *assignment) within(inner, outer text.Span) bool {
	for i := inner.Start; i < inner.End; i++ {
		if (i < outer.Start || i >= outer.End) && a.corpus.FormAt(i).Shape != text.Mark {
			return false
		}
	}
	return true
}

// demanded is the confidence of what the user asked to hide. It is reported as 1.
const demanded = 2

func (a *assignment) applyHide() {
	newMatcher(a.Hide, a.lexicon, a.pace).find(a.Detection, func(match text.Span, _ int) bool {
		for i := match.Start; i < match.End; i++ {
			a.owners[i] = max(a.owners[i], 0)
		}
		a.cover(entity.Mention{Tokens: match, Type: entity.Name, Confidence: demanded})
		return true
	})
}

// cover hides m, as one piece if all that it overlaps lies inside it.
func (a *assignment) cover(m entity.Mention) {
	var inside []*finding
	for i := m.Tokens.Start; i < m.Tokens.End; i++ {
		if a.owners[i] == 0 {
			continue
		}
		if a.owners[i] == kept {
			a.claim(m)
			return
		}
		f := &a.findings[a.owners[i]-1]
		if f.Tokens == m.Tokens || f.Tokens.Start < m.Tokens.Start || f.Tokens.End > m.Tokens.End {
			a.claim(m)
			return
		}
		inside = append(inside, f)
	}
	for _, f := range inside {
		a.drop(f, 0)
	}
	a.add(m)
}

// order leaves the findings that stand, in the order of the texts.
func (a *assignment) order() {
	a.findings = slices.DeleteFunc(a.findings, func(f finding) bool { return f.dropped })
	slices.SortFunc(a.findings, func(x, y finding) int {
		a.pace.Step(1)
		return int(x.Tokens.Start - y.Tokens.Start)
	})
}

// commit enters the findings in the key, numbering new entities as they appear.
func (a *assignment) commit(pace *text.Pace) [][]Hidden {
	for _, source := range a.texts {
		a.key.reserve(source)
		pace.Step(len(source) / 16)
	}
	findings, hidden := a.findings, make([][]Hidden, len(a.texts))
	a.key.entries = slices.Grow(a.key.entries, len(a.linker.Entities)-len(a.entries))
	all := make([]Hidden, 0, len(findings))
	for i := 0; i < len(findings); i++ {
		pace.Step(4)
		f, e := findings[i], a.linker.Entities[findings[i].Entity]
		source, span := a.texts[f.Document], a.bytesOf(f.Tokens)
		// The halves of one name, found apart, make one mention.
		for ; i+1 < len(findings) && e.Type.IsName(); i++ {
			next := findings[i+1]
			if next.Entity != f.Entity || next.Document != f.Document || source[span.End:a.bytesOf(next.Tokens).Start] != " " || strings.EqualFold(next.Text, findings[i].Text) {
				break
			}
			span.End = a.bytesOf(next.Tokens).End
		}
		entry, known := a.entries[f.Entity]
		if !known {
			entry = a.key.add(e.Type)
			a.entries[f.Entity] = entry
		}
		a.key.entries[entry].Gender = e.Gender
		spelling := a.key.spell(entry, source[span.Start:span.End])
		all = append(all, Hidden{span, e.Type, a.key.entries[entry].Placeholder, min(f.Confidence, 1), entry, spelling})
		hidden[f.Document] = all[len(all)-1-len(hidden[f.Document]):]
	}
	return hidden
}

func (a *assignment) bytesOf(tokens text.Span) text.Span {
	return text.Span{Start: a.corpus.Tokens[tokens.Start].Span.Start, End: a.corpus.Tokens[tokens.End-1].Span.End}
}
