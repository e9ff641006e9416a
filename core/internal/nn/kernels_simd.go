//go:build goexperiment.simd && (wasm || amd64 || arm64)

package nn

import (
	"simd/archsimd"
	"unsafe"
)

func fastest() kernels {
	if !hasSIMD() {
		return plain
	}
	return kernels{2 * lanes, simdProduct, simdNorm, simdDot, simdAddScaled, simdAddRows, simdConvolve}
}

// blocks views s as arrays of floats, which are indexed with one bounds check
// for the whole array. What does not fill an array is left off.
func blocks[Array any](s []float32) []Array {
	var a Array
	n := len(s) / int(unsafe.Sizeof(a)/4)
	s = s[:n:n] // unsafe.Slice would check for overflow, which in wasm is a call
	return *(*[]Array)(unsafe.Pointer(&s))
}

// sixteen is the four vectors that one turn of a loop works on.
type sixteen = [4][4]float32

func load(p *[4]float32) archsimd.Float32x4 { return archsimd.LoadFloat32x4Array(p) }

func simdDot(a, b []float32) float32 {
	xs, ys := blocks[sixteen](a), blocks[sixteen](b)
	sum := archsimd.BroadcastFloat32x4(0)
	for i := range xs {
		x, y := &xs[i], &ys[i]
		sum = sum.Add(load(&x[0]).Mul(load(&y[0]))).Add(load(&x[1]).Mul(load(&y[1])))
		sum = sum.Add(load(&x[2]).Mul(load(&y[2]))).Add(load(&x[3]).Mul(load(&y[3])))
	}
	return (sum.GetElem(0) + sum.GetElem(1)) + (sum.GetElem(2) + sum.GetElem(3))
}

func simdNorm(dst, x Matrix) {
	xs, ds, n := blocks[sixteen](x.Data), blocks[sixteen](dst.Data), x.Cols/16
	for row := range x.Rows {
		in := x.Row(row)
		scale := archsimd.BroadcastFloat32x4(normScale(simdDot(in, in), len(in)))
		for i := row * n; i < (row+1)*n; i++ {
			x, d := &xs[i], &ds[i]
			load(&x[0]).Mul(scale).StoreArray(&d[0])
			load(&x[1]).Mul(scale).StoreArray(&d[1])
			load(&x[2]).Mul(scale).StoreArray(&d[2])
			load(&x[3]).Mul(scale).StoreArray(&d[3])
		}
	}
}

func simdAddScaled(dst, x []float32, scale float32) {
	xs, ds, s := blocks[sixteen](x), blocks[sixteen](dst), archsimd.BroadcastFloat32x4(scale)
	for i := range xs {
		x, d := &xs[i], &ds[i]
		load(&d[0]).Add(load(&x[0]).Mul(s)).StoreArray(&d[0])
		load(&d[1]).Add(load(&x[1]).Mul(s)).StoreArray(&d[1])
		load(&d[2]).Add(load(&x[2]).Mul(s)).StoreArray(&d[2])
		load(&d[3]).Add(load(&x[3]).Mul(s)).StoreArray(&d[3])
	}
}

func simdAddRows(dst []float32, table Matrix, rows []uint8) {
	ds, ts := blocks[sixteen](dst), blocks[sixteen](table.Data)
	for i := range ds {
		d := &ds[i]
		s0, s1, s2, s3 := load(&d[0]), load(&d[1]), load(&d[2]), load(&d[3])
		for _, row := range rows {
			t := &ts[int(row)*len(ds)+i]
			s0, s1, s2, s3 = s0.Add(load(&t[0])), s1.Add(load(&t[1])), s2.Add(load(&t[2])), s3.Add(load(&t[3]))
		}
		s0.StoreArray(&d[0])
		s1.StoreArray(&d[1])
		s2.StoreArray(&d[2])
		s3.StoreArray(&d[3])
	}
}

func simdConvolve(dst, x, taps Matrix) {
	ds, xs, ts := blocks[sixteen](dst.Data), blocks[sixteen](x.Data), blocks[sixteen](taps.Data)
	n, reach := x.Cols/16, taps.Rows/2
	for row := range x.Rows {
		first, end := max(0, row-reach)*n, min(x.Rows, row+reach+1)*n
		shift := (reach - row) * n
		for i := range n {
			s0 := archsimd.BroadcastFloat32x4(0)
			s1, s2, s3 := s0, s0, s0
			for at := first + i; at < end; at += n {
				v, t := &xs[at], &ts[at+shift]
				s0, s1 = s0.Add(load(&v[0]).Mul(load(&t[0]))), s1.Add(load(&v[1]).Mul(load(&t[1])))
				s2, s3 = s2.Add(load(&v[2]).Mul(load(&t[2]))), s3.Add(load(&v[3]).Mul(load(&t[3])))
			}
			d := &ds[row*n+i]
			s0.StoreArray(&d[0])
			s1.StoreArray(&d[1])
			s2.StoreArray(&d[2])
			s3.StoreArray(&d[3])
		}
	}
}
