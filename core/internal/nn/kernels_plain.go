//go:build !(goexperiment.simd && (wasm || amd64 || arm64))

package nn

func supported() []kernels { return []kernels{plain} }
