//go:build unix

package browser

import (
	"bytes"
	"cmp"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
)

// The site is not at its host's root, as on GitHub Pages.
const sitePath = "/games/snake/"

// host is a plain web server on loopback.
type host struct {
	*httptest.Server
	t    testing.TB
	path string // of the site

	mutex    sync.Mutex
	site     files
	handlers map[string]http.HandlerFunc // answer for some files or folders instead
}

func newHost(t testing.TB) *host {
	site, err := builtSite()
	devtest.Must(t, err)
	h := &host{t: t, path: sitePath, site: maps.Clone(site), handlers: map[string]http.HandlerFunc{}}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.Close)
	return h
}

func (h *host) address() string { return h.URL + h.path }

// insecureName leads to loopback in the tests' Chromium, which takes it for a host without HTTPS.
const insecureName = "snake.test"

// withoutHTTPS gives the host an address at which a page has no locks, clipboard or service worker.
func (h *host) withoutHTTPS() *host {
	h.URL = strings.Replace(h.URL, "127.0.0.1", insecureName, 1)
	return h
}

// newDeadEnd returns the address of a proxy that lets nothing through, for all that is not on loopback.
func newDeadEnd(t testing.TB) *net.TCPAddr {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Log("the browser was kept from", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	return proxy.Listener.Addr().(*net.TCPAddr)
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, inSite := strings.CutPrefix(r.URL.Path, sitePath)
	name = cmp.Or(name, "index.html")
	h.mutex.Lock()
	contents, handler := h.site[name], h.handlers[strings.SplitAfter(name, "/")[0]]
	h.mutex.Unlock()
	switch {
	case handler != nil:
		handler(w, r)
	case !inSite || contents == nil:
		http.NotFound(w, r)
	default:
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(contents))
	}
}

// upload puts files in the place of those of the same names.
func (h *host) upload(newer files) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	maps.Copy(h.site, newer)
}

// handle has a handler answer for a file, until it is given nil.
func (h *host) handle(name string, handler http.HandlerFunc) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.handlers[name] = handler
}
