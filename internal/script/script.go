//go:build js

// Package script makes JavaScript's callbacks, promises and exceptions fit Go.
package script

import (
	"syscall/js"
)

// Error is what a browser threw or rejected a promise with.
type Error struct{ Name, Message string }

func (e Error) Error() string { return e.Name + ": " + e.Message }

// AsError takes an exception, or anything else that a browser gives as a reason.
func AsError(reason js.Value) Error {
	exception := js.Global().Call("Object", reason)
	return Error{exception.Get("name").String(), exception.Get("message").String()}
}

// Func makes a function of one argument for a browser to call. It must not wait for the browser.
func Func(do func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		do(append(arguments, js.Undefined())[0])
		return nil
	})
}

// Listen handles an event for as long as the page lives. The handler may prevent its default.
func Listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, Func(handle), map[string]any{"passive": false})
}

// Await waits for a promise. It must not be called from a Func.
func Await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	kept := Func(func(v js.Value) { value = v; close(done) })
	broken := Func(func(reason js.Value) { err = AsError(reason); close(done) })
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-done
	return value, err
}

// Deferred returns a promise, and the JavaScript function that keeps it.
func Deferred() (promise, resolve js.Value) {
	start := Func(func(given js.Value) { resolve = given })
	defer start.Release()
	promise = js.Global().Get("Promise").New(start)
	return promise, resolve
}

// Try returns the exception that a function throws, if any.
func Try(do func()) (err error) {
	defer Catch(&err)
	do()
	return nil
}

// Catch, when deferred, turns an exception into an error.
func Catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case js.Error:
		*err = AsError(cause.Value)
	default:
		panic(cause)
	}
}
