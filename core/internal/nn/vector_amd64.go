//go:build goexperiment.simd

package nn

import (
	"math/bits"
	"simd/archsimd"
)

// lane is the processor's own vector.
type lane = archsimd.Float32x8

// vector is sixteen floats in registers.
type vector struct{ a, b lane }

type sixteen = [2][8]float32

func broadcast(x float32) lane { return archsimd.BroadcastFloat32x8(x) }

func load(p *sixteen) vector {
	return vector{archsimd.LoadFloat32x8Array(&p[0]), archsimd.LoadFloat32x8Array(&p[1])}
}

func (v vector) store(p *sixteen) {
	v.a.StoreArray(&p[0])
	v.b.StoreArray(&p[1])
}

func (v vector) add(w vector) vector { return vector{v.a.Add(w.a), v.b.Add(w.b)} }
func (v vector) mul(w vector) vector { return vector{v.a.Mul(w.a), v.b.Mul(w.b)} }
func (v vector) scale(s lane) vector { return vector{v.a.Mul(s), v.b.Mul(s)} }

// fold adds the second half to the first, and then does so again.
func (v vector) fold() archsimd.Float32x4 {
	half := v.a.Add(v.b)
	return half.GetLo().Add(half.GetHi())
}

func supported() []kernels {
	wide := simd
	wide.panel, wide.product = 64, wideProduct
	switch {
	case archsimd.X86.AVX512():
		return []kernels{wide, simd, plain}
	case archsimd.X86.AVX2():
		return []kernels{simd, plain}
	}
	return []kernels{plain}
}

// leaveSIMD spares the scalar code that follows a penalty on Intel processors.
func leaveSIMD() { archsimd.ClearAVXUpperBits() }

// wideProduct is simdProduct in AVX-512. Each column sums on its own, so the
// width changes no result.
func wideProduct(s strip) {
	type panel = [4][16]float32
	weights, bias := blocks[panel](s.weights)[:s.x.Cols], &blocks[panel](s.bias)[0]
	for i := range s.x.Rows {
		x, d := s.x.Row(i)[:len(weights)], &blocks[panel](s.dst[i*s.stride:])[0]
		a0, a1, a2, a3 := loadWide(&bias[0]), loadWide(&bias[1]), loadWide(&bias[2]), loadWide(&bias[3])
		for _, k := range s.terms.of(i) {
			v, w := archsimd.BroadcastFloat32x16(x[k]), &weights[k]
			a0, a1 = a0.Add(v.Mul(loadWide(&w[0]))), a1.Add(v.Mul(loadWide(&w[1])))
			a2, a3 = a2.Add(v.Mul(loadWide(&w[2]))), a3.Add(v.Mul(loadWide(&w[3])))
		}
		if s.add {
			a0, a1, a2, a3 = a0.Add(loadWide(&d[0])), a1.Add(loadWide(&d[1])), a2.Add(loadWide(&d[2])), a3.Add(loadWide(&d[3]))
		}
		a0.StoreArray(&d[0])
		a1.StoreArray(&d[1])
		a2.StoreArray(&d[2])
		a3.StoreArray(&d[3])
	}
	leaveSIMD()
}

func loadWide(p *[16]float32) archsimd.Float32x16 { return archsimd.LoadFloat32x16Array(p) }

func simdPositive(lists []uint16, x Matrix) {
	eight := archsimd.BroadcastUint16x8(8)
	for i := range x.Rows {
		list, n := lists[i*(x.Cols+1):][:x.Cols+1], 0
		var first archsimd.Uint16x8
		row := blocks[[8]float32](x.Row(i))
		for k := range row {
			mask := archsimd.LoadFloat32x8Array(&row[k]).Greater(lane{}).ToBits()
			archsimd.LoadUint16x8Array(&setBits[mask]).Add(first).Store(list[1+n:])
			n, first = n+bits.OnesCount8(mask), first.Add(eight)
		}
		list[0] = uint16(n)
	}
	leaveSIMD()
}

func simdAddBytes(dst []float32, x []byte, scale float32) {
	ds, s := blocks[sixteen](dst), broadcast(scale)
	for i := range ds {
		v := archsimd.LoadUint8x16(x[16*i:]).AsInt8x16().ExtendToInt16()
		load(&ds[i]).add(vector{v.GetLo().ExtendToInt32().ConvertToFloat32(), v.GetHi().ExtendToInt32().ConvertToFloat32()}.scale(s)).store(&ds[i])
	}
	leaveSIMD()
}
