//go:build goexperiment.simd && (amd64 || arm64)

package nn

func simdProduct(s strip) {
	weights, bias := blocks[[2]sixteen](s.weights)[:s.x.Cols], &blocks[[2]sixteen](s.bias)[0]
	for i := range s.x.Rows {
		x, d := s.x.Row(i)[:len(weights)], &blocks[[2]sixteen](s.dst[i*s.stride:])[0]
		left, right := load(&bias[0]), load(&bias[1])
		for _, k := range s.terms.of(i) {
			v, w := broadcast(x[k]), &weights[k]
			left, right = left.add(load(&w[0]).scale(v)), right.add(load(&w[1]).scale(v))
		}
		if s.add {
			left, right = left.add(load(&d[0])), right.add(load(&d[1]))
		}
		left.store(&d[0])
		right.store(&d[1])
	}
	leaveSIMD()
}

func simdConvolve(dst, x, taps Matrix) {
	ds, xs, ts := blocks[sixteen](dst.Data), blocks[sixteen](x.Data), blocks[sixteen](taps.Data)
	n, reach := x.Cols/16, taps.Rows/2
	for row := range x.Rows {
		first, end := max(0, row-reach)*n, min(x.Rows, row+reach+1)*n
		shift := (reach - row) * n
		for i := range n {
			var sum vector
			for at := first + i; at < end; at += n {
				sum = sum.add(load(&xs[at]).mul(load(&ts[at+shift])))
			}
			sum.store(&ds[row*n+i])
		}
	}
	leaveSIMD()
}
