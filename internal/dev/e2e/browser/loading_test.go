//go:build unix

package browser

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestTheSiteIsSmallWhenGzipped(t *testing.T) {
	site, err := builtSite()
	devtest.Must(t, err)
	game, largestLanguage := 0, 0
	for name, contents := range site {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		packer.Write(contents)
		if devtest.Must(t, packer.Close()); strings.HasSuffix(name, ".po") {
			largestLanguage = max(largestLanguage, packed.Len())
		} else {
			game += packed.Len()
		}
	}
	if t.Logf("%d bytes gzipped, and up to %d for a language", game, largestLanguage); game+largestLanguage > 3_000_000 {
		t.Error("that is too much")
	}
}

func TestProgressShowsWhileTheGameLoads(t *testing.T) {
	host := newHost(t)
	game, rest := host.site["game.wasm"], make(chan struct{})
	host.handle("game.wasm", func(w http.ResponseWriter, r *http.Request) {
		w.Write(game[:len(game)/2])
		http.NewResponseController(w).Flush()
		select {
		case <-rest:
			w.Write(game[len(game)/2:])
		case <-r.Context().Done():
		}
	})
	b := newProfile(host).newTab(phone)
	call(b, page.Navigate, page.NavigateParams{URL: host.address()})
	b.untilTrue("progress.checkVisibility() && Math.abs(progress.position - 0.5) < 0.01")
	close(rest)
	b.untilLoaded()
	b.untilHome()
}

func TestAFailedLoadSaysSoAndCanBeTriedAgain(t *testing.T) {
	host := newHost(t)
	game := host.site["game.wasm"]
	b := newProfile(host).newTab(monitor)
	for _, c := range []struct {
		file    string
		handler http.HandlerFunc
	}{
		{"game.wasm", http.NotFound},
		{"wasm_exec.js", http.NotFound},
		{"game.wasm", func(w http.ResponseWriter, _ *http.Request) { w.Write(game[:len(game)/2]) }},
	} {
		host.handle(c.file, c.handler)
		run(b, chromedp.Navigate(host.address()))
		b.untilTrue(`failure.checkVisibility() && cause.textContent !== "" && !progress.checkVisibility()`)
		host.handle(c.file, nil)
	}
	b.load(func() { run(b, chromedp.Click(chromedp.CSS("#reload"))) })
	b.untilHome()
}
