//go:build unix

package browser

import (
	"os"
	"os/exec"
	"syscall"
	"testing"

	"snakegame/internal/dev/devtest"
)

// findProgram returns the first that is installed. It skips the test if none is, except in CI, where a skip would pass unseen.
func findProgram(t testing.TB, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal(names[0], "is not installed")
	}
	t.Skip(names[0], "is not installed")
	return ""
}

// newHome is t.TempDir for a browser. It forgives a process that writes as it ends.
func newHome(t testing.TB) string {
	folder, err := os.MkdirTemp("", "snakegame-browser-")
	devtest.Must(t, err)
	t.Cleanup(func() { os.RemoveAll(folder) })
	return folder
}

// launch runs a program, and any that it starts, until the test ends. It sees nothing of the user's home or desktop.
func launch(t testing.TB, program *exec.Cmd, variables ...string) *os.Process {
	program.Env = append(variables, "HOME="+newHome(t), "PATH="+os.Getenv("PATH"))
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	devtest.Must(t, program.Start())
	t.Cleanup(func() {
		syscall.Kill(-program.Process.Pid, syscall.SIGKILL)
		program.Wait()
	})
	return program.Process
}
