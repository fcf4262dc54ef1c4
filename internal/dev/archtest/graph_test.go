package archtest

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const moduleRoot = "../../.."

// graph holds what each of our packages imports, outside its tests.
type graph map[string][]string

// listImports merges the builds for every platform, so that no build tag hides an import.
func listImports(t *testing.T) graph {
	t.Helper()
	dependOnSources(t)
	imports := graph{}
	for _, build := range []string{"GOOS=linux CGO_ENABLED=1", "GOOS=darwin CGO_ENABLED=0", "GOOS=windows CGO_ENABLED=0", "GOOS=js GOARCH=wasm"} {
		// With -e, a package is listed even where its dependencies cannot be built.
		list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		list.Dir, list.Env, list.Stderr = moduleRoot, append(os.Environ(), strings.Fields(build)...), os.Stderr
		output, err := list.Output()
		if err != nil {
			t.Fatalf("go list with %s: %v", build, err)
		}
		for line := range strings.Lines(string(output)) {
			paths := strings.Fields(line)
			imports[paths[0]] = append(imports[paths[0]], paths[1:]...)
		}
	}
	return imports
}

// dependOnSources lists the module's folders, so that go test does not answer
// from its cache once a file in one has changed.
func dependOnSources(t *testing.T) {
	t.Helper()
	err := filepath.WalkDir(moduleRoot, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// patterns are import paths, each with the packages below it.
type patterns []string

func ours(folders ...string) patterns {
	var paths patterns
	for _, folder := range folders {
		paths = append(paths, "snakegame/"+folder)
	}
	return paths
}

func (ps patterns) match(path string) bool {
	return slices.ContainsFunc(ps, func(p string) bool { return path == p || strings.HasPrefix(path, p+"/") })
}

// A rule keeps the packages that it holds from those that it bars.
type rule struct {
	name         string
	holds, frees patterns
	bars, allows patterns
	direct       bool // whether a way round through another of our packages is allowed
}

// breaches returns each chain of imports that breaks the rule.
func (r rule) breaches(imports graph) (chains [][]string) {
	for _, start := range slices.Sorted(maps.Keys(imports)) {
		if !r.holds.match(start) || r.frees.match(start) {
			continue
		}
		seen := map[string]bool{start: true}
		for queue := [][]string{{start}}; len(queue) > 0; queue = queue[1:] {
			for _, next := range imports[queue[0][len(queue[0])-1]] {
				if seen[next] {
					continue
				}
				seen[next] = true
				chain := append(slices.Clone(queue[0]), next)
				if r.bars.match(next) && !r.allows.match(next) {
					chains = append(chains, chain)
				} else if !r.direct {
					queue = append(queue, chain)
				}
			}
		}
	}
	return chains
}
