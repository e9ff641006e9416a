//go:build goexperiment.simd && (wasm || arm64)

package nn

import "simd/archsimd"

// wide is the vector that products use.
type wide = archsimd.Float32x4

const lanes = 4

func loadWide(p *[lanes]float32) wide { return archsimd.LoadFloat32x4Array(p) }
func broadcastWide(x float32) wide    { return archsimd.BroadcastFloat32x4(x) }

// A browser without SIMD refuses the whole module, and is given the plain build.
func hasSIMD() bool { return true }

func leaveWide() {}
