//go:build linux

package released

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakegame/game"
)

// mostGames leaves room for the headings and one more game within the limit of two million lines.
const mostGames = 1_999_990

// scoreFile writes the longest score file, with the score of each row as given, and returns its path.
func scoreFile(b *testing.B, score func(row int) int) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "scores.txt"))
	must(b, err)
	defer file.Close()
	rows := bufio.NewWriter(file)
	fmt.Fprint(rows, "# SnakeGame scores, format 1\nscore\tname\tmode\tspeed\trules\tlength\tdate\n")
	for row := range mostGames {
		mode := game.Modes()[row%len(game.Modes())]
		date := time.Date(2020, time.January, 1+row/1000, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		fmt.Fprintf(rows, "%d\tPlayer %d\t%s\tnormal\tstandard\t%d\t%s\n", score(row), row%100, mode, 3+score(row), date)
	}
	must(b, rows.Flush())
	return file.Name()
}

func bestFirst(row int) int { return (mostGames - row) / 2000 }
func shuffled(row int) int  { return row * 7919 % 1000 }

func BenchmarkScores(b *testing.B) {
	b.Run("sorted", func(b *testing.B) { compareCommand(b, "scores", "--scores", scoreFile(b, bestFirst)) })
	b.Run("shuffled", func(b *testing.B) { compareCommand(b, "scores", "--scores", scoreFile(b, shuffled)) })
}

// BenchmarkAddScore merges one game into the file, which reads and writes it as the end of a round does.
func BenchmarkAddScore(b *testing.B) {
	source := filepath.Join(b.TempDir(), "one.txt")
	must(b, os.WriteFile(source, []byte("500\tAnn\tbasic\tnormal\tstandard\t503\t2026-01-02\n"), 0o644))
	compare(b, func(binary string) figures {
		path := scoreFile(b, bestFirst)
		defer os.Remove(path)
		output, cost := run(b, command(b, binary, "scores", "import", source, "--scores", path))
		if !strings.Contains(output, ": 1 (0 there already)") {
			b.Fatalf("%s printed %s", binary, output)
		}
		return cost
	})
}
