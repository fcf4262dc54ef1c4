//go:build unix

// Package packaging holds the scripts behind the Makefile, and their tests.
package packaging

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// machine is a folder of commands that is all there is on PATH, so that no real package manager is in reach.
type machine struct {
	t         *testing.T
	bin       string
	variables []string
}

// newMachine has the basic tools, a new Go that has built nothing yet, and a user who is root.
func newMachine(t *testing.T) machine {
	m := machine{t: t, bin: t.TempDir()}
	for _, tool := range strings.Fields("awk cat chmod env grep head mkdir mv rm sed sort tr") {
		path, err := exec.LookPath(tool)
		if err == nil {
			err = os.Symlink(path, filepath.Join(m.bin, tool))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	m.add("id", "echo 0")
	m.addGo("1.999.0", "true")
	return m
}

func (m machine) add(name, script string) {
	m.t.Helper()
	if err := os.WriteFile(filepath.Join(m.bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
		m.t.Fatal(err)
	}
}

func (m machine) addGo(version, stale string) {
	m.add("go", `case $1 in version) echo go version go`+version+` linux/amd64 ;; env) echo gcc ;; list) echo `+stale+` ;; esac`)
}

// addApt adds an apt-get that reads all its input, and provides a compiler and pkg-config.
func (m machine) addApt() {
	m.add("apt-get", `echo "ran apt-get $*"; cat >/dev/null
		case $* in *install*) cd "$PATH"; echo '#!/bin/sh' >gcc; cat gcc >pkg-config; chmod +x gcc pkg-config ;; esac`)
}

// run runs a script, and then prints what it left of the input "Ada".
func (m machine) run(script string, args ...string) (output string, ok bool) {
	m.t.Helper()
	// Having looked at the script, go test will notice when it changes.
	if _, err := os.Stat(script); err != nil {
		m.t.Fatal(err)
	}
	cmd := exec.Command("/bin/sh", append([]string{"-ec", `/bin/sh "$@"; echo "unread: $(cat)"`, "sh", "internal/dev/packaging/" + script}, args...)...)
	cmd.Dir, cmd.Env, cmd.Stdin = "../../..", append(m.variables, "PATH="+m.bin), strings.NewReader("Ada\n")
	printed, err := cmd.CombinedOutput()
	return string(printed), err == nil
}

func TestSetUpSaysWhatItDoes(t *testing.T) {
	const packages = "gcc libc6-dev pkg-config libsdl2-dev libsdl2-image-dev"
	for name, c := range map[string]struct {
		prepare func(machine)
		ok      bool
		says    []string // in this order
	}{
		"a fresh machine": {machine.addApt, true, []string{
			"Installing with apt-get: " + packages, "ran apt-get -qq update", "--no-remove --no-install-recommends " + packages, "about a minute", "unread: Ada",
		}},
		"a user with sudo": {func(m machine) {
			m.addApt()
			m.add("id", "echo 1000")
			m.add("sudo", `echo "ran sudo $*"; "$@"`)
		}, true, []string{"ran sudo apt-get", "ran sudo env DEBIAN_FRONTEND=noninteractive apt-get"}},
		"a user without sudo": {func(m machine) { m.addApt(); m.add("id", "echo 1000") }, false, []string{packages, "no sudo"}},
		"a failing dnf":       {func(m machine) { m.add("dnf", "exit 1") }, false, []string{"SDL2-devel", "untested", "Cannot go on without: compiler"}},
		"no package manager":  {func(machine) {}, false, []string{"sdl2 SDL2_image", "make terminal"}},
		"an old Go":           {func(m machine) { m.addGo("1.9.7", "true") }, false, []string{"Go 1.9.7, which is too old", "go.dev/dl"}},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			c.prepare(m)
			output, ok := m.run("setup.sh", "window")
			if ok != c.ok {
				t.Errorf("success is %t:\n%s", ok, output)
			}
			rest := output
			for _, words := range c.says {
				var found bool
				if _, rest, found = strings.Cut(rest, words); !found {
					t.Fatalf("%q is missing or out of order:\n%s", words, output)
				}
			}
		})
	}
}

func TestSetUpIsSilentWhenAllIsReady(t *testing.T) {
	m := newMachine(t)
	m.addApt()
	m.addGo("1.999.0", "false")
	m.add("gcc", "")
	m.add("pkg-config", "")
	if output, ok := m.run("setup.sh", "window"); !ok || output != "unread: Ada\n" {
		t.Errorf("success is %t:\n%s", ok, output)
	}
}

func TestSetUpUnpacksCaddyAndInstallsNoService(t *testing.T) {
	m, tools := newMachine(t), t.TempDir()
	m.add("apt-get", `echo "ran apt-get $*"`)
	m.add("dpkg-deb", `mkdir -p "$3/usr/bin"; echo '#!/bin/sh' >"$3/usr/bin/caddy"; chmod +x "$3/usr/bin/caddy"`)
	m.variables = []string{"TOOLS=" + tools}
	if output, ok := m.run("setup.sh", "proxy"); !ok || !strings.Contains(output, "download caddy") || strings.Contains(output, "install") {
		t.Errorf("success is %t:\n%s", ok, output)
	}
	if output, _ := m.run("setup.sh", "proxy"); output != "unread: Ada\n" || !slices.Equal(filesIn(t, tools), []string{"caddy"}) {
		t.Errorf("it left %q, and the second time says:\n%s", filesIn(t, tools), output)
	}
}

func TestUninstallRemovesWhatInstallStaged(t *testing.T) {
	for _, cgo := range []string{"0", "1"} {
		m, stage := newMachine(t), filepath.Join(t.TempDir(), "a stage")
		m.add("game", "echo CGO_ENABLED="+cgo)
		after := func(action string) []string {
			if output, ok := m.run("install.sh", action, filepath.Join(m.bin, "game"), "/opt/my games", stage, "internal/ui/web/site"); !ok {
				t.Fatal(output)
			}
			return filesIn(t, stage)
		}
		files := after("install")
		hasEntry := slices.Contains(files, "opt/my games/share/applications/snakegame.desktop")
		if !slices.Contains(files, "opt/my games/bin/SnakeGame") || !slices.Contains(files, "opt/my games/share/snakegame/web/index.html") || hasEntry != (cgo == "1") {
			t.Errorf("with CGO_ENABLED=%s, installed %q", cgo, files)
		}
		if left := after("uninstall"); len(left) > 0 {
			t.Errorf("with CGO_ENABLED=%s, left %q", cgo, left)
		}
	}
}

func filesIn(t *testing.T, folder string) (files []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
