//go:build js

package browser

import (
	"strings"
	"syscall/js"

	"snakegame/internal/script"
)

const (
	placeKey        = "snakegame place"
	askMilliseconds = 5000
)

// KeepPlace remembers a room's token for as long as this tab lives, so that a reload has its seat back.
// Where the browser forbids that, a reload takes a new seat.
func KeepPlace(link, token string) {
	_ = script.Try(func() { global.Get("sessionStorage").Call("setItem", placeKey, link+" "+token) })
}

// Token returns the one that is kept for a room, or "".
func Token(link string) (token string) {
	_ = script.Try(func() {
		if kept, ok := strings.CutPrefix(global.Get("sessionStorage").Call("getItem", placeKey).String(), link+" "); ok {
			token = kept
		}
	})
	return token
}

// HasRooms asks the page's host, and waits. One that does not answer may yet have them.
func HasRooms() bool {
	options := map[string]any{"cache": "no-store", "signal": global.Get("AbortSignal").Call("timeout", askMilliseconds)}
	response, err := script.Await(global.Call("fetch", "healthz", options))
	if err != nil || response.Get("status").Int() >= 500 {
		return true
	}
	health, err := script.Await(response.Call("json"))
	return err == nil && global.Call("Object", health).Get("rooms").Type() == js.TypeNumber
}

// forgetVersion has the next load come from the server, and not from the copy that is kept for playing offline.
func forgetVersion() {
	if workers := global.Get("navigator").Get("serviceWorker"); workers.Truthy() {
		if registration, err := script.Await(workers.Call("getRegistration")); err == nil && registration.Truthy() {
			registration.Call("unregister")
		}
	}
}
