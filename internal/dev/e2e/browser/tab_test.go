package browser

import (
	"context"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// screen is a device's, in CSS pixels.
type screen struct {
	width, height, density int
	touch                  bool
}

var phone = screen{390, 844, 3, true}

// tab is one page of a profile.
type tab struct {
	*profile
	ctx    context.Context
	screen screen
}

// newTab opens an empty tab in a window of its own. The scripts run before those of each page that it loads.
func (p *profile) newTab(s screen, scripts ...string) *tab {
	ctx, _ := chromedp.NewContext(p.ctx)
	mustWork(p.t, chromedp.Do(ctx))
	b := &tab{profile: p, ctx: ctx}
	b.resize(s)
	call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: s.touch, MaxTouchPoints: 5})
	for _, script := range scripts {
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return b
}

func (b *tab) resize(s screen) {
	b.screen = s
	call(b, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(s.width), Height: int64(s.height), DeviceScaleFactor: float64(s.density), Mobile: s.touch,
	})
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := try(b, action)
	mustWork(b.t, err)
	return result
}

func try[T any](b *tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return run(b, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// eval returns the value of some JavaScript, or of the promise that it gives.
func eval[T any](b *tab, script string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func (b *tab) do(script string) {
	b.t.Helper()
	eval[chromedp.Void](b, script)
}

func (b *tab) until(what string, holds func() bool) {
	b.t.Helper()
	if !eventually(holds) {
		b.t.Fatalf("still waiting after %v until %s; the title is %q", patience, what, b.title())
	}
}

// untilTrue waits for some JavaScript to be true. That may take it across a reload, so an error is only a no.
func (b *tab) untilTrue(script string) {
	b.t.Helper()
	b.until(script, func() bool {
		holds, _ := try(b, chromedp.Evaluate[bool](script, chromedp.EvalAwaitPromise))
		return holds
	})
}

// visit loads an address, and waits for the game to show.
func (b *tab) visit(address string) {
	b.t.Helper()
	run(b, chromedp.Navigate(address))
	b.untilTrue(`document.getElementById("loading").hidden`)
}

func (b *tab) title() string { return eval[string](b, "document.title") }

func (b *tab) says(words string) bool { return strings.Contains(b.title(), words) }
