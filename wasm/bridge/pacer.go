//go:build js && wasm

package main

import (
	"context"
	"strings"
	"syscall/js"
	"time"
)

// slice is how long Go keeps the worker before it lets messages in.
const slice = 20 * time.Millisecond

// pacer returns control to JavaScript now and then. A busy worker takes no
// messages, so a cancellation would otherwise arrive after the work it cancels.
type pacer struct {
	host     js.Value
	deadline time.Time
	resumed  chan struct{} // non-nil while the calls wait
}

// pacedContext pauses in Err, which every stage asks between small steps.
type pacedContext struct {
	context.Context
	pacer *pacer
}

func (p *pacer) pace(ctx context.Context) context.Context {
	if p.resumed == nil {
		p.deadline = time.Now().Add(slice)
	}
	return &pacedContext{Context: ctx, pacer: p}
}

func (c *pacedContext) Err() error {
	// Reading the clock is a call into JavaScript, and time.Now would make two.
	if time.Until(c.pacer.deadline) < 0 {
		c.pacer.pause()
	}
	return c.Context.Err()
}

// pacedWriter gathers a result, which for a book takes long enough to need pauses too.
type pacedWriter struct {
	ctx  context.Context
	text strings.Builder
}

func (w *pacedWriter) Write(chunk []byte) (int, error) {
	w.text.Grow(len(chunk)) // which doubles, where Write would add a quarter and leave more garbage
	w.text.Write(chunk)
	return len(chunk), w.ctx.Err()
}

// pause waits for a JavaScript task. That comes only once every call is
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
		p.host.Call("later", resume)
	}
	<-p.resumed
}
