//go:build goexperiment.simd && (wasm || arm64)

package nn

import "simd/archsimd"

// lane is the processor's own vector.
type lane = archsimd.Float32x4

// vector is sixteen floats in registers.
type vector struct{ a, b, c, d lane }

type sixteen = [4][4]float32

func broadcast(x float32) lane { return archsimd.BroadcastFloat32x4(x) }

func load(p *sixteen) vector {
	return vector{archsimd.LoadFloat32x4Array(&p[0]), archsimd.LoadFloat32x4Array(&p[1]), archsimd.LoadFloat32x4Array(&p[2]), archsimd.LoadFloat32x4Array(&p[3])}
}

func (v vector) store(p *sixteen) {
	v.a.StoreArray(&p[0])
	v.b.StoreArray(&p[1])
	v.c.StoreArray(&p[2])
	v.d.StoreArray(&p[3])
}

func (v vector) add(w vector) vector {
	return vector{v.a.Add(w.a), v.b.Add(w.b), v.c.Add(w.c), v.d.Add(w.d)}
}
func (v vector) mul(w vector) vector {
	return vector{v.a.Mul(w.a), v.b.Mul(w.b), v.c.Mul(w.c), v.d.Mul(w.d)}
}
func (v vector) scale(s lane) vector { return vector{v.a.Mul(s), v.b.Mul(s), v.c.Mul(s), v.d.Mul(s)} }

// fold adds the second half to the first, and then does so again.
func (v vector) fold() archsimd.Float32x4 { return v.a.Add(v.c).Add(v.b.Add(v.d)) }

// A browser without SIMD refuses the whole module, and is given the plain build.
func supported() []kernels { return []kernels{simd, plain} }

func leaveSIMD() {}
