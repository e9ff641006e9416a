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

// bytes returns the data of a tensor, which must have that type and size, or nil.
func (w *Weights) bytes(name, dtype string, size int) []byte {
	t := w.tensors[name]
	start, end := t.Offsets[0], t.Offsets[1]
	if w.err == nil && (t.Dtype != dtype || start < 0 || end-start != size || end > len(w.data) || end < start) {
		w.err = fmt.Errorf("the weights lack a tensor %q of %d bytes", name, size)
	}
	if w.err != nil {
		return nil
	}
	return w.data[start:end]
}

// Shorts returns the bytes of n little-endian 16-bit integers.
func (w *Weights) Shorts(name string, n int) []byte { return w.bytes(name, "U16", 2*n) }

// Vector reads n float32 values.
func (w *Weights) Vector(name string, n int) []float32 {
	data, values := w.bytes(name, "F32", 4*n), make([]float32, n)
	for i := range len(data) / 4 {
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return values
}

// Matrix reads a matrix.
func (w *Weights) Matrix(name string, rows, cols int) Matrix {
	if w.tensors[name].Dtype != "I8" {
		return Matrix{rows, cols, w.Vector(name, rows*cols)}
	}
	m, table := NewMatrix(rows, cols), w.Table(name, rows, cols)
	for row := 0; row < rows && w.err == nil; row++ {
		table.AddRow(m.Row(row), row)
	}
	return m
}

// Table reads an int8 matrix and leaves it in the file.
func (w *Weights) Table(name string, rows, cols int) Table {
	return Table{w.bytes(name, "I8", rows*cols), w.bytes(name+".scale", "F32", 4*rows)}
}

// Table is an embedding. A text uses few of its rows, so widening them all
// would cost more time at the start than it saves.
type Table struct{ values, scales []byte }

// AddRow adds a row of the table to dst, which is as wide.
func (t Table) AddRow(dst []float32, row int) {
	scale := math.Float32frombits(binary.LittleEndian.Uint32(t.scales[4*row:]))
	active.addBytes(dst, t.values[row*len(dst):], scale)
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
