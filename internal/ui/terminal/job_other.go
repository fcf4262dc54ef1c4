//go:build !unix

package terminal

import (
	"os"

	"github.com/gdamore/tcell/v2"
)

func spareDevice() tcell.Tty { return nil }

// job stands for job control on systems that have none. There Ctrl-Z only pauses.
type job struct{ stops, continues chan os.Signal }

func watchJob() *job            { return &job{} }
func (*job) release()           {}
func (*job) hasShell() bool     { return false }
func (*job) inForeground() bool { return true }
func (*job) stopProcess()       {}
func (*job) stopGroup()         {}
func (*job) forgetSignals()     {}
