//go:build goexperiment.simd

package nn

import "simd/archsimd"

//go:noescape
func simdProduct(s strip)

//go:noescape
func simdConvolve(dst, x, taps Matrix)

//go:noescape
func listPositive(lists []uint16, x Matrix, places *[256][8]uint16)

func simdPositive(lists []uint16, x Matrix) { listPositive(lists, x, &setBits) }

func simdAddBytes(dst []float32, x []byte, scale float32) {
	ds, s := blocks[sixteen](dst), broadcast(scale)
	for i := range ds {
		v := archsimd.LoadUint8x16(x[16*i:]).BitsToInt8()
		low, high := v.ExtendLo8ToInt16(), v.ExtendHi8ToInt16()
		load(&ds[i]).add(vector{
			low.ExtendLo4ToInt32().ConvertToFloat32(), low.ExtendHi4ToInt32().ConvertToFloat32(),
			high.ExtendLo4ToInt32().ConvertToFloat32(), high.ExtendHi4ToInt32().ConvertToFloat32(),
		}.scale(s)).store(&ds[i])
	}
}
