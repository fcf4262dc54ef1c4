//go:build js

package web

import (
	"syscall/js"

	"snakegame/internal/script"
)

// HasTouchscreen reports whether the page is worked mainly by touch.
func HasTouchscreen() bool {
	return global.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// FollowSystem tells what the system asks of motion and contrast, now and whenever that changes.
func FollowSystem(tell func(lessMotion, moreContrast bool)) {
	motion := global.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	contrast := global.Call("matchMedia", "(prefers-contrast: more), (forced-colors: active)")
	changed := func(js.Value) {
		tell(motion.Get("matches").Bool(), contrast.Get("matches").Bool())
		Wake()
	}
	script.Listen(motion, "change", changed)
	script.Listen(contrast, "change", changed)
	changed(js.Undefined())
}
