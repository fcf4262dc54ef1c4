package sim

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// newProgressBar counts finished games on a terminal, and draws nothing if that is nil.
func newProgressBar(terminal io.Writer, games int) *progressbar.ProgressBar {
	return progressbar.NewOptions(games,
		progressbar.OptionSetVisibility(terminal != nil && games > 1),
		progressbar.OptionSetWriter(terminal),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
