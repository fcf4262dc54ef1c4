//go:build unix

package terminal

import (
	"os"
	"os/signal"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// spareDevice returns the terminal behind standard output if the process has no
// controlling one, as under su -c, and otherwise nil.
func spareDevice() tcell.Tty {
	if controlling, err := os.Open("/dev/tty"); err == nil {
		controlling.Close()
		return nil
	}
	device, _ := tcell.NewDevTtyFromDev("/dev/stdout") // without it, opening the screen reports the cause
	return device
}

// job is this process as the shell's job control sees it.
type job struct{ stops, continues chan os.Signal }

func watchJob() *job {
	j := &job{make(chan os.Signal, 1), make(chan os.Signal, 1)}
	signal.Notify(j.stops, unix.SIGTSTP)
	signal.Notify(j.continues, unix.SIGCONT)
	return j
}

func (j *job) release() {
	signal.Stop(j.stops)
	signal.Stop(j.continues)
}

// hasShell reports whether a shell started this as a job, and so can continue it.
func (*job) hasShell() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != processGroup()
}

// inForeground is true for a lost terminal too, so that using it brings the loss to light.
func (*job) inForeground() bool {
	foreground, err := unix.IoctlGetInt(int(os.Stdout.Fd()), unix.TIOCGPGRP)
	return err != nil || foreground == processGroup()
}

func processGroup() int {
	group, _ := unix.Getpgid(0) // it cannot fail for the caller's own process
	return group
}

func (j *job) stopProcess() { j.stop(os.Getpid()) }

// stopGroup stops the whole pipeline, as Ctrl-Z does outside raw mode.
func (j *job) stopGroup() { j.stop(0) }

// stop returns when the process is continued. It uses SIGSTOP because Go never
// gives SIGTSTP its usual effect back.
func (j *job) stop(pid int) {
	j.forgetSignals()
	if unix.Kill(pid, unix.SIGSTOP) == nil {
		<-j.continues
	}
}

func (j *job) forgetSignals() {
	for {
		select {
		case <-j.stops:
		case <-j.continues:
		default:
			return
		}
	}
}
