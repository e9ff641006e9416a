package pick

import (
	"math"
	"slices"

	"pith/core/internal/score"
)

// background is the relevance that every sentence has besides its own, and
// maxLiking the most that the network's liking for a sentence multiplies it by,
// or divides it by. Unbounded, an abstract would answer every question.
const background, maxLiking = 0.15, 1.6

// Focus returns a picker that favours the sentences relevant to a query.
func (p *Picker) Focus(relevance []float32) *Picker {
	focused := *p
	focused.topics, focused.relevance = topics{}, answers(relevance)
	mass, salience, emphasis := p.scores.Mass(), widen(relevance), make([]float32, len(relevance))
	for i, c := range p.candidates {
		if c.size == 0 || c.flaw >= furniture {
			salience[i] = 0
			continue
		}
		density := mass[i]/float32(c.size) + 1e-20
		liking := float32(math.Sqrt(float64(density * float32(p.words))))
		salience[i] = (salience[i] + background) * max(1/maxLiking, min(liking, maxLiking))
		emphasis[i] = salience[i] / density
	}
	top := slices.Max(salience) + 1e-20
	for i := range salience {
		salience[i] /= top
	}
	focused.rates, focused.Salience = p.scores.Rates(emphasis), salience
	return &focused
}

// passageShare is the part of a sentence's relevance that it owes to the matches around it.
const passageShare = 0.6

// widen favours the passages that are thick with matches, since the answer to a
// question is told around its words. The longer the text, the wider a passage.
func widen(relevance []float32) []float32 {
	reach := min(8, float32(len(relevance))/64)
	decay, wide := reach/(reach+1), make([]float32, len(relevance))
	var forward, backward float32
	for i := range relevance {
		j := len(relevance) - 1 - i
		forward, backward = float32(forward*decay)+relevance[i], float32(backward*decay)+relevance[j]
		wide[i] += forward
		wide[j] += backward
	}
	scale := passageShare / slices.Max(wide)
	for i, r := range relevance {
		wide[i] = float32(wide[i]*scale) + float32((1-passageShare)*r)
	}
	return wide
}

// maxAnswers is how many sentences can be the best match for a query. Where more
// match equally well, as for a hero's name, none is an answer by that alone.
const maxAnswers = 2

// answers sharpens relevance, so that only the best matches keep any of it.
func answers(relevance []float32) []float32 {
	claims, total := make([]float32, len(relevance)), float32(0)
	for i, r := range relevance {
		square := float32(r * r)
		claims[i] = square * square * square
		total += float32(claims[i])
	}
	score.Normalize(claims, min(total, maxAnswers))
	return claims
}
