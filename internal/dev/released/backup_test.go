package released

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAllThatAReleaseStoredMovesToANewHome(t *testing.T) {
	useFixtures(t)
	shown := func() []string {
		return []string{run(t, "scores", "--json", "--top", "0"), run(t, "levels", "--json"), run(t, "replay", "--verify")}
	}
	before := shown()
	run(t, "export", "all.zip")
	mustWork(t, os.Rename("home", "old"))
	mustWork(t, os.Mkdir("home", 0o700))

	run(t, "import", "all.zip")
	expect(t, "what the commands show", shown(), before)
	for _, pattern := range []string{"old/*/snakegame/*.*", "old/*/snakegame/*/*"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			if moved := read(t, "home"+strings.TrimPrefix(path, "old")); filepath.Ext(path) != ".json" { // whose keys may be spelled out anew
				expect(t, path, moved, read(t, path))
			}
		}
	}
	expect(t, "a second import", run(t, "import", "all.zip"), "Nothing was added. You had everything in this backup already.\n")
}
