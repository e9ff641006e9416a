package pick

import (
	"math"

	"pith/core/internal/score"
)

// queryTrust is the share of a summary expected from what bears on its query.
const queryTrust = 0.5

// Focus returns a picker that favours the sentences relevant to a query.
func (p *Picker) Focus(relevance []float32) *Picker {
	focused := *p
	focused.topics, focused.relevance = topics{}, answers(relevance)
	focused.steer(relevance, queryTrust)
	return &focused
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

// steer sets the rates so that the share trust of a summary comes from the
// sentences with weight, in proportion to it and to their own mass.
func (p *Picker) steer(weights []float32, trust float32) {
	if trust == 0 {
		p.rates, p.Salience = p.scores.Rates(nil), p.scores.Labels
		return
	}
	mass, pull := p.scores.Mass(), make([]float32, len(weights))
	for i, weight := range weights {
		if c := p.candidates[i]; c.words > 0 && c.flaw < furniture {
			// The root lets a sentence that the network thinks little of answer a question.
			pull[i] = weight * float32(math.Sqrt(float64(mass[i]*float32(c.size))))
		}
	}
	score.Normalize(pull, trust)
	emphasis := make([]float32, len(pull))
	p.Salience = make([]float32, len(pull))
	for i := range pull {
		emphasis[i] = 1 - trust + pull[i]/(mass[i]+1e-20)
		odds := float32(p.scores.Labels[i] * emphasis[i])
		p.Salience[i] = odds / (odds + 1 - p.scores.Labels[i] + 1e-20)
	}
	p.rates = p.scores.Rates(emphasis)
}
