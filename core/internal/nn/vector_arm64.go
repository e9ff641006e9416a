//go:build goexperiment.simd

package nn

var simdPositive, simdAddBytes = plainPositive, plainAddBytes
