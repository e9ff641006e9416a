package pick

import (
	"math"

	"pith/core/internal/score"
)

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
			// The root gives a chance to a sentence that the network thinks little of.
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
