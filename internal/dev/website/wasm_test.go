package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
)

func TestSegmentsAreJoinedAndOtherSectionsKept(t *testing.T) {
	header, other := []byte("\x00asm\x01\x00\x00\x00"), []byte{9, 2, 7, 7}
	segments := []byte{dataSection, 14, 2, 0, i32Const, 5, end, 1, 'c', 0, i32Const, 1, end, 2, 'a', 'b'}
	joined := []byte{dataSection, 12, 1, 0, i32Const, 0, end, 6, 0, 'a', 'b', 0, 0, 'c'}
	if got, want := shrink(slices.Concat(header, other, segments, other)), slices.Concat(header, other, joined, other); !bytes.Equal(got, want) {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}

func TestAShrunkProgramRunsAsBeforeAndLosesOnlyItsLineNumbers(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip(`it needs Node.js, which "make test-all" installs`)
	}
	program := filepath.Join(t.TempDir(), "busy.wasm")
	devtest.Must(t, devtest.Go([]string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"}, "build", "-o", program, "internal/dev/website/testdata/busy.go"))
	module, err := os.ReadFile(program)
	devtest.Must(t, err)
	want, wholeTrace := runInNode(t, program)
	devtest.Must(t, os.WriteFile(program, shrink(module), 0o644))
	got, trace := runInNode(t, program)
	if got != want || !strings.HasPrefix(got, "101413 12502500 ") {
		t.Errorf("it printed %q, and before that %q\n%s", got, want, trace)
	}
	if !strings.Contains(wholeTrace, "busy.go:") || strings.Contains(trace, "busy.go") || !strings.Contains(trace, "main.main()") {
		t.Errorf("its trace was\n%s\nand is now\n%s", wholeTrace, trace)
	}
}

// runInNode returns what a program printed, and the trace of the panic that ends it.
func runInNode(t *testing.T, program string) (printed, trace string) {
	root, err := goRoot()
	devtest.Must(t, err)
	var out, errs bytes.Buffer
	node := exec.CommandContext(t.Context(), "node", filepath.Join(root, "lib/wasm/wasm_exec_node.js"), program)
	node.Stdout, node.Stderr, node.Env = &out, &errs, []string{} // a program has little room for variables
	_ = node.Run()                                               // it always fails
	return out.String(), errs.String()
}
