package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"
)

const site = "internal/ui/web/site/"

// inlined are the packages in which a frame spends its time. The others are compiled without inlining, for a smaller download.
var inlined = []string{
	"runtime", "internal/...", "sync/...", "math/...", "image", "image/color",
	"snakegame/entities", "snakegame/pathfind", "snakegame/internal/ai/...", "snakegame/internal/ui/canvas", "snakegame/internal/ui/sound",
}

// build fills a folder with the page and all that it needs.
func build(folder string) error {
	files, err := gather(folder)
	if err != nil {
		return err
	}
	if files["index.html"], err = fill(files["index.html"], blanks{Size: len(files["game.wasm"])}); err != nil {
		return err
	}
	checksums := map[string]string{}
	for name, contents := range files {
		checksums[name] = checksum(contents)
	}
	// Some hosts redirect index.html to the folder, and some add to a page, so it has no checksum of its own.
	version := checksum(fmt.Append(nil, checksums))
	checksums["./"] = ""
	delete(checksums, "index.html")
	delete(checksums, "worker.js")
	list, _ := json.MarshalIndent(checksums, "", "  ") // strings cannot fail
	if files["worker.js"], err = fill(files["worker.js"], blanks{Version: version, Files: string(list)}); err != nil {
		return err
	}
	// The worker knows nothing of these, or it would fetch them all.
	if err := addLanguages(files); err != nil {
		return err
	}
	for name, contents := range files {
		if err := os.WriteFile(filepath.Join(folder, name), contents, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// gather compiles the game into the folder, and returns the contents of every file by its name.
func gather(folder string) (map[string][]byte, error) {
	game := filepath.Join(folder, "game.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w", "-gcflags", "all=-l", "-o", game}
	for _, pattern := range inlined {
		args = append(args, "-gcflags", pattern+"=")
	}
	compile := exec.Command("go", append(args, "./cmd/SnakeGameWeb")...)
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	if err := compile.Run(); err != nil {
		return nil, fmt.Errorf("compiling the game: %w", err)
	}
	root, err := goRoot()
	if err != nil {
		return nil, err
	}
	notices := exec.Command("sh", "internal/dev/packaging/notices.sh", "./cmd/SnakeGameWeb")
	notices.Env, notices.Stderr = compile.Env, os.Stderr
	licences, err := notices.Output()
	if err != nil {
		return nil, fmt.Errorf("gathering the licences: %w", err)
	}
	paths, _ := filepath.Glob(site + "*")
	files := map[string][]byte{"LICENSES.txt": licences}
	for _, path := range append(paths, game, "images/icon.svg", filepath.Join(root, "lib/wasm/wasm_exec.js")) {
		if files[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	files["game.wasm"] = shrink(files["game.wasm"])
	return files, nil
}

func goRoot() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	return strings.TrimSpace(string(root)), err
}

// blanks are what the site's files leave for the build to fill in.
type blanks struct {
	Size           int
	Version, Files string
}

func fill(text []byte, values blanks) ([]byte, error) {
	form, err := template.New("").Parse(string(text))
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = form.Execute(&filled, values)
	return filled.Bytes(), err
}

func checksum(contents []byte) string {
	sum := sha256.Sum256(contents)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
