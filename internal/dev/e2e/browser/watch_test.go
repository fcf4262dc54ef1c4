//go:build unix

package browser

import (
	"strings"
	"sync"

	"snakegame/internal/dev/devtest"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// watch holds every tab to what must never happen: an uncaught exception, a panic, or a request beyond the site.
func (b *tab) watch() {
	var mutex sync.Mutex
	var faults []string
	devtest.Must(b.t, chromedp.Listen(b.ctx, func(event any) {
		if fault := b.faultIn(event); fault != "" {
			mutex.Lock()
			defer mutex.Unlock()
			faults = append(faults, fault)
		}
	}))
	b.t.Cleanup(func() {
		mutex.Lock()
		defer mutex.Unlock()
		for _, fault := range faults {
			b.t.Error(fault)
		}
	})
}

func (b *tab) faultIn(event any) string {
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if address := e.Request.URL; !strings.HasPrefix(address, b.host.address()) && !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:") {
			return "the page asked for " + address
		}
	case *log.EventEntryAdded: // a request that the page's own policy stops is never sent
		if strings.Contains(e.Entry.Text, "Content Security Policy") {
			return e.Entry.Text
		}
	case *runtime.EventExceptionThrown:
		return (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error()
	case *runtime.EventConsoleAPICalled: // the game prints only when it panics
		if len(e.Args) > 0 {
			return "the page printed " + string(e.Args[0].Value)
		}
	}
	return ""
}
