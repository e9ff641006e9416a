package nn

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
)

// Weights reads layers by name from a safetensors file. A tensor is float32,
// or int8 with a float32 scale for each row under its name plus ".scale".
//
// The first failure is kept for Err, and later reads return zeros, so that
// loading a network is a plain list of its layers.
type Weights struct {
	tensors map[string]tensor
	data    []byte
	err     error
}

type tensor struct {
	Dtype   string `json:"dtype"`
	Shape   []int  `json:"shape"`
	Offsets [2]int `json:"data_offsets"`
	Format  string `json:"format"` // in the entry "__metadata__"
}

// OpenWeights opens a file, which must declare the given format.
func OpenWeights(file []byte, format string) *Weights {
	w := &Weights{}
	if len(file) < 8 || binary.LittleEndian.Uint64(file) > uint64(len(file)-8) {
		w.err = errors.New("the weights are not a safetensors file")
		return w
	}
	end := 8 + int(binary.LittleEndian.Uint64(file))
	w.data, w.err = file[end:], json.Unmarshal(file[8:end], &w.tensors)
	if found := w.tensors["__metadata__"].Format; w.err == nil && found != format {
		w.err = fmt.Errorf("the weights have format %q, and this version reads %q", found, format)
	}
	return w
}

// Err returns the first failure.
func (w *Weights) Err() error { return w.err }

// Vector reads a tensor of n values, whatever its shape.
func (w *Weights) Vector(name string, n int) []float32 {
	t, values := w.tensors[name], make([]float32, n)
	start, end := t.Offsets[0], t.Offsets[1]
	switch inFile := 0 <= start && start <= end && end <= len(w.data); {
	case w.err != nil:
	case inFile && t.Dtype == "F32" && end-start == 4*n:
		for i := range values {
			values[i] = math.Float32frombits(binary.LittleEndian.Uint32(w.data[start+4*i:]))
		}
	case inFile && t.Dtype == "I8" && end-start == n && len(t.Shape) == 2 && t.Shape[0] > 0 && t.Shape[0] <= n:
		cols := n / t.Shape[0]
		for row, scale := range w.Vector(name+".scale", t.Shape[0]) {
			for i := row * cols; i < (row+1)*cols; i++ {
				values[i] = float32(int8(w.data[start+i])) * scale
			}
		}
	default:
		w.err = fmt.Errorf("the weights lack a tensor %q of %d values", name, n)
	}
	return values
}

// Matrix reads a matrix.
func (w *Weights) Matrix(name string, rows, cols int) Matrix {
	return Matrix{rows, cols, w.Vector(name, rows*cols)}
}

// Head reads a linear layer with few outputs.
func (w *Weights) Head(name string, in, out int) *Head {
	return &Head{w.Matrix(name+".weight", out, in), w.Vector(name+".bias", out)}
}

// Linear reads a linear layer.
func (w *Weights) Linear(name string, in, out int) *Linear {
	h := w.Head(name, in, out)
	return newLinear(h.weight, h.bias, active.panel)
}

// FeedForward reads a block whose hidden layer is twice its width.
func (w *Weights) FeedForward(name string, width int) FeedForward {
	return FeedForward{w.Linear(name+".up", width, 2*width), w.Linear(name+".down", 2*width, width)}
}

// WordLayers reads a stack of n word layers that reach three words each way.
func (w *Weights) WordLayers(name string, n, width int) []WordLayer {
	layers := make([]WordLayer, n)
	for i := range layers {
		prefix := fmt.Sprintf("%s.%d", name, i)
		layers[i] = WordLayer{w.Matrix(prefix+".next", 7, width), w.FeedForward(prefix+".mix", width)}
	}
	return layers
}
