// Package nn holds the tensors, kernels and layers of Pith's networks.
//
// Results are bit-identical on every processor, with SIMD or without. That
// takes three rules: round each product before adding it (no fused
// multiply-add), sum in one fixed order, and use no function of package math
// but Sqrt.
package nn

// Matrix is a row-major matrix. The kernels need Cols to be a multiple of 16.
type Matrix struct {
	Rows, Cols int
	Data       []float32
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, cols int) Matrix { return Matrix{rows, cols, make([]float32, rows*cols)} }

// Row returns row i, sharing its memory.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Cols : (i+1)*m.Cols] }

// Slice returns rows start to end, sharing their memory.
func (m Matrix) Slice(start, end int) Matrix {
	return Matrix{end - start, m.Cols, m.Data[start*m.Cols : end*m.Cols]}
}

// Buffer is memory that serves for one matrix after another.
type Buffer struct{ data []float32 }

// Matrix returns a matrix with arbitrary contents, which replaces the last one.
func (b *Buffer) Matrix(rows, cols int) Matrix {
	if n := rows * cols; n > len(b.data) {
		b.data = make([]float32, n+n/4)
	}
	return Matrix{rows, cols, b.data[:rows*cols]}
}

// Norm returns x with each row scaled to a root mean square of 1.
func (b *Buffer) Norm(x Matrix) Matrix {
	out := b.Matrix(x.Rows, x.Cols)
	Norm(out, x)
	return out
}

// Norm sets dst to x with each row scaled to a root mean square of 1. They may be the same.
func Norm(dst, x Matrix) {
	for i := range x.Rows {
		row := x.Row(i)
		active.scale(dst.Row(i), row, NormScale(row))
	}
}

// Dot returns the inner product of a and b.
func Dot(a, b []float32) float32 { return active.dot(a, b) }

// AddScaled adds scale times x to dst.
func AddScaled(dst, x []float32, scale float32) { active.addScaled(dst, x, scale) }

// AddRows adds the given rows of table to dst.
func AddRows(dst []float32, table Matrix, rows []uint8) { active.addRows(dst, table, rows) }
