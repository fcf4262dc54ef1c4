//go:build js

package web

import (
	"snakegame/internal/script"
	"snakegame/internal/view"
)

// wakeLock keeps the screen on for those who watch or use a gamepad, whom the device takes to be away.
type wakeLock struct{ release chan struct{} } // nil unless it is wanted

func (w *wakeLock) follow(v *view.View) {
	// A page that is hidden loses its lock, and must ask again.
	switch wanted := v.Running() && !document.Get("hidden").Bool(); {
	case wanted && w.release == nil:
		w.release = make(chan struct{})
		go stayAwake(w.release)
	case !wanted && w.release != nil:
		close(w.release)
		w.release = nil
	}
}

func stayAwake(until <-chan struct{}) {
	locks := navigator.Get("wakeLock")
	if !locks.Truthy() {
		return
	}
	if lock, err := script.Await(locks.Call("request", "screen")); err == nil { // a low battery is reason to refuse
		<-until
		lock.Call("release")
	}
}
