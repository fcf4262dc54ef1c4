package devtest

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// UseXvfb points DISPLAY at an X server of the test's own.
func UseXvfb(t testing.TB) {
	if _, err := exec.LookPath("Xvfb"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Xvfb is not installed")
	}
	t.Setenv("DISPLAY", StartXvfb(t))
}

// StartXvfb runs an X server with some more options until the test ends, and returns its display.
func StartXvfb(t testing.TB, options ...string) string {
	server := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-nolisten", "tcp", "-noreset"}, options...)...)
	server.Env = append(os.Environ(), "LD_LIBRARY_PATH=") // which is for SDL
	announcement, err := server.StdoutPipe()
	Must(t, err)
	Must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait() // its status is of no interest
	})
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}
