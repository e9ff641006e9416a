package nn

// kernels are the inner loops. The plain set here defines the results, and the
// SIMD set must match it bit for bit.
type kernels struct {
	panel     int // columns of weights that product takes at once
	product   func(dst, x Matrix, l *Linear, how output)
	norm      func(dst, x Matrix)
	dot       func(a, b []float32) float32
	addScaled func(dst, x []float32, scale float32)
	addRows   func(dst []float32, table Matrix, rows []uint8)
	convolve  func(dst, x, taps Matrix)
}

// output says what product does with x·W + bias.
type output uint8

const (
	store output = iota
	storePositive
	accumulate
)

var plain = kernels{4, plainProduct, plainNorm, plainDot, plainAddScaled, plainAddRows, plainConvolve}

var active = fastest()

// SIMD reports whether the SIMD kernels are in use.
func SIMD() bool { return active.panel != plain.panel }

// plainProduct works in tiles of two rows by four columns. An odd last row
// fills both halves of its tile.
func plainProduct(dst, x Matrix, l *Linear, how output) {
	for i := 0; i < x.Rows; i += 2 {
		next := min(i+1, x.Rows-1)
		x0, x1 := x.Row(i), x.Row(next)
		x1 = x1[:len(x0)]
		for j := 0; j < dst.Cols; j += 4 {
			d0, d1, bias := (*[4]float32)(dst.Row(i)[j:]), (*[4]float32)(dst.Row(next)[j:]), (*[4]float32)(l.bias[j:])
			a0, a1, a2, a3 := bias[0], bias[1], bias[2], bias[3]
			b0, b1, b2, b3 := a0, a1, a2, a3
			panel := l.panels[j*x.Cols:]
			for k, a := range x0 {
				w, b := (*[4]float32)(panel[4*k:]), x1[k]
				a0, a1, a2, a3 = a0+float32(a*w[0]), a1+float32(a*w[1]), a2+float32(a*w[2]), a3+float32(a*w[3])
				b0, b1, b2, b3 = b0+float32(b*w[0]), b1+float32(b*w[1]), b2+float32(b*w[2]), b3+float32(b*w[3])
			}
			switch how {
			case storePositive:
				a0, a1, a2, a3 = max(a0, 0), max(a1, 0), max(a2, 0), max(a3, 0)
				b0, b1, b2, b3 = max(b0, 0), max(b1, 0), max(b2, 0), max(b3, 0)
			case accumulate:
				a0, a1, a2, a3 = a0+d0[0], a1+d0[1], a2+d0[2], a3+d0[3]
				b0, b1, b2, b3 = b0+d1[0], b1+d1[1], b2+d1[2], b3+d1[3]
			}
			*d0, *d1 = [4]float32{a0, a1, a2, a3}, [4]float32{b0, b1, b2, b3}
		}
	}
}

// plainDot keeps four running sums, as the lanes of a vector do.
func plainDot(a, b []float32) float32 {
	var s0, s1, s2, s3 float32
	for i := 0; i < len(a); i += 4 {
		x, y := (*[4]float32)(a[i:]), (*[4]float32)(b[i:])
		s0, s1, s2, s3 = s0+float32(x[0]*y[0]), s1+float32(x[1]*y[1]), s2+float32(x[2]*y[2]), s3+float32(x[3]*y[3])
	}
	return (s0 + s1) + (s2 + s3)
}

func plainNorm(dst, x Matrix) {
	for i := range x.Rows {
		in, out := x.Row(i), dst.Row(i)
		scale := normScale(plainDot(in, in), len(in))
		for j, v := range in {
			out[j] = v * scale
		}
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
