package entity

import "pith/core/internal/text"

// link numbers the entities of mentions and gives each entity one type.
// Mentions with the same words are one entity, and a lone word joins the latest
// longer name that starts or ends with it: "Osterholt" after "Priya Osterholt".
func link(c *text.Corpus, mentions []Mention) {
	byWords, byPart := map[string]int32{}, map[string]int32{}
	var votes [][Types]int32
	var key []byte
	for i := range mentions {
		m := &mentions[i]
		key = key[:0]
		for at := m.Tokens.Start; at < m.Tokens.End; at++ {
			key = append(key, c.FormAt(at).Folded...)
		}
		isName := m.Type != Date && m.Type != Country
		entity, known := byPart[string(key)]
		if !known || !isName {
			entity, known = byWords[string(key)]
		}
		if !known {
			entity = int32(len(votes))
			byWords[string(key)], votes = entity, append(votes, [Types]int32{})
		}
		if isName && m.Tokens.Len() > 1 {
			byPart[c.FormAt(m.Tokens.Start).Folded] = entity
			byPart[c.FormAt(m.Tokens.End-1).Folded] = entity
		}
		m.Entity = entity
		votes[entity][m.Type]++
	}
	for i := range mentions {
		m, most := &mentions[i], int32(0)
		for t, n := range votes[m.Entity][:Name] {
			if n > most {
				m.Type, most = Type(t), n
			}
		}
	}
}
