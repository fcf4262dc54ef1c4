package sim

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

func traced(t *testing.T, moves string, change func(*game.Rules)) []string {
	t.Helper()
	o := scripted(t, moves, change)
	o.Output = Trace
	return slices.Collect(strings.Lines(printed(t, o)))
}

func TestAnEmptyScriptTracesTheStartingPosition(t *testing.T) {
	got := strings.Join(traced(t, "", func(*game.Rules) {}), "")
	want := `{"board":[30,20],"walls":"wrap","peacock_size":0,"blocks":[]}
{"tick":0,"snakes":[{"head":[15,10],"cells":1,"size":3,"score":0,"alive":true}],"food":[[x,y]],"peacock":null}
{"seed":1,"result":"stopped","ticks":0,"moves":0,"score":0,"size":3,"eaten":0,"head":[15,10],"rival_eaten":0}
`
	if regexp.MustCompile(`\[\[\d+,\d+\]\]`).ReplaceAllString(got, "[[x,y]]") != want {
		t.Errorf("got\n%s", got)
	}
}

func TestATraceHasALineForEachMoveOfASnakeOrThePeacock(t *testing.T) {
	lines := traced(t, "R.....", func(r *game.Rules) { r.Mode, r.Speed = game.Peacock, game.Slow })
	var ticks []int
	for _, line := range lines[1 : len(lines)-1] {
		var tick traceTick
		if err := json.Unmarshal([]byte(line), &tick); err != nil || tick.Peacock == nil {
			t.Fatalf("%s: %v", line, err)
		}
		ticks = append(ticks, tick.Tick)
	}
	if !slices.Equal(ticks, []int{0, 1, 13, 25, 37, 49, 60, 61}) || !strings.Contains(lines[0], `"peacock_size":4`) {
		t.Errorf("ticks %v under %s", ticks, lines[0])
	}
}

func TestATraceShowsALevelsWallsAndTheFatalMoveButNotItsGrace(t *testing.T) {
	lines := traced(t, "R.", func(r *game.Rules) {
		r.Wrap, r.Level = false, &game.Level{Blocks: []entities.Point{{X: 4, Y: 1}}, Starts: []entities.Point{{X: 2, Y: 1}}}
	})
	if len(lines) != 5 || !strings.Contains(lines[0], `"walls":"solid","peacock_size":0,"blocks":[[4,1]]`) ||
		!strings.Contains(lines[3], `"alive":false`) {
		t.Errorf("got %s", lines)
	}
}

func TestATraceListsBodiesEveryFoodAndEachNewWall(t *testing.T) {
	o := scripted(t, "", func(r *game.Rules) { r.Twists, r.ExtraFoods, r.Bonus, r.MaxSize = game.Walls, 2, false, 12 })
	o.Script, o.Players[0].Skill, o.Output, o.Bodies = nil, "astar", Trace, true
	lines, walls := slices.Collect(strings.Lines(printed(t, o))), 0
	for _, line := range lines[1 : len(lines)-1] {
		var tick traceTick
		if err := json.Unmarshal([]byte(line), &tick); err != nil {
			t.Fatal(err)
		}
		snake := tick.Snakes[0]
		if walls += len(tick.NewBlocks); len(tick.Food) != 3 || len(snake.Body) != snake.Cells || snake.Body[0] != snake.Head || walls != (snake.Size-3)/2 {
			t.Fatalf("after %d walls: %s", walls, line)
		}
	}
	if walls != 4 {
		t.Errorf("%d walls, want 4", walls)
	}
}
