//go:build js && wasm

package main

import (
	"context"
	"encoding/json"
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

// pacedItem is an item of a result's list, which for a book takes long enough to encode to need pauses too.
type pacedItem func() ([]byte, error)

func (item pacedItem) MarshalJSON() ([]byte, error) { return item() }

// paceItems returns a list whose items are finished as they are encoded.
func paceItems[T any](ctx context.Context, items []T, finish func(*T)) []pacedItem {
	paced := make([]pacedItem, len(items))
	for i := range items {
		paced[i] = func() ([]byte, error) {
			if i%256 == 255 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			finish(&items[i])
			return json.Marshal(&items[i])
		}
	}
	return paced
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
