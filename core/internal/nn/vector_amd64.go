//go:build goexperiment.simd

package nn

import "simd/archsimd"

// wide is the vector that products use. Each lane sums on its own, so the
// width changes no result.
type wide = archsimd.Float32x8

const lanes = 8

func loadWide(p *[lanes]float32) wide { return archsimd.LoadFloat32x8Array(p) }
func broadcastWide(x float32) wide    { return archsimd.BroadcastFloat32x8(x) }

func hasSIMD() bool { return archsimd.X86.AVX2() }

// leaveWide spares the scalar code that follows a penalty on Intel processors.
func leaveWide() { archsimd.ClearAVXUpperBits() }
