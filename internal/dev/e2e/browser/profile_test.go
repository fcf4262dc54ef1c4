//go:build unix

package browser

import (
	"context"
	"os"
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
	folder := newHome(t)
	devtest.Must(t, os.Mkdir(filepath.Join(folder, "Default"), 0o755))
	devtest.Must(t, os.WriteFile(filepath.Join(folder, "Default", "Preferences"), []byte(preferences), 0o644))

	// chromedp's own defaults would keep a hidden tab running as if it were on show.
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findProgram(t, "chromium", "chromium-browser", "google-chrome")), chromedp.UserDataDir(folder), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot start it otherwise
		chromedp.Flag("password-store", "basic"), chromedp.Flag("force-color-profile", "srgb"), chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("host-resolver-rules", "MAP "+insecureName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true),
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
