package main

import (
	"bytes"
	"debug/gosym"
	"os"
	"path/filepath"
	"testing"

	"snakegame/internal/dev/devtest"
)

// That the runtime can still walk its stacks is shown by the tests that play the page.
func TestFunctionsLoseTheirLinesAndKeepTheirNames(t *testing.T) {
	source, program := filepath.Join(t.TempDir(), "empty.go"), filepath.Join(t.TempDir(), "empty.wasm")
	devtest.Must(t, os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o644))
	devtest.Must(t, devtest.Go([]string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"}, "build", "-trimpath", "-o", program, source))
	module, err := os.ReadFile(program)
	devtest.Must(t, err)
	shrunk := shrink(module)
	if file := []byte("empty.go"); !bytes.Contains(module, file) || bytes.Contains(shrunk, file) {
		t.Error("the file's name should be in the program only until it is shrunk")
	}
	table, err := gosym.NewTable(nil, gosym.NewLineTable(shrunk[bytes.Index(shrunk, functionTable):], 0))
	devtest.Must(t, err)
	if table.LookupFunc("main.main") == nil {
		t.Error("main.main has lost its name")
	}
}
