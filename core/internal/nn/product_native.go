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
