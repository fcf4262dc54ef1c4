package terminal

import (
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

var somePowers = []view.Power{
	{Picture: view.PowerPicture(game.Shield), Name: "Shield", Seconds: 12},
	{Picture: view.PowerPicture(game.Bell), Name: "Bell", Seconds: 7},
	{Picture: view.PowerPicture(game.Honey), Name: "Honey", Seconds: 3},
}

// take has the first snake move right, onto a power-up.
func take(world *game.World, power game.Power) {
	world.PowerUp = &game.PowerUp{Power: power, At: world.Snakes[0].Head().Add(xy(1, 0)), Until: world.Tick + 600}
	advance(world, entities.Right, 1)
}

func TestAPowerUpCountsDownAndGoesHollow(t *testing.T) {
	world := smallWorld(t, 0, xy(9, 4))
	for _, c := range []struct {
		power game.Power
		ticks int
		text  string
		solid bool
	}{{game.Shield, 600, "S9", true}, {game.Bell, 181, "B4", true}, {game.Honey, 180, "H3", false}, {game.Shears, 1, "%1", false}} {
		world.PowerUp = &game.PowerUp{Power: c.power, Until: c.ticks}
		text, style := cellOf(drawn(t, frameOf(world), usualSize, plainTerminal, view.Preferences{}), world.Board, xy(0, 0))
		if text != c.text || reversed(style) != c.solid {
			t.Errorf("%+v shows %q, and solid is %v", c, text, reversed(style))
		}
	}
}

func TestAShieldIsABubbleThatWearsThin(t *testing.T) {
	world := smallWorld(t, 0, xy(9, 4))
	take(world, game.Shield)
	mustLookLike(t, withoutFood(world), `
		|
		|   .--.
		|  []@>|
		|   '--'`)
	world.Tick += game.Shield.Ticks() - 1
	mustLookLike(t, withoutFood(world), `
		|
		|   .  .
		|  []@>
		|   '  '`)
	world.Tick++
	mustLookLike(t, withoutFood(world), `
		|
		|
		|  []@>
		|`)
}

func TestHoneyCoatsTheOtherSnakeOnly(t *testing.T) {
	world := newWorld(t, func(r *game.Rules) {
		r.Players, r.Size, r.PowerUps = 2, 5, true
		r.Level = &game.Level{Starts: []entities.Point{xy(0, 0), xy(0, 4)}}
	})
	advance(world, entities.Right, 3)
	take(world, game.Honey)
	mustLookLike(t, withoutFood(world), `
		|[][][][]@>
		|
		|
		|
		|ss==ss==&>`)
}

func TestTheLandingIsAShadowUnderTheSnake(t *testing.T) {
	world := smallWorld(t, 0, xy(9, 4))
	world.Landing = &entities.Peacock{Corner: xy(1, 1), Side: 2}
	mustLookLike(t, withoutFood(world), `
		|
		|  ;;;;
		|  @@;;`)
}

func TestLosingARaceIsNoCrash(t *testing.T) {
	world := smallWorld(t, 0, xy(9, 4))
	world.Snakes[0].Outcome = game.Outraced
	mustLookLike(t, withoutFood(world), "\n|\n|\n|  @@")
}

func fullStatus(t *testing.T) *view.View {
	world := newWorld(t, func(r *game.Rules) { r.Mode = game.Computer })
	world.Bonus = &entities.Food{Life: 50}
	frame := frameOf(world)
	frame.Status = &view.Status{
		Scores: []view.Score{{Name: "Ann", Points: "12"}, {Name: "Computer", Points: "7"}}, Details: []string{"Orchard", "Normal speed"},
		Length: "Length 12 of 30", Best: "Best 31", Clock: "0:42", Stars: view.Stars{Won: 2, Of: 3}, Lead: "2.4 s ahead", Powers: somePowers,
	}
	return frame
}

func TestAFullStatusFitsEightyColumnsAndLosesTheLeastFirst(t *testing.T) {
	for columns, want := range map[int][2]string{
		80: {"[] Ann 12 xx Computer 7 Best 31 2.4 s ahead * * - 0:42 Length 12 of 30", "S Shield 12s B Bell 7s H Honey 3s Orchard $ +5 ========"},
		64: {"[] Ann 12 xx Compu~ 7 2.4 s ahead * * - 0:42 Length 12 of 30", "S Shield 12s B Bell 7s H Honey 3s Orchard $ +5 ========"},
		48: {"o Ann 12 x Compu~ 7 Length 12 of 30", "S Shield 12s B Bell 7s H Honey 3s"},
		34: {"o Ann 12 x Compu~ 7", "S 12s B 7s H 3s $ +5 ========"},
	} {
		rows := strings.Split(textOf(drawn(t, fullStatus(t), Size{columns, 24}, plainTerminal, view.Preferences{})), "\n")
		words := func(row string) string { return strings.Join(strings.Fields(row), " ") }
		if got := [2]string{words(rows[0]), words(rows[23])}; got != want {
			t.Errorf("%d columns show %q, want %q", columns, got, want)
		}
	}
}

func TestAHintShowsItsGlyphAndLeavesThePowersInView(t *testing.T) {
	frame := fullStatus(t)
	pictures := map[view.Picture]string{
		view.TwistPicture(game.Walls): "##", view.TwistPicture(game.Portal): "(1 (1", view.TwistPicture(game.Twin): "zz[]@>",
		view.TwistPicture(game.Cheese): "[]..@>", view.TwistPicture(game.Winged): "}(){ ", view.TwistPicture(game.Dark): ". (). ",
		view.PowerPicture(game.Shears): "% ", view.GhostSnake: `::::""`, view.Drag: "   ",
	}
	for picture, glyphs := range pictures {
		frame.Hint = &view.Item{Picture: picture, Label: "Some words that take up half of the line."}
		mustShow(t, drawn(t, frame, usualSize, plainTerminal, view.Preferences{}), glyphs+"  "+frame.Hint.Label+"  S  12s B   7s H   3s")
	}
}
