//go:build unix

package browser

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"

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

var (
	monitor = screen{1000, 736, 1, false}
	phone   = screen{390, 844, 3, true}
	// plainPhone is much quicker to read.
	plainPhone = screen{390, 844, 1, true}
)

// tab is one page of a profile.
type tab struct {
	*profile
	ctx    context.Context
	screen screen
}

// openGame shows the home screen in a new browser.
func openGame(t testing.TB, s screen, scripts ...string) *tab {
	t.Helper()
	return newProfile(newHost(t)).openGame(s, scripts...)
}

func (p *profile) openGame(s screen, scripts ...string) *tab {
	p.t.Helper()
	b := p.newTab(s, scripts...)
	b.visit(p.host.address())
	b.untilHome()
	return b
}

// newTab opens an empty tab in a window of its own. The scripts run before those of each page that it loads.
func (p *profile) newTab(s screen, scripts ...string) *tab {
	ctx, _ := chromedp.NewContext(p.ctx)
	devtest.Must(p.t, chromedp.Do(ctx))
	b := &tab{profile: p, ctx: ctx}
	b.watch()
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
	devtest.Must(b.t, err)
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
		b.keepPicture("screen")
		b.t.Fatalf("still waiting after %v until %s; the title is %q", patience, what, b.title())
	}
}

// keepPicture leaves a screenshot for "go test -artifacts".
func (b *tab) keepPicture(name string) {
	if picture, err := try(b, chromedp.CaptureScreenshot()); err == nil {
		os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), picture, 0o644)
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
	b.load(func() { call(b, page.Navigate, page.NavigateParams{URL: address}) })
}

func (b *tab) reload() {
	b.t.Helper()
	b.load(func() { call(b, page.Reload, page.ReloadParams{}) })
	b.untilHome()
}

// load marks the old page, so as not to take it for the new one.
func (b *tab) load(start func()) {
	b.t.Helper()
	b.do("window.outgoing = true")
	start()
	b.untilLoaded()
}

func (b *tab) untilLoaded() {
	b.t.Helper()
	b.untilTrue(`!window.outgoing && document.getElementById("loading").hidden`)
}

func (b *tab) title() string { return eval[string](b, "document.title") }

func (b *tab) says(words string) bool { return strings.Contains(b.title(), words) }

// untilSays waits for some words in the title.
func (b *tab) untilSays(words string) {
	b.t.Helper()
	b.until("the title says "+words, func() bool { return b.says(words) })
}

// untilHome waits for the entries too, which come once the saved games are known.
func (b *tab) untilHome() {
	b.t.Helper()
	b.untilSays("Home")
	b.find("Settings")
}
