package pathfind_test

import (
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/pathfind"
)

// Each map shows a search beside its answer. S is the start, G the goal and #
// a wall; a digit is the move on which a cell opens, and * marks the path.
func TestPathsOnLittleMaps(t *testing.T) {
	tests := []struct {
		name    string
		wrap    bool
		heading entities.Direction
		budget  int
		maps    string
	}{
		{name: "goes round a wall", maps: `
			S#G.  S#*.
			.#..  *#*.
			....  ***.`},
		{name: "takes the short way through a wrapped edge", wrap: true, maps: `
			.S...G  *S...*
			......  ......
			......  ......`},
		{name: "passes a cell that opens in time", maps: `
			S.2.G  S****
			.###.  .###.
			.....  .....`},
		{name: "goes round a cell that opens too late", maps: `
			S.3.G  S.3.*
			.###.  *###*
			.....  *****`},
		{name: "enters a late cell by a longer way", maps: `
			S3G  S**
			..#  **#`},
		{name: "keeps straight on downwards", heading: entities.Down, maps: `
			S...  S...
			....  *...
			...G  ****`},
		{name: "keeps straight on sideways", heading: entities.Right, maps: `
			S...  S***
			....  ...*
			...G  ...*`},
		{name: "does not start by reversing", heading: entities.Right, maps: `
			GS.  *S.
			...  **.`},
		{name: "stops as near as it can to a goal shut off", maps: `
			S..#G  S**#G
			...#.  ...#.`},
		{name: "stops when the budget is spent", budget: 3, maps: `
			S.....G  S***..G`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var rows, want []string
			for line := range strings.Lines(strings.TrimSpace(test.maps)) {
				pair := strings.Fields(line)
				rows, want = append(rows, pair[0]), append(want, pair[1])
			}
			cells := strings.Join(rows, "")
			board := boardOf(cells, len(rows[0]), test.wrap)
			walk := pathfind.Walk{From: board.Point(strings.Index(cells, "S")), Heading: test.heading, Budget: test.budget}
			walk.Opens = func(p entities.Point) int { return strings.IndexByte("0123456789", cells[board.Index(p)]) }

			path, found := pathfind.New(board).Path(walk, board.Point(strings.Index(cells, "G")))
			for _, p := range path {
				rows[p.Y] = rows[p.Y][:p.X] + "*" + rows[p.Y][p.X+1:]
			}
			if got := strings.Join(rows, "\n"); !slices.Equal(rows, want) || found == strings.Contains(got, "G") {
				t.Errorf("found is %v, with the path\n%s", found, got)
			}
		})
	}
}

func boardOf(cells string, width int, wrap bool) *entities.Board {
	var walls []entities.Point
	for i, cell := range cells {
		if cell == '#' {
			walls = append(walls, entities.Point{X: i % width, Y: i / width})
		}
	}
	return entities.NewBoard(width, len(cells)/width, wrap, walls...)
}
