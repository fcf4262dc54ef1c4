// Package archtest tests which packages may depend on which.
package archtest

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

var (
	module    = patterns{"snakegame"}
	cgo       = patterns{"C", "github.com/veandco/go-sdl2"}
	core      = ours("entities", "pathfind", "game")
	window    = ours("render", "internal/ui/window", "internal/ui/canvas")
	terminal  = ours("internal/ui/terminal")
	tcell     = patterns{"github.com/gdamore/tcell"}
	frontEnds = slices.Concat(window, terminal, tcell)
	formats   = ours("internal/store/scores", "internal/match/level", "internal/store/replay", "internal/store/settings", "internal/cli/menu", "internal/store/storage")
	play      = ours("internal/play")
	pilots    = ours("internal/ai")
)

var walls = []wall{
	{name: "only render touches SDL or cgo", holds: module, frees: ours("render"), bars: cgo, direct: true},
	{name: "only cmd imports render", holds: module, frees: ours("cmd"), bars: ours("render")},
	{name: "the core has no clock or system", holds: core, bars: patterns{"time", "os", "syscall"}},
	{name: "the core knows only entities", holds: core, bars: module, allows: ours("entities")},
	{name: "images knows nothing of ours", holds: ours("images"), bars: module},
	{name: "the window does not know the terminal", holds: window, bars: slices.Concat(terminal, tcell)},
	{name: "the terminal does not know the window", holds: terminal, bars: window},
	{name: "play knows no front end, file format or pilot", holds: play, bars: slices.Concat(frontEnds, formats, pilots)},
	{name: "a file format knows no front end or play", holds: formats, bars: slices.Concat(frontEnds, play)},
}

func TestNoImportCrossesAWall(t *testing.T) {
	imports := listImports(t)
	for _, w := range walls {
		for _, chain := range w.breaches(imports) {
			t.Errorf("%s, but %s", w.name, strings.Join(chain, " imports "))
		}
	}
}

// A wall round a package that has been renamed would hold nothing.
func TestWallsNamePackagesThatExist(t *testing.T) {
	packages := slices.Collect(maps.Keys(listImports(t)))
	for _, w := range walls {
		for _, path := range slices.Concat(w.holds, w.frees, w.bars, w.allows) {
			if module.match(path) && !slices.ContainsFunc(packages, patterns{path}.match) {
				t.Errorf("the wall %q names %s, which does not exist", w.name, path)
			}
		}
	}
}

func TestAWrongImportIsCaught(t *testing.T) {
	imports := listImports(t)
	for _, c := range []struct{ from, to, wall string }{
		{"cmd/SnakeGame", "github.com/veandco/go-sdl2/sdl", "only render touches"},
		{"internal/ui/sound", "C", "only render touches"},
		{"internal/cli", "snakegame/render", "only cmd"},
		{"game", "time", "the core has no"},
		{"entities", "os/exec", "the core has no"},
		{"game", "snakegame/pathfind", "the core knows"},
		{"pathfind", "snakegame/internal/text", "the core knows"},
		{"images", "snakegame/entities", "images"},
		{"internal/ui/window", "snakegame/internal/ui/terminal", "the window"},
		{"render", "snakegame/internal/cli/classic", "the window"}, // by way of a third package
		{"internal/ui/terminal", "snakegame/internal/ui/canvas", "the terminal"},
		{"internal/play", "snakegame/internal/ai/lanes", "play"},
		{"internal/play", "snakegame/internal/store/scores", "play"},
		{"internal/store/replay", "snakegame/internal/play", "a file format"},
	} {
		from, altered := "snakegame/"+c.from, maps.Clone(imports)
		altered[from] = append(slices.Clone(imports[from]), c.to)
		caught := slices.ContainsFunc(walls, func(w wall) bool {
			return strings.HasPrefix(w.name, c.wall) && len(w.breaches(altered)) > 0
		})
		if !caught {
			t.Errorf("no wall named %q keeps %s from importing %s", c.wall, c.from, c.to)
		}
	}
}
