package phonetest

import (
	"image"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/tour"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/input"
	"snakegame/internal/match"
)

// Twins play the same round, and only one of them turns. Their very next pictures must differ by more
// than a pair of pupils, wherever in a move the key falls.
func TestTheNextFrameAnswersAKey(t *testing.T) {
	lying, upright := screen{844, 390, 1}, screen{390, 844, 1}
	alone := func(speed game.Speed, players int) func(*tour.Player) {
		return func(p *tour.Player) {
			setup := match.NewSetup()
			setup.Seed, setup.Names, setup.Rules.Speed, setup.Rules.Players = 1, tour.Names, speed, players
			devtest.Must(t, p.Play(setup.Spec()))
			for player := range players {
				p.Send(input.Steering(player, entities.Up))
			}
		}
	}
	online := func(p *tour.Player) {
		p.Press("Party", "Host online", "Start")
		p.Wait(3 * time.Second) // the countdown
	}
	for _, c := range []struct {
		name   string
		screen screen
		begin  func(*tour.Player)
		player int
		still  bool
	}{
		{name: "slow", screen: lying, begin: alone(game.Slow, 1)},
		{name: "normal", screen: lying, begin: alone(game.Normal, 1)},
		{name: "fast", screen: lying, begin: alone(game.Fast, 1)},
		{name: "second player", screen: lying, begin: alone(game.Normal, 2), player: 1},
		{name: "on its side", screen: upright, begin: alone(game.Normal, 1)},
		{name: "reduced motion", screen: lying, begin: alone(game.Normal, 1), still: true},
		{name: "online", screen: lying, begin: online},
	} {
		t.Run(c.name, func(t *testing.T) {
			const framesInASlowMove = 12
			turner, twin := newGlass(c.screen), newGlass(c.screen)
			for frames := range framesInASlowMove {
				picture := func(g *glass, turns bool) windowtest.Picture {
					p := tour.NewPlayer(t, g.options())
					defer p.Close()
					c.begin(p)
					for waited := time.Duration(0); !p.Shown.Running() || p.Shown.Board.Scene.Snakes[c.player].Moves < 2; waited += tour.FrameTime {
						if p.Send(); waited > time.Minute {
							t.Fatalf("the snake never sets off, on %q", p.Shown.Caption)
						}
					}
					for range frames {
						p.Send()
					}
					way := p.Shown.Board.Scene.Snakes[c.player].Aim
					if turns {
						way = way%entities.Left + 1
					}
					p.Send(input.Steering(c.player, way))
					p.Shown.Preferences.ReducedMotion = c.still
					g.painter.Draw(g.surface, p.Shown)
					return windowtest.Picture(g.surface)
				}
				turned, straight := picture(turner, true), picture(twin, false)
				board := turner.painter.Layout.Board
				changed, cell := windowtest.Changed(turned, straight, board.Areas[0])*pixelsIn(board.Areas[0]), pixelsIn(image.Rect(0, 0, board.Cell, board.Cell))
				if changed < cell/2 {
					t.Errorf("%d frames into a move, a key changes %.0f pixels, and a cell has %.0f", frames, changed, cell)
				}
			}
		})
	}
}

func pixelsIn(area image.Rectangle) float64 { return float64(area.Dx() * area.Dy()) }
