//go:build unix

package browser

import (
	"encoding/json"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

// untilKept waits until the service worker has a whole version.
func (b *tab) untilKept() {
	b.t.Helper()
	b.untilTrue(`navigator.serviceWorker.ready.then((registration) => registration.active.state === "activated")`)
}

func TestTheGameCanBeInstalled(t *testing.T) {
	b := openGame(t, phone)
	b.untilKept()
	for _, reason := range call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("the browser will not install it: %s", reason.ErrorID)
	}
}

func TestOneVisitIsEnoughToPlayOffline(t *testing.T) {
	b := openGame(t, monitor)
	b.untilKept()
	// What the worker asks for is not seen from the tab.
	for _, address := range eval[[]string](b, `caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((all) => all.map((request) => request.url))`) {
		if !strings.HasPrefix(address, b.host.address()) {
			t.Errorf("the worker asked for %s", address)
		}
	}
	b.host.Close()

	b.visit(b.host.address() + "index.html?from=chat")
	b.untilHome()
	b.openRound(stepwise())
	b.wantScore(b.win(stepwise()))
}

func TestANewVersionIsTakenOnlyOnceItIsWhole(t *testing.T) {
	const isNewer = `"newer" in window`
	newer := newerSite(t)
	b := openGame(t, monitor)
	b.untilKept()

	b.host.upload(files{"index.html": newer["index.html"], "worker.js": newer["worker.js"]})
	if state := b.checkForUpdate(); state != "redundant" {
		t.Errorf("a version that is half uploaded is %s", state)
	}
	if b.reload(); eval[bool](b, isNewer) {
		t.Fatal("the new version runs before it is uploaded")
	}

	b.host.upload(newer)
	b.enter("Help")
	b.until("the new version is fetched", func() bool { return b.checkForUpdate() == "installed" })
	b.untilTrue("caches.keys().then((names) => names.length === 1)") // the old one is cleared away
	if !b.says("Help") || eval[bool](b, isNewer) {
		t.Error("the new version has interrupted the old one")
	}
	b.host.Close()
	if b.reload(); !eval[bool](b, isNewer) {
		t.Error("the old version runs after a reload")
	}
}

// checkForUpdate does what a browser does now and then, and returns the state that the new worker comes to.
func (b *tab) checkForUpdate() string {
	b.t.Helper()
	return eval[string](b, `navigator.serviceWorker.ready.then((registration) => registration.update()).then(async ({ installing, waiting }) => {
		if (installing) await new Promise((resolve) => { installing.onstatechange = resolve; });
		return (installing ?? waiting)?.state ?? "not seen";
	})`)
}

// newerSite is built with one more source file, by which it can be told apart.
func newerSite(t *testing.T) files {
	added := filepath.Join(devtest.Root(), "cmd/SnakeGameWeb/newer.go")
	source := writeFile(t, "newer.go", `//go:build js
		package main; import "syscall/js"; func init() { js.Global().Set("newer", true) }`)
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{added: source}})
	devtest.Must(t, err)
	site, err := buildSite("GOFLAGS=-overlay=" + writeFile(t, "overlay.json", string(overlay)))
	devtest.Must(t, err)
	return site
}

func TestASecondVisitOpensOnAHostThatRedirectsToItsIndex(t *testing.T) {
	host := newHost(t)
	index := host.site["index.html"]
	host.handle("index.html", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == sitePath {
			http.Redirect(w, r, "index.html", http.StatusFound)
		} else {
			w.Write(index)
		}
	})
	b := newProfile(host).openGame(monitor)
	b.untilKept()
	host.Close()
	b.visit(host.address())
	b.untilHome()
}
