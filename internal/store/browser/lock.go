//go:build js

package browser

import (
	"syscall/js"

	"snakegame/internal/script"
)

// lock takes a lock that all the tabs of this site share, and that a closed tab gives up. It does not wait for it.
// Where a browser has no locks, as on a page without HTTPS, it succeeds, so that a game is never refused for that.
func lock(name string) (unlock func(), ok bool) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return func() {}, true
	}
	answered, answer := script.Deferred()
	holding, letGo := script.Deferred()
	hold := js.FuncOf(func(_ js.Value, granted []js.Value) any {
		answer.Invoke(granted[0])
		return holding
	})
	defer hold.Release()
	released := locks.Call("request", name, map[string]any{"ifAvailable": true}, hold).Call("catch", answer)
	unlock = func() {
		letGo.Invoke()
		script.Await(released) // or this tab could find its own lock in the way
	}
	if granted, _ := script.Await(answered); granted.IsNull() {
		unlock()
		return nil, false
	}
	return unlock, true
}
