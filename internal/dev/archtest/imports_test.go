// Package archtest tests which packages may depend on which.
package archtest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

var (
	module    = patterns{"snakegame"}
	cgo       = patterns{"C", "github.com/veandco/go-sdl2"}
	core      = ours("entities", "pathfind", "game")
	window    = ours("render", "internal/ui/web", "internal/ui/window", "internal/ui/canvas", "internal/ui/svg")
	terminal  = ours("internal/ui/terminal")
	tcell     = patterns{"github.com/gdamore/tcell"}
	frontEnds = slices.Concat(window, terminal, tcell)
	screens   = ours("internal/app")
	views     = ours("internal/view")
	matches   = ours("internal/match")
	store     = ours("internal/store")
	pilots    = ours("internal/ai")
	catalogue = ours("internal/locale")
	online    = ours("internal/online")
	networked = ours("internal/online/server", "internal/online/socket")
	network   = patterns{"net/http", "crypto/tls", "github.com/coder/websocket"}
)

var rules = slices.Concat(layers, []rule{
	{name: "only render touches SDL or cgo, and what tunes and tests it", holds: module, frees: ours("render", "internal/sysmon", "internal/dev/virtualpad"), bars: cgo, direct: true},
	{name: "only tests use what is in dev", holds: module, frees: ours("internal/dev"), bars: ours("internal/dev")},
	{name: "only cmd imports render", holds: module, frees: ours("cmd"), bars: ours("render")},
	{name: "the core has no clock or system", holds: core, bars: patterns{"time", "os", "syscall"}},
	{name: "the core knows only entities", holds: core, bars: module, allows: ours("entities")},
	{name: "images knows nothing of ours", holds: ours("images"), bars: module},
	{name: "the window does not know the terminal", holds: window, bars: slices.Concat(terminal, tcell)},
	{name: "the terminal does not know the window", holds: terminal, bars: window},
	{name: "a front end only draws views", holds: slices.Concat(window, terminal), bars: slices.Concat(screens, matches, store, pilots)},
	{name: "the screens know no front end", holds: screens, bars: slices.Concat(frontEnds, ours("internal/cli"))},
	{name: "the screens touch no file but through the store", holds: screens, bars: patterns{"os"}, direct: true},
	{name: "matches and the store know no screen", holds: slices.Concat(matches, store), bars: slices.Concat(screens, views, ours("internal/ui", "internal/input", "internal/cli"))},
	{name: "a match knows no store", holds: matches, bars: store},
	{name: "a view knows no front end", holds: views, bars: slices.Concat(screens, matches, store, ours("internal/ui"))},
	{name: "the catalogue knows only the game", holds: catalogue, bars: module, allows: slices.Concat(core, catalogue, ours("internal/text"))},
	{name: "the page carries no translation", holds: ours("cmd/SnakeGameWeb"), bars: ours("internal/locale/languages")},
	{name: "a menu knows nothing of matches", holds: ours("internal/app/menu"), bars: slices.Concat(matches, store)},
	{name: "a pilot knows only the game", holds: pilots, bars: module, allows: slices.Concat(core, pilots)},
	{name: "online play knows no screen", holds: online, bars: slices.Concat(screens, views, frontEnds, ours("internal/ui", "internal/cli"))},
	{name: "a room and a client have no socket or file of their own", holds: online, frees: networked, bars: slices.Concat(network, patterns{"os"}), direct: true},
	{name: "the server keeps nothing", holds: ours("internal/online/server"), bars: store},
	{name: "only the command line runs a server or dials one", holds: module, frees: slices.Concat(networked, ours("cmd/SnakeGame", "internal/cli", "internal/dev")), bars: slices.Concat(networked, ours("internal/online/room"))},
	{name: "front ends, matches and the store know no room", holds: slices.Concat(terminal, ours("internal/ui/window", "render"), views, matches, store), bars: online},
})

// layers say which of the packages in a folder each of them may use. None may use the folder's own package.
var layers = slices.Concat(
	within("internal/app", map[string]string{
		"jobs": "", "menu": "", "stage": "", "describe": "", "profile": "jobs", "screen": "menu stage", "play": "jobs menu stage describe profile screen",
	}),
	within("internal/online", map[string]string{
		"rollback": "", "protocol": "rollback", "room": "rollback protocol", "client": "rollback protocol",
		"server": "rollback protocol room", "socket": "rollback protocol client", "browser": "rollback protocol client",
	}),
	within("internal/ui/window", map[string]string{
		"garden": "", "paint": "garden", "snakes": "garden paint", "board": "garden paint snakes", "icons": "garden paint snakes board",
		"hud": "garden paint snakes board icons", "page": "garden paint snakes board icons",
	}),
	within("internal/ui/terminal", map[string]string{
		"cells": "", "style": "cells", "board": "cells style", "status": "cells style board", "page": "cells style board", "skin": "cells style board status page",
	}),
)

func within(folder string, uses map[string]string) (rules []rule) {
	for name, others := range uses {
		r := rule{name: fmt.Sprintf("%s/%s uses only [%s]", folder, name, others), holds: ours(folder + "/" + name), bars: ours(folder)}
		for other := range strings.FieldsSeq(name + " " + others) {
			r.allows = append(r.allows, ours(folder+"/"+other)...)
		}
		rules = append(rules, r)
	}
	return rules
}

func TestNoImportBreaksARule(t *testing.T) {
	imports := listImports(t)
	for _, r := range rules {
		for _, chain := range r.breaches(imports) {
			t.Errorf("%s, but %s", r.name, strings.Join(chain, " imports "))
		}
	}
}

// A rule about a package that has been renamed would hold nothing.
func TestRulesNamePackagesThatExist(t *testing.T) {
	packages := slices.Collect(maps.Keys(listImports(t)))
	for _, r := range rules {
		for _, path := range slices.Concat(r.holds, r.frees, r.bars, r.allows) {
			if module.match(path) && !slices.ContainsFunc(packages, patterns{path}.match) {
				t.Errorf("the rule %q names %s, which does not exist", r.name, path)
			}
		}
	}
}

func TestAWrongImportIsCaught(t *testing.T) {
	imports := listImports(t)
	for _, c := range []struct{ from, to, rule string }{
		{"cmd/SnakeGame", "github.com/veandco/go-sdl2/sdl", "only render touches"},
		{"internal/ui/sound", "C", "only render touches"},
		{"render", "snakegame/internal/dev/virtualpad", "only tests"},
		{"internal/cli", "snakegame/render", "only cmd"},
		{"game", "time", "the core has no"},
		{"entities", "os/exec", "the core has no"},
		{"game", "snakegame/pathfind", "the core knows"},
		{"pathfind", "snakegame/internal/text", "the core knows"},
		{"images", "snakegame/entities", "images"},
		{"internal/ui/window", "snakegame/internal/ui/terminal", "the window"},
		{"render", "snakegame/internal/cli/classic", "the window"}, // by way of a third package
		{"internal/ui/terminal", "snakegame/internal/ui/canvas", "the terminal"},
		{"internal/ui/terminal", "snakegame/internal/store/scores", "a front end"},
		{"internal/view", "snakegame/internal/match", "a front end"},
		{"internal/app", "snakegame/internal/ui/window", "the screens know"},
		{"internal/app", "os", "the screens touch"},
		{"internal/store/replay", "snakegame/internal/view", "matches and"},
		{"internal/match/level", "snakegame/internal/store/storage", "a match knows"},
		{"internal/view", "snakegame/internal/ui/canvas", "a view knows"},
		{"internal/locale/terms", "snakegame/internal/match", "the catalogue"},
		{"internal/app/menu", "snakegame/internal/match", "a menu"},
		{"internal/app/stage", "snakegame/internal/app", "internal/app/stage uses"},
		{"internal/app/describe", "snakegame/internal/app/menu", "internal/app/describe uses"},
		{"internal/ui/window/board/peacock", "snakegame/internal/ui/window/hud", "internal/ui/window/board uses"},
		{"internal/ui/terminal/status", "snakegame/internal/ui/terminal/page", "internal/ui/terminal/status uses"},
		{"internal/ai/lanes", "snakegame/internal/match", "a pilot"},
		{"internal/online/client", "snakegame/internal/view", "online play"},
		{"internal/online/client", "github.com/coder/websocket", "a room and a client"},
		{"internal/online/server", "snakegame/internal/store", "the server keeps"},
		{"internal/app", "snakegame/internal/online/socket", "only the command line"},
		{"cmd/SnakeGameWeb", "snakegame/internal/online/room", "only the command line"},
		{"internal/match", "snakegame/internal/online/protocol", "front ends, matches"},
		{"internal/online/room", "snakegame/internal/online/client", "internal/online/room uses"},
	} {
		from, altered := "snakegame/"+c.from, maps.Clone(imports)
		altered[from] = append(slices.Clone(imports[from]), c.to)
		caught := slices.ContainsFunc(rules, func(r rule) bool {
			return strings.HasPrefix(r.name, c.rule) && len(r.breaches(altered)) > 0
		})
		if !caught {
			t.Errorf("no rule named %q keeps %s from importing %s", c.rule, c.from, c.to)
		}
	}
}
