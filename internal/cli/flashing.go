package cli

import (
	"fmt"
	"io"
	"time"
)

// readingTime is how long a warning stands when nobody can answer it.
const readingTime = 2 * time.Second

// warnOfFlashing makes sure of being seen before the game covers the console.
func (a *cli) warnOfFlashing(r *request) error {
	if !r.prefs.AllowFlashing {
		return nil
	}
	a.warn("WARNING: --allow-flashing lets the picture strobe, which can bring on\nseizures in people with photosensitive epilepsy.")
	if !a.typing {
		a.sleep(readingTime)
		return nil
	}
	fmt.Fprint(a.errOut, "Press Enter to go on, or Ctrl-C to stop: ")
	for key := []byte{0}; key[0] != '\n'; {
		if _, err := io.ReadFull(a.in, key); err != nil {
			fmt.Fprintln(a.errOut)
			return mistakef("the warning was not answered; press Enter at it, or leave out --allow-flashing")
		}
	}
	return nil
}
