package scores

import (
	"os"
	"slices"
	"testing"

	"snakegame/internal/store/storage"
)

func TestMarksStayOnTheFirstLineAndLeaveNoTrace(t *testing.T) {
	const marked = "# SnakeGame scores, format 1 (storing one two)\n"
	for _, first := range []string{marked, `"# SnakeGame scores, format 1 (storing one two)";;;` + "\r\n"} {
		path := fileWith(t, first+header)
		add(t, path, Entry{Score: 3, Name: "Ann"})
		rows := contents(t, path)[len(marked):]
		for _, want := range []string{marked, "# SnakeGame scores, format 1 (storing two)\n", formatLine} {
			if text, err := os.ReadFile(path); string(text) != want+rows {
				t.Fatalf("the file holds %q, %v; want it to start with %q", text, err, want)
			}
			must(t, ChangeMarks(storage.Disk, path, func(marks []string) []string { return slices.Delete(marks, 0, min(1, len(marks))) }))
		}
	}
}
