//go:build goexperiment.simd && (wasm || amd64 || arm64)

package nn

// tileDepth is how many inputs one turn of the product's inner loop takes. Go
// compiles a wasm loop to a jump through a table, so few, long turns pay.
const tileDepth = 4

// simdProduct works in tiles of four rows by two vectors, held in registers. A
// short last tile repeats its last row.
func simdProduct(dst, x Matrix, l *Linear, how output) {
	const panel = 2 * lanes
	in, out, last := x.Cols, dst.Cols, x.Rows-1
	for i := 0; i <= last; i += 4 {
		r1, r2, r3 := min(i+1, last), min(i+2, last), min(i+3, last)
		x0, x1, x2, x3 := blocks[[tileDepth]float32](x.Row(i)), blocks[[tileDepth]float32](x.Row(r1)), blocks[[tileDepth]float32](x.Row(r2)), blocks[[tileDepth]float32](x.Row(r3))
		x1, x2, x3 = x1[:len(x0)], x2[:len(x0)], x3[:len(x0)]
		for j := 0; j < out; j += panel {
			bias := &blocks[[2][lanes]float32](l.bias[j:])[0]
			a0, b0 := loadWide(&bias[0]), loadWide(&bias[1])
			a1, b1, a2, b2, a3, b3 := a0, b0, a0, b0, a0, b0
			weights := blocks[[2 * tileDepth][lanes]float32](l.panels[j*in:])[:len(x0)]
			for k := range x0 {
				w, p0, p1, p2, p3 := &weights[k], &x0[k], &x1[k], &x2[k], &x3[k]
				var u, v, s wide

				u, v = loadWide(&w[0]), loadWide(&w[1])
				s = broadcastWide(p0[0])
				a0, b0 = a0.Add(s.Mul(u)), b0.Add(s.Mul(v))
				s = broadcastWide(p1[0])
				a1, b1 = a1.Add(s.Mul(u)), b1.Add(s.Mul(v))
				s = broadcastWide(p2[0])
				a2, b2 = a2.Add(s.Mul(u)), b2.Add(s.Mul(v))
				s = broadcastWide(p3[0])
				a3, b3 = a3.Add(s.Mul(u)), b3.Add(s.Mul(v))

				u, v = loadWide(&w[2]), loadWide(&w[3])
				s = broadcastWide(p0[1])
				a0, b0 = a0.Add(s.Mul(u)), b0.Add(s.Mul(v))
				s = broadcastWide(p1[1])
				a1, b1 = a1.Add(s.Mul(u)), b1.Add(s.Mul(v))
				s = broadcastWide(p2[1])
				a2, b2 = a2.Add(s.Mul(u)), b2.Add(s.Mul(v))
				s = broadcastWide(p3[1])
				a3, b3 = a3.Add(s.Mul(u)), b3.Add(s.Mul(v))

				u, v = loadWide(&w[4]), loadWide(&w[5])
				s = broadcastWide(p0[2])
				a0, b0 = a0.Add(s.Mul(u)), b0.Add(s.Mul(v))
				s = broadcastWide(p1[2])
				a1, b1 = a1.Add(s.Mul(u)), b1.Add(s.Mul(v))
				s = broadcastWide(p2[2])
				a2, b2 = a2.Add(s.Mul(u)), b2.Add(s.Mul(v))
				s = broadcastWide(p3[2])
				a3, b3 = a3.Add(s.Mul(u)), b3.Add(s.Mul(v))

				u, v = loadWide(&w[6]), loadWide(&w[7])
				s = broadcastWide(p0[3])
				a0, b0 = a0.Add(s.Mul(u)), b0.Add(s.Mul(v))
				s = broadcastWide(p1[3])
				a1, b1 = a1.Add(s.Mul(u)), b1.Add(s.Mul(v))
				s = broadcastWide(p2[3])
				a2, b2 = a2.Add(s.Mul(u)), b2.Add(s.Mul(v))
				s = broadcastWide(p3[3])
				a3, b3 = a3.Add(s.Mul(u)), b3.Add(s.Mul(v))
			}
			d := blocks[[2][lanes]float32](dst.Data[j:])
			stride := out / panel
			d0, d1, d2, d3 := &d[i*stride], &d[r1*stride], &d[r2*stride], &d[r3*stride]
			switch how {
			case storePositive:
				zero := broadcastWide(0)
				a0, a1, a2, a3 = a0.Max(zero), a1.Max(zero), a2.Max(zero), a3.Max(zero)
				b0, b1, b2, b3 = b0.Max(zero), b1.Max(zero), b2.Max(zero), b3.Max(zero)
			case accumulate:
				a0, b0 = a0.Add(loadWide(&d0[0])), b0.Add(loadWide(&d0[1]))
				a1, b1 = a1.Add(loadWide(&d1[0])), b1.Add(loadWide(&d1[1]))
				a2, b2 = a2.Add(loadWide(&d2[0])), b2.Add(loadWide(&d2[1]))
				a3, b3 = a3.Add(loadWide(&d3[0])), b3.Add(loadWide(&d3[1]))
			}
			a0.StoreArray(&d0[0])
			b0.StoreArray(&d0[1])
			a1.StoreArray(&d1[0])
			b1.StoreArray(&d1[1])
			a2.StoreArray(&d2[0])
			b2.StoreArray(&d2[1])
			a3.StoreArray(&d3[0])
			b3.StoreArray(&d3[1])
		}
	}
	leaveWide()
}
