//go:build js && wasm

package main

import (
	"context"
	"syscall/js"
	"time"
)

// slice is how long Go keeps the worker before it lets messages in.
const slice = 30 * time.Millisecond

// pacer returns control to JavaScript now and then. A busy worker takes no
// messages, so a cancellation would otherwise arrive after the work it cancels.
type pacer struct {
	deadline time.Time
	resumed  chan struct{} // non-nil while the calls wait
}

// pacedContext pauses in Err, which every stage asks between small steps.
type pacedContext struct {
	context.Context
	pacer *pacer
	asked int
}

func (p *pacer) pace(ctx context.Context) context.Context {
	if p.resumed == nil {
		p.deadline = time.Now().Add(slice)
	}
	return &pacedContext{Context: ctx, pacer: p}
}

func (c *pacedContext) Err() error {
	// Reading the clock is a call into JavaScript, too dear for every step.
	if c.asked++; c.asked%8 == 0 && time.Now().After(c.pacer.deadline) {
		c.pacer.pause()
	}
	return c.Context.Err()
}

// pause waits for a JavaScript timer. That fires only once every call is
// waiting, where sleeping calls could hand the thread to each other for ever.
func (p *pacer) pause() {
	if p.resumed == nil {
		p.resumed = make(chan struct{})
		var resume js.Func
		resume = js.FuncOf(func(js.Value, []js.Value) any {
			resume.Release()
			close(p.resumed)
			p.resumed, p.deadline = nil, time.Now().Add(slice)
			return nil
		})
		js.Global().Call("setTimeout", resume, 0)
	}
	<-p.resumed
}
