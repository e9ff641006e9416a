package core

import (
	"context"

	"pith/core/internal/text"
)

// meter turns the ticks of the stages into progress and cancellation.
type meter struct {
	ctx      context.Context
	report   func(done float64)
	reported float64
}

// stage returns the Tick of a stage that takes the work from one share to another.
func (m *meter) stage(from, to float64) text.Tick {
	return func(done, total int) error {
		share := from + (to-from)*float64(done)/float64(max(total, 1))
		if m.report != nil && share >= m.reported+0.01 && share < 1 {
			m.reported = share
			m.report(share)
		}
		if err := m.ctx.Err(); err != nil {
			return &Error{Code: CodeCancelled, Message: "The call was cancelled.", cause: err}
		}
		return nil
	}
}

func (m *meter) finish() {
	if m.report != nil {
		m.report(1)
	}
}
