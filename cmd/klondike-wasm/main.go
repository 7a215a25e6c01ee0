//go:build js

// Klondike-wasm is the JSON API as a WebAssembly module. The JavaScript in package/ runs it in a worker.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"klondike/cmd/internal/api"
	"klondike/solver"
)

// memory is for the solver's tables, and is small enough for a phone. A module never gives memory back.
const memory = 256 << 20

func main() {
	debug.SetMemoryLimit(memory / 2 * 3)
	answerer := api.Answerer{Most: solver.Options{Workers: 1, Memory: memory}}
	js.Global().Set("klondikeAsk", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, reply := args[0].String(), args[1]
		// On a goroutine, because a call from JavaScript must not wait for a timer.
		go func() { reply.Invoke(string(answerer.Ask(context.Background(), []byte(request)).JSON)) }()
		return nil
	}))
	select {}
}
