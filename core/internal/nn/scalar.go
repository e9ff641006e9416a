package nn

import "math"

// Exp returns e to the x, within 3e-7 of its value, for x up to 80.
func Exp(x float32) float32 {
	if x < -80 {
		return 0
	}
	// x = k ln 2 + r, with |r| at most half of ln 2; then Taylor's series in r.
	k := int32(float32(x*math.Log2E)+128.5) - 128
	r := x - float32(float32(k)*0.693359375) + float32(float32(k)*2.12194440e-4)
	p := float32(r*(1.0/720)) + 1.0/120
	p = float32(p*r) + 1.0/24
	p = float32(p*r) + 1.0/6
	p = float32(p*r) + 0.5
	p = float32(p*r) + 1
	p = float32(p*r) + 1
	return float32(p * math.Float32frombits(uint32(k+127)<<23))
}

// Weight returns the numerator of a softmax. The clamp stands in for
// subtracting the maximum, which a streamed sum cannot know.
func Weight(logit float32) float32 {
	if logit > 15 { // min and max of floats are calls in wasm
		logit = 15
	} else if logit < -15 {
		logit = -15
	}
	return Exp(logit)
}

// Sigmoid returns the probability whose logit is x.
func Sigmoid(x float32) float32 { return 1 / (1 + Exp(min(-x, 80))) }

// NormScale returns the factor that brings x to a root mean square of 1.
func NormScale(x []float32) float32 {
	return 1 / float32(math.Sqrt(float64(Dot(x, x)/float32(len(x))+1e-5)))
}

// Softmax turns logits into probabilities, in place.
func Softmax(x []float32) {
	top, total := x[0], float32(0)
	for _, logit := range x {
		if logit > top {
			top = logit
		}
	}
	for i, logit := range x {
		x[i] = Exp(logit - top)
		total += x[i]
	}
	for i := range x {
		x[i] /= total
	}
}
