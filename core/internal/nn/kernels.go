package nn

import "unsafe"

// kernels are the inner loops. The plain set here defines the results, and the
// SIMD sets must match it bit for bit.
type kernels struct {
	panel     int // columns of weights that product takes at once
	product   func(s strip)
	positive  func(lists []uint16, x Matrix)
	scale     func(dst, x []float32, scale float32)
	dot       func(a, b []float32) float32
	addScaled func(dst, x []float32, scale float32)
	addRows   func(dst []float32, table Matrix, rows []uint8)
	addBytes  func(dst []float32, x []byte, scale float32)
	convolve  func(dst, x, taps Matrix)
}

var plain = kernels{8, plainProduct, plainPositive, plainScale, plainDot, plainAddScaled, plainAddRows, plainAddBytes, plainConvolve}

// active is the fastest set that this processor has.
var active = supported()[0]

// SIMD reports whether the SIMD kernels are in use.
func SIMD() bool { return active.panel != plain.panel }

func plainProduct(s strip) {
	weights, bias := blocks[[8]float32](s.weights), (*[8]float32)(s.bias)
	for i := range s.x.Rows {
		x, d := s.x.Row(i), (*[8]float32)(s.dst[i*s.stride:])
		a0, a1, a2, a3, a4, a5, a6, a7 := bias[0], bias[1], bias[2], bias[3], bias[4], bias[5], bias[6], bias[7]
		for _, k := range s.terms.of(i) {
			v, w := x[k], &weights[k]
			a0, a1, a2, a3 = a0+float32(v*w[0]), a1+float32(v*w[1]), a2+float32(v*w[2]), a3+float32(v*w[3])
			a4, a5, a6, a7 = a4+float32(v*w[4]), a5+float32(v*w[5]), a6+float32(v*w[6]), a7+float32(v*w[7])
		}
		if s.add {
			a0, a1, a2, a3, a4, a5, a6, a7 = a0+d[0], a1+d[1], a2+d[2], a3+d[3], a4+d[4], a5+d[5], a6+d[6], a7+d[7]
		}
		*d = [8]float32{a0, a1, a2, a3, a4, a5, a6, a7}
	}
}

// plainPositive lists the columns above zero in each row of x, as terms has
// them. It takes no branch on the values, since none could be predicted.
func plainPositive(lists []uint16, x Matrix) {
	for i := range x.Rows {
		list, n := lists[i*(x.Cols+1):][:x.Cols+1], uint64(0)
		for k, bits := range blocks[int32](x.Row(i)) {
			list[n+1] = uint16(k)
			n += uint64(-int64(bits)) >> 63
		}
		list[0] = uint16(n)
	}
}

// plainDot keeps sixteen running sums, as a vector does.
func plainDot(a, b []float32) float32 {
	var sums [16]float32
	for i, v := range a {
		sums[i&15] += float32(v * b[i])
	}
	for j := range 4 {
		sums[j] = (sums[j] + sums[j+8]) + (sums[j+4] + sums[j+12])
	}
	return (sums[0] + sums[1]) + (sums[2] + sums[3])
}

func plainScale(dst, x []float32, scale float32) {
	for i, v := range x {
		dst[i] = v * scale
	}
}

func plainAddScaled(dst, x []float32, scale float32) {
	for i, v := range x {
		dst[i] += float32(v * scale)
	}
}

func plainAddRows(dst []float32, table Matrix, rows []uint8) {
	for _, row := range rows {
		for i, v := range table.Row(int(row)) {
			dst[i] += v
		}
	}
}

func plainAddBytes(dst []float32, x []byte, scale float32) {
	for i := range dst {
		dst[i] += float32(float32(int8(x[i])) * scale)
	}
}

// plainConvolve sets each row of dst to a sum of the rows of x around it,
// weighted column by column. Rows beyond the ends of x count for nothing.
func plainConvolve(dst, x, taps Matrix) {
	reach := taps.Rows / 2
	clear(dst.Data)
	for i := range x.Rows {
		out := dst.Row(i)
		for at := max(0, i-reach); at < min(x.Rows, i+reach+1); at++ {
			tap := taps.Row(at - i + reach)
			for j, v := range x.Row(at) {
				out[j] += float32(v * tap[j])
			}
		}
	}
}

// blocks views s as arrays of floats, which are indexed with one bounds check
// for the whole array. What does not fill an array is left off.
func blocks[Array any](s []float32) []Array {
	var a Array
	n := len(s) / int(unsafe.Sizeof(a)/4)
	s = s[:n:n] // unsafe.Slice would check for overflow, which in wasm is a call
	return *(*[]Array)(unsafe.Pointer(&s))
}
