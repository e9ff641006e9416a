package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
)

// record is a set of named one-dimensional arrays. It is written as its size in
// eight bytes and then a safetensors file.
type record struct {
	header map[string]any
	data   []byte
}

func put[T uint8 | uint16 | int32 | float32](r *record, name string, values []T) {
	var dtype string
	switch any(values).(type) {
	case []uint8:
		dtype = "U8"
	case []uint16:
		dtype = "U16"
	case []int32:
		dtype = "I32"
	case []float32:
		dtype = "F32"
	}
	if r.header == nil {
		r.header = map[string]any{}
	}
	start := len(r.data)
	r.data = must(binary.Append(r.data, binary.LittleEndian, values))
	r.header[name] = map[string]any{"dtype": dtype, "shape": []int{len(values)}, "data_offsets": []int{start, len(r.data)}}
}

// column lays the values of each item end to end.
func column[I, T any](items []I, values func(out []T, item *I) []T) []T {
	var out []T
	for i := range items {
		out = values(out, &items[i])
	}
	return out
}

func (r *record) write(out *bufio.Writer) {
	header := must(json.Marshal(r.header))
	sizes := binary.LittleEndian.AppendUint64(nil, uint64(8+len(header)+len(r.data)))
	sizes = binary.LittleEndian.AppendUint64(sizes, uint64(len(header)))
	for _, part := range [][]byte{sizes, header, r.data} {
		must(out.Write(part))
	}
}
