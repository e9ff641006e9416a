package rewrite

import (
	"cmp"
	"slices"

	"pith/core/internal/nn"
	"pith/core/internal/pick"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

const beamWidth, maxMoves = 4, 44

// zeal is what a covered stem is worth, and guide what going on with the source
// is, in nats. Raising zeal covers more, and leaves the guard more to refuse.
const zeal, guide = 4, 0.3

// glue is the words that the writer may add. They claim nothing by themselves.
var glue = []string{",", "the", "a", "an", "and", "is", "are", "was", "were", "who", "that", "says", "say"}

// search returns the writer's best sentences, the best first. Besides its own
// liking, a word scores what it is expected to cover, and a bonus for going on
// with an n-gram of the source (Hardy and Vlachos 2018).
func (r *reading) search(gains []pick.Gain, price float32, pace *text.Pace) (done []draft) {
	type option struct {
		from  int
		move  move
		score float64
	}
	bound, barred := r.passage.bonds()
	var options []option
	for beam := []draft{{score: 1}}; len(beam) > 0; {
		pace.Step(networkSteps)
		copies, says := r.predict(beam)
		options = options[:0]
		for i := range beam {
			d := &beam[i]
			offer := func(m move, chance, bonus float32) {
				if chance > minChance {
					options = append(options, option{i, m, d.score * float64(chance) * float64(nn.Exp(bonus))})
				}
			}
			last, justCopied := d.last(), len(d.moves) > 0 && d.moves[len(d.moves)-1].source >= 0
			isBound := justCopied && last+1 < len(bound) && bound[last+1]
			for k, chance := range copies.Row(i) {
				goesOn := justCopied && k == last+1
				if chance <= minChance || (isBound || barred[k]) && !goesOn || slices.ContainsFunc(d.moves, func(m move) bool { return m.source == k }) {
					continue
				}
				bonus := float32(0)
				if gains[k].IsWord {
					bonus = float32(zeal * (gains[k].Stem - price))
				}
				if goesOn {
					bonus += float32(zeal*gains[k].Pair) + guide
				}
				offer(move{k, r.placeOf(r.passage[k].Form(r.passage[k].at))}, chance, bonus)
			}
			if isBound {
				continue
			}
			for _, word := range glue {
				if place, ok := r.places[word]; ok {
					offer(move{-1, place}, says.Row(i)[place], 0)
				}
			}
			if chance := says.Row(i)[end]; chance > minChance && len(d.moves) > 3 {
				done = append(done, draft{moves: d.moves, score: d.score * float64(chance)})
			}
		}
		slices.SortStableFunc(done, func(a, b draft) int { return cmp.Compare(b.score, a.score) })
		slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.score, a.score) })
		var grown []draft
		for _, o := range options[:min(len(options), beamWidth)] {
			if d := beam[o.from]; len(d.moves) < maxMoves && (done == nil || o.score*hope > done[0].score) {
				grown = append(grown, draft{append(slices.Clip(d.moves), o.move), d.memories, o.score})
			}
		}
		beam = grown
	}
	return done
}

// No word is written that the writer gives less than minChance, and no draft is
// taken further that is hope times behind a finished one.
const minChance, hope = 0.01, 1000

// placeOf returns a copied word's place in the vocabulary. Names have none.
func (w *Writer) placeOf(form *text.Form) int {
	if place, ok := w.places[form.Folded]; ok && (form.IsCommon() || form.Shape == text.Mark) {
		return place
	}
	return unknown
}

// bonds returns, for each source, whether it must be copied if the one before it
// is, and whether it can be copied only then. Names, numbers with their signs
// and units, hyphenated words and quotations stay whole.
func (p Passage) bonds() (bound, barred []bool) {
	bound, barred = make([]bool, len(p)), make([]bool, len(p))
	var quoted []bool
	for k, s := range p {
		if s.at == 0 {
			quoted = s.quoted()
			barred[k] = quoted[0]
			continue
		}
		w, before := s.Words[s.at], s.Words[s.at-1]
		isName := s.Word > 0 && int(s.Word) < typeRows && p[k-1].Word == s.Word
		isMeasured := before.Class == syntax.Numeral && before.Head >= s.at
		isLoose := s.separates(s.at) || s.separates(s.at-1) || s.endsAt(s.at) && text.EndsSentence(s.word(s.at)) || s.word(s.at) == "'s" || s.word(s.at) == ":"
		bound[k] = quoted[s.at] || isName || isMeasured || w.Relation == syntax.Particle && w.Head == s.at-1 || s.Touches(s.at) && !isLoose
		barred[k] = bound[k] || s.word(s.at) == "'s"
	}
	return bound, barred
}
