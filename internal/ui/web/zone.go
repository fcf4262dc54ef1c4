//go:build js

package web

import (
	"syscall/js"
	"time"
)

// followTimeZone keeps the local time the browser's. Go asks for its offset only as the page loads,
// and a page may stay open through a journey or a change of the clocks.
func followTimeZone() {
	minutesBehind := js.Global().Get("Date").New().Call("getTimezoneOffset").Int()
	if _, offset := time.Now().Zone(); offset != -60*minutesBehind {
		time.Local = time.FixedZone("", -60*minutesBehind)
	}
}
