//go:build unix

package e2e

import (
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/testscript"
)

func TestCommands(t *testing.T) {
	binary := terminalBinary(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/commands",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, homeEnv(env.WorkDir)...)
			env.Setenv("PATH", filepath.Dir(binary)+string(filepath.ListSeparator)+env.Getenv("PATH"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": scriptExits},
	})
}

// scriptExits is the script command "exits STATUS ARGS...", which runs the game.
func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	status, err := 0, ts.Exec("SnakeGame", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d", status)
	}
	if errors := ts.ReadFile("stderr"); strings.Contains(errors, "goroutine ") || status != 0 && errors == "" {
		ts.Fatalf("a failure must be explained, and with no stack trace")
	}
}

func TestCtrlDAtAPromptExitsWithAMessage(t *testing.T) {
	account := newHome(t)
	account.env = append(account.env, "TERM=xterm")
	cmd := account.command(terminalBinary(t))
	console, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	defer console.Close()
	if _, err := console.WriteString("Ann\n\x04"); err != nil {
		t.Fatal(err)
	}
	shown, _ := io.ReadAll(console) // it ends in an error once the game has gone
	cmd.Wait()
	if status := cmd.ProcessState.ExitCode(); status != 2 || !strings.Contains(string(shown), "input ended") {
		t.Errorf("exit status %d after:\n%s", status, shown)
	}
}
