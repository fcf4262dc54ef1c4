package released

import (
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

// The digests in the fixtures came from this very pilot and spelling, so neither may change what it gives.
// They use none of the game's own pilots, which are free to improve.

const ticksPlayed = 60 * game.TicksPerSecond

// fixedPilot takes the free cell that is nearest to a food or a power-up.
type fixedPilot struct{}

func (fixedPilot) Steer(scene *game.Scene, self int) entities.Direction {
	best, nearest := entities.Up, math.MaxInt
	for _, way := range []entities.Direction{entities.Up, entities.Right, entities.Down, entities.Left} {
		to := scene.Board.Shift(scene.Snakes[self].Head(), way.Offset())
		if !free(scene, to) {
			continue
		}
		distance := math.MaxInt - 1
		for food := range scene.Foods() {
			distance = min(distance, scene.Board.Distance(to, food.At))
		}
		if scene.PowerUp != nil && self == 0 {
			distance = scene.Board.Distance(to, scene.PowerUp.At)
		}
		if distance < nearest {
			best, nearest = way, distance
		}
	}
	return best
}

func (fixedPilot) Prompts(scene *game.Scene) bool { return scene.Rules.Pace == game.PerKey }

// Recorded spares each move its goroutines.
func (fixedPilot) Recorded() {}

func free(scene *game.Scene, p entities.Point) bool {
	if peacock := scene.Peacock; peacock != nil && (peacock.Covers(scene.Board, p) || peacock.Stepped(scene.Board).Covers(scene.Board, p)) {
		return false
	}
	return !scene.Board.Blocked(p) && !slices.ContainsFunc(scene.Snakes, func(snake *game.Contestant) bool { return snake.Covers(p) })
}

// play steers every snake for a minute, or to the end. Its digest covers each second and the last tick.
func play(world *game.World, record func(tick int, events []game.Event)) (digest string) {
	sum, pilots := crc32.NewIEEE(), slices.Repeat([]game.Pilot{fixedPilot{}}, len(world.Snakes))
	for step := 0; step < ticksPlayed && !world.Over(); step++ {
		if step%game.TicksPerSecond == 0 {
			describe(sum, &world.Scene)
		}
		if events := world.Step(pilots...); record != nil {
			record(world.Tick, events)
		}
	}
	describe(sum, &world.Scene)
	return fmt.Sprintf("%d ticks, %d foods, %08x", world.Tick, world.Snakes[0].Eaten, sum.Sum32())
}

// describe writes all that is on the board but the food's picture, which may change with the art.
func describe(w io.Writer, scene *game.Scene) {
	fmt.Fprintln(w, "goal", scene.Goal)
	for _, snake := range scene.Snakes {
		fmt.Fprintln(w, "snake", snake.Outcome, snake.Score, snake.Size, snake.Eaten, snake.Moves, snake.Shorn,
			scene.TicksLeft(snake, game.Shield), scene.TicksLeft(snake, game.Bell), scene.TicksLeft(snake, game.Honey))
		for segment := range snake.Len() {
			fmt.Fprintln(w, scene.Board.Index(snake.At(segment)))
		}
	}
	for food := range scene.Foods() {
		fmt.Fprintln(w, "food", food.At.X, food.At.Y, food.Life, food.Age, food.Drift.X, food.Drift.Y)
	}
	if up := scene.PowerUp; up != nil {
		fmt.Fprintln(w, "power-up", up.Power, up.At.X, up.At.Y, up.Until)
	}
	for i, peacock := range []*entities.Peacock{scene.Peacock, scene.Landing} {
		if peacock != nil {
			fmt.Fprintln(w, "peacock", i, peacock.Corner.X, peacock.Corner.Y, peacock.Side, peacock.Next.X, peacock.Next.Y)
		}
	}
	for cell := range scene.Board.Cells() {
		if scene.Board.Blocked(scene.Board.Point(cell)) {
			fmt.Fprintln(w, "wall", cell)
		}
	}
}
