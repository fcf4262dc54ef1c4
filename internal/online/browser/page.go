//go:build js

package browser

import (
	"cmp"
	"strings"
	"sync"
	"syscall/js"

	"snakegame/internal/script"
)

const (
	placeKey        = "snakegame place"
	askMilliseconds = 5000
)

// KeepPlace remembers a room's token, so that a reload has its seat back. Where the browser forbids that, a reload takes a new seat.
func KeepPlace(link, token string) {
	_ = script.Try(func() { global.Get("sessionStorage").Call("setItem", placeKey, link+" "+token) })
	handOverOnClosing()
}

// handOverOnClosing leaves the token to the next tab that opens the link. Until then, a second tab is a second player.
var handOverOnClosing = sync.OnceFunc(func() {
	script.Listen(global, "pagehide", func(js.Value) {
		_ = script.Try(func() {
			if place := global.Get("sessionStorage").Call("getItem", placeKey).String(); strings.TrimSpace(place) != "" { // it is in a room
				global.Get("localStorage").Call("setItem", placeKey, place)
			}
		})
	})
})

// Token returns the one that this tab keeps for a room, or else takes the one that a closed tab left. It may be "".
func Token(link string) string {
	own, left := tokenIn("sessionStorage", link), tokenIn("localStorage", link)
	if left != "" && (own == "" || own == left) {
		_ = script.Try(func() { global.Get("localStorage").Call("removeItem", placeKey) })
	}
	return cmp.Or(own, left)
}

func tokenIn(storage, link string) (token string) {
	_ = script.Try(func() {
		if kept, ok := strings.CutPrefix(global.Get(storage).Call("getItem", placeKey).String(), link+" "); ok {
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
