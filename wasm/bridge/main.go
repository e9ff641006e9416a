//go:build js && wasm

// Command bridge is Pith as a WebAssembly module. wasm/src/engine.ts starts it
// inside a worker, and wasm/src/protocol.ts describes its messages.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"runtime/debug"
	"syscall/js"

	"pith/core"
)

// bridge is the state of the module. Wasm has one thread, and goroutines switch
// only where they block, so it needs no locks.
type bridge struct {
	pith     *core.Pith
	host     js.Value
	running  map[int]context.CancelFunc // by request
	analyses map[int]*analysis          // by the request that made each
	pacer    pacer
}

func main() {
	b := &bridge{host: js.Global().Get("pithHost"), running: map[int]context.CancelFunc{}, analyses: map[int]*analysis{}}
	file := func(name string) []byte {
		array := b.host.Get("models").Get(name)
		data := make([]byte, array.Length())
		js.CopyBytesToGo(data, array)
		return data
	}
	// All that loading allocates stays in use, so collecting meanwhile is wasted.
	usual := debug.SetGCPercent(-1)
	var err error
	if b.pith, err = core.New(core.Models{Lexicon: file("lexicon"), Scorer: file("scorer"), Entities: file("entities")}); err != nil {
		b.reply(0, nil, err)
		return
	}
	debug.SetGCPercent(usual)
	b.host.Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		b.receive(args[0])
		return nil
	}))
	b.reply(0, nil, nil)
	select {}
}

func (b *bridge) receive(request js.Value) {
	id := request.Get("id").Int()
	switch method := request.Get("method").String(); method {
	case "release":
		if cancel, ok := b.running[id]; ok {
			cancel()
		}
		delete(b.analyses, id)
	default:
		ctx, cancel := context.WithCancel(context.Background())
		b.running[id] = cancel
		go func() {
			defer cancel()
			result, err := b.handle(b.pacer.pace(ctx), method, call{id, request})
			delete(b.running, id)
			b.reply(id, result, err)
		}()
	}
}

// reply sends a result or an error as JSON, which unlike a bare string keeps a
// leading byte order mark.
func (b *bridge) reply(id int, result any, err error) {
	kind := "result"
	if err != nil {
		known := &core.Error{Code: "internal", Message: "Pith failed on this input. Please report it."}
		errors.As(err, &known)
		kind, result = "error", known
	}
	encoded, _ := json.Marshal(result) // results hold only strings and finite numbers
	b.host.Call("send", id, kind, string(encoded))
}
