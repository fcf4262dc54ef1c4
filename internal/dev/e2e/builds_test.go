package e2e

import (
	"path/filepath"
	"testing"
)

// buildsReplays returns the replays that the builds for other systems have recorded.
func buildsReplays(t *testing.T) []string {
	t.Helper()
	folder, err := filepath.Abs("testdata/builds")
	if err != nil {
		t.Fatal(err)
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.replay"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %d replays: %v", len(paths), err)
	}
	return paths
}

func TestReplaysOfOtherBuildsVerify(t *testing.T) {
	t.Parallel()
	for _, path := range buildsReplays(t) {
		if output, err := newHome(t).command(terminalBinary(t), "replay", "--verify", path).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", path, err, output)
		}
	}
}
