//go:build !(goexperiment.simd && (wasm || amd64 || arm64))

package nn

func fastest() kernels { return plain }
