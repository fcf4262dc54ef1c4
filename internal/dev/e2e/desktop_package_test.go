//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
)

func TestDebianPackagePassesLintianAndHoldsNoBuildPaths(t *testing.T) {
	needDesktops(t, "lintian", "dpkg-shlibdeps", "desktop-file-validate")
	devtest.Must(t, devtest.DependOnSources())
	run := func(program string, args ...string) string {
		t.Helper()
		cmd := exec.Command(program, args...)
		cmd.Dir = devtest.Root()
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s %v: %v\n%s", program, args, err, output)
		}
		return strings.TrimSpace(string(output))
	}
	game, deb, root := filepath.Join(t.TempDir(), "SnakeGame"), filepath.Join(t.TempDir(), "snakegame.deb"), t.TempDir()
	run("sh", "internal/dev/packaging/release.sh", game)
	run("sh", "internal/dev/packaging/deb.sh", game, "1.2.3", t.TempDir(), deb)
	run("lintian", "--fail-on", "error", deb)

	run("dpkg-deb", "--extract", deb, root)
	run("desktop-file-validate", filepath.Join(root, "usr/share/applications/snakegame.desktop"))
	installed := filepath.Join(root, "usr/bin/SnakeGame")
	mustMention(t, run(installed, "--version"), "SnakeGame")
	for _, file := range []string{"share/snakegame/web/game.wasm", "lib/systemd/system/snakegame.service", "share/doc/snakegame/examples/Caddyfile"} {
		_, err := os.Stat(filepath.Join(root, "usr", file))
		devtest.Must(t, err)
	}
	binary, err := os.ReadFile(installed)
	devtest.Must(t, err)
	for _, folder := range []string{run("go", "list", "-m", "-f", "{{.Dir}}") + "/cmd", run("go", "env", "GOMODCACHE"), run("go", "env", "GOROOT") + "/src"} {
		if strings.Contains(string(binary), folder) {
			t.Errorf("the binary mentions %s", folder)
		}
	}
}
