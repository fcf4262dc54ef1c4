package replay

import (
	"os"
	"path/filepath"
	"testing"

	"snakegame/internal/store/storage"
)

func TestAReplayMayReplaceOnlyAnEmptyFileOrAReplayNoNewer(t *testing.T) {
	path, whole := filepath.Join(t.TempDir(), "file"), fixture(t, "saved.replay")
	for text, allowed := range map[string]bool{
		"": true, whole: true, whole[:100]: true, "\uFEFF" + heading + "1\r\n": true,
		heading + "3\n": false, forge(whole, "seed", "twist dark"): false, "# SnakeGame scores, format 1\n": false, "start\n#@.#\nend\n": false,
	} {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if err := CheckTarget(storage.Disk, path); (err == nil) != allowed {
			t.Errorf("%.40q gives %v", text, err)
		}
		if kept, _ := os.ReadFile(path); string(kept) != text {
			t.Errorf("the check changed %.40q", text)
		}
	}
}
