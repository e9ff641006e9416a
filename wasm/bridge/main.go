//go:build js && wasm

// Command bridge is Pith as a WebAssembly module. wasm/src/engine.ts starts it
// inside a worker, and wasm/src/protocol.ts describes its messages. It is built
// twice: with the tag "lite" for the first download, and whole.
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

// memoryLimit is where Go starts to collect more often, since wasm has 4 GB at the most. Below what
// the worst text keeps in use, about 2 GB, it would do little but collect.
const memoryLimit = 3 << 30

func main() {
	b := &bridge{host: js.Global().Get("pithHost"), running: map[int]context.CancelFunc{}, analyses: map[int]*analysis{}}
	b.pacer.host = b.host
	file := func(name string) []byte {
		array := b.host.Get("models").Get(name)
		if array.IsUndefined() {
			return nil
		}
		data := make([]byte, array.Length())
		js.CopyBytesToGo(data, array)
		return data
	}
	// All that loading allocates stays in use, so collecting meanwhile is wasted.
	usual := debug.SetGCPercent(-1)
	var err error
	models := core.Models{
		Lexicon: file("lexicon"), Scorer: file("scorer"), Entities: file("entities"), Syntax: file("syntax"), Writer: file("writer"),
	}
	if b.pith, err = core.New(models); err != nil {
		b.fail(0, err)
		return
	}
	debug.SetGCPercent(usual)
	debug.SetMemoryLimit(memoryLimit)
	b.host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		b.receive(args[0])
		return nil
	}))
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
			encoded, err := b.handle(b.pacer.pace(ctx), method, id, request)
			delete(b.running, id)
			// A js.Value holds its object until Go next collects, and text that was
			// refused unread brings that no nearer.
			request.Delete("documents")
			if err != nil {
				b.fail(id, err)
			} else {
				b.host.Call("send", id, "result", encoded)
			}
		}()
	}
}

func (b *bridge) fail(id int, err error) {
	known := &core.Error{Code: "internal", Message: "Pith failed on this input. Please report it."}
	errors.As(err, &known)
	encoded, _ := json.Marshal(known) // which holds only strings
	b.host.Call("send", id, "error", string(encoded))
}
