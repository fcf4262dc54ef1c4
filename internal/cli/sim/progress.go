package sim

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progressBar counts finished games on a terminal. The zero value draws nothing.
// A bar that cannot be drawn is no reason to stop a run, so errors are dropped.
type progressBar struct{ bar *progressbar.ProgressBar }

func newProgressBar(terminal io.Writer, games int) progressBar {
	if terminal == nil || games == 1 {
		return progressBar{}
	}
	return progressBar{progressbar.NewOptions(games,
		progressbar.OptionSetWriter(terminal),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

func (p progressBar) advance() {
	if p.bar != nil {
		p.bar.Add(1)
	}
}

func (p progressBar) clear() {
	if p.bar != nil {
		p.bar.Clear()
	}
}
