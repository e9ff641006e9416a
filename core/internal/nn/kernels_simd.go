//go:build goexperiment.simd && (wasm || amd64 || arm64)

package nn

var simd = kernels{32, simdProduct, simdPositive, simdScale, simdDot, simdAddScaled, simdAddRows, simdAddBytes, simdConvolve}

func simdDot(a, b []float32) float32 {
	xs, ys := blocks[sixteen](a), blocks[sixteen](b)
	var sums vector
	for i := range xs {
		sums = sums.add(load(&xs[i]).mul(load(&ys[i])))
	}
	sum := sums.fold()
	total := (sum.GetElem(0) + sum.GetElem(1)) + (sum.GetElem(2) + sum.GetElem(3))
	leaveSIMD()
	return total
}

func simdScale(dst, x []float32, scale float32) {
	xs, ds, s := blocks[sixteen](x), blocks[sixteen](dst), broadcast(scale)
	for i := range xs {
		load(&xs[i]).scale(s).store(&ds[i])
	}
	leaveSIMD()
}

func simdAddScaled(dst, x []float32, scale float32) {
	xs, ds, s := blocks[sixteen](x), blocks[sixteen](dst), broadcast(scale)
	for i := range xs {
		load(&ds[i]).add(load(&xs[i]).scale(s)).store(&ds[i])
	}
	leaveSIMD()
}

func simdAddRows(dst []float32, table Matrix, rows []uint8) {
	ds, ts := blocks[sixteen](dst), blocks[sixteen](table.Data)
	for i := range ds {
		sum := load(&ds[i])
		for _, row := range rows {
			sum = sum.add(load(&ts[int(row)*len(ds)+i]))
		}
		sum.store(&ds[i])
	}
	leaveSIMD()
}
