package score

import "pith/core/internal/graph"

// Scores is what the network predicts.
type Scores struct {
	Labels []float32 // per sentence: its chance of being in the best extract
	Unfit  []float32 // per sentence: its chance of misleading on its own, or of being page furniture
	Length float32   // words in a summary that a person would write

	graph   *graph.Graph
	weights [][2]float32 // per word: softmax weights for its stem and its pair
	copied  [2]float32   // the shares of a summary's stems and pairs that come from its source
}

// Mass returns each sentence's share of the words that a summary takes from the source.
func (s *Scores) Mass() []float32 {
	mass := make([]float32, len(s.graph.Sentences))
	for i, sentence := range s.graph.Sentences {
		for at := sentence.Words.Start; at < sentence.Words.End; at++ {
			if s.graph.Words[at].Stem >= 0 {
				mass[i] += s.weights[at][0]
			}
		}
	}
	Normalize(mass, 1)
	return mass
}

// Rates returns how often each stem, and then each pair, will occur per word of
// summary. They are a softmax over all occurrences, so they hold at any length
// of input. emphasis, unless nil, multiplies the weights of each sentence's words.
func (s *Scores) Rates(emphasis []float32) []float32 {
	g := s.graph
	rates := make([]float32, g.Stems+g.Pairs)
	for i, sentence := range g.Sentences {
		factor := float32(1)
		if emphasis != nil {
			factor = emphasis[i]
		}
		for at := sentence.Words.Start; at < sentence.Words.End; at++ {
			if w := &g.Words[at]; w.Stem >= 0 {
				if rates[w.Stem] += float32(factor * s.weights[at][0]); w.Pair >= 0 {
					rates[g.Stems+int(w.Pair)] += float32(factor * s.weights[at][1])
				}
			}
		}
	}
	Normalize(rates[:g.Stems], s.copied[0])
	Normalize(rates[g.Stems:], s.copied[1])
	return rates
}

// Normalize scales values to the given sum, unless they are all zero.
func Normalize(values []float32, sum float32) {
	total := 1e-30
	for _, v := range values {
		total += float64(v)
	}
	scale := float32(float64(sum) / total)
	for i := range values {
		values[i] *= scale
	}
}
