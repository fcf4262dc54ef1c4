package board

import (
	"slices"

	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/board/peacock"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

// outlook is what decides the pictures that a round will need.
type outlook struct {
	generation, resets int
	ghost, honey       bool
}

// expect queues the pictures that are not yet needed, the sooner needed first.
func (b *Painter) expect() {
	fr, scene := &b.frame, b.frame.Shown.Scene
	b.peacock.Expect(fr, b.viewports)
	honey := scene.PowerUp != nil && scene.PowerUp.Power == game.Honey || slices.ContainsFunc(scene.Snakes, scene.Slowed)
	now := outlook{fr.Shown.Generation, fr.Resets(), fr.Shown.Ghost != nil, honey}
	if now == b.expected {
		return
	}
	b.expected, fr.Later = now, paint.Queue{}
	for _, twist := range b.round.twists {
		twist.expect(fr)
	}
	for i := range scene.Snakes {
		like := snakes.Piece{Pixels: fr.Layout.Cell, Look: fr.Look(i)}
		expectSnake(fr, like, b.round.twists)
		if like.Coat = snakes.Honeyed; now.honey && !crowded(scene) {
			expectSnake(fr, like, b.round.twists)
		}
	}
	if now.ghost {
		expectSnake(fr, snakes.Piece{Pixels: fr.Layout.Cell, Look: fr.Look(fr.Shown.LocalSnake(0)), Coat: snakes.Ghostly}, b.round.twists)
	}
	expectFoods(fr)
	rules := &scene.Rules
	if rules.Mode.HasPeacock() {
		peacock.ExpectWarnings(fr)
	}
	if rules.Bonus {
		bonusTimer.expect(fr)
	}
	if rules.Starve > 0 {
		hungerTimer.expect(fr)
	}
	if rules.PowerUps {
		expectPowerUps(fr)
	}
}

// expectSnake queues the usual pictures of a snake whose pieces are like one.
func expectSnake(fr *frame.Frame, like snakes.Piece, twists twists) {
	fr.Snakes.ExpectHead(snakes.Face{Look: like.Look, Ghostly: like.Coat == snakes.Ghostly, Pixels: like.Pixels})
	kinds := []snakes.Piece{like}
	for _, twist := range twists {
		kinds = twist.expectBody(fr, kinds)
	}
	for _, kind := range kinds {
		fr.Snakes.ExpectBody(kind, crowded(fr.Shown.Scene))
	}
}

func expectFoods(fr *frame.Frame) {
	sprites := []images.Sprite{images.Bonus}
	for look := 0; !slices.Contains(sprites, images.Food(look)); look++ {
		sprites = append(sprites, images.Food(look))
	}
	for _, sprite := range sprites {
		fr.Later.AddEach(foodSizes, func(size int) { foodPicture(fr, sprite, 1+size) })
	}
	expectBurst(fr, crumbReach, fr.Palette.Eye, fr.Palette.Gold)
}
