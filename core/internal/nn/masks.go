//go:build goexperiment.simd && (wasm || amd64)

package nn

// setBits lists the places of the set bits in each byte.
var setBits = func() (table [256][8]uint16) {
	for mask := range table {
		places := table[mask][:0]
		for place := range uint16(8) {
			if mask>>place&1 == 1 {
				places = append(places, place)
			}
		}
	}
	return table
}()
