package browser

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"snakegame/internal/dev/devtest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// profile is a running Chromium that has never been used before.
type profile struct {
	t    testing.TB
	ctx  context.Context
	host *host
}

func newProfile(h *host) *profile { return newProfileWith(h, "{}") }

// newProfileWith takes the browser's own settings, as it keeps them.
func newProfileWith(h *host, preferences string) *profile {
	t := h.t
	folder, err := os.MkdirTemp("", "snakegame-chromium-")
	devtest.Must(t, err)
	t.Cleanup(func() { os.RemoveAll(folder) }) // unlike t.TempDir, it forgives a process that writes as it ends
	devtest.Must(t, os.Mkdir(filepath.Join(folder, "Default"), 0o755))
	devtest.Must(t, os.WriteFile(filepath.Join(folder, "Default", "Preferences"), []byte(preferences), 0o644))

	// chromedp's own defaults would keep a hidden tab running as if it were on show.
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findChromium(t)), chromedp.UserDataDir(folder), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot start it otherwise
		chromedp.Flag("password-store", "basic"), chromedp.Flag("force-color-profile", "srgb"),
	}
	for _, feature := range []string{"quic", "background-networking", "component-update", "sync", "extensions", "dev-shm-usage"} {
		options = append(options, chromedp.Flag("disable-"+feature, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, _ = chromedp.NewContext(ctx)
	devtest.Must(t, chromedp.Do(ctx))
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		chromedp.Cancel(ctx)
	})
	return &profile{t, ctx, h}
}

func callBrowser[P, R any](p *profile, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.CallBrowser(ctx, command, params)
	devtest.Must(p.t, err)
	return result
}

// findChromium skips the test if there is none, except in CI, where a skip would pass unseen.
func findChromium(t testing.TB) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("chromium is not installed")
	}
	t.Skip("chromium is not installed")
	return ""
}
