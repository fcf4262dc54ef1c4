package game

import (
	"encoding/binary"
	"hash/fnv"
	"math"

	"snakegame/entities"
)

// Digest returns a checksum of everything but the Rules that decides how the game goes on: what is on the board,
// the timers and the random streams. It is the same on any machine.
//
// Replays store it, so it must not change for a game that could be played before. New state is added only where a new rule is on.
func (w *World) Digest() uint64 {
	var d digest
	d.numbers(w.Tick, w.Goal, w.mealsToBonus, w.wallsTried, w.powerUpAt, w.peacockBackAt)
	for _, chance := range []stream{w.foodChance, w.peacockChance, w.lookChance, w.powerChance} {
		d, _ = chance.source.AppendBinary(d) // which cannot fail
	}
	for i := range w.Board.Cells() {
		d.flags(w.Board.Blocked(w.Board.Point(i)))
	}
	for _, snake := range w.Snakes {
		d.snake(snake)
	}
	d.numbers(len(w.foods))
	for _, food := range w.foods {
		d.numbers(int(food.Kind), food.Slot, food.Look, food.Life, food.Age)
		d.points(food.At, food.Drift)
	}
	for _, peacock := range []*entities.Peacock{w.Peacock, w.Landing} {
		if d.flags(peacock != nil); peacock != nil {
			d.numbers(peacock.Side)
			d.points(peacock.Corner, peacock.Next)
		}
	}
	if lying := w.PowerUp; lying != nil {
		d.numbers(int(lying.Power), lying.Since, lying.Until)
		d.points(lying.At)
	}
	sum := fnv.New64a()
	sum.Write(d)
	return sum.Sum64()
}

// digest is the bytes that Digest sums.
type digest []byte

func (d *digest) snake(c *Contestant) {
	d.numbers(c.Size, c.Eaten, c.Moves, c.SinceMeal, c.Shorn, int(c.Aim), c.DiedAt, c.charge, c.held, c.hunger, c.stillUntil, c.sparedUntil)
	d.numbers(c.powerUntil[Shield], c.powerUntil[Bell], c.powerUntil[Honey], c.powerUntil[Shears])
	if c.heartsLost > 0 || c.safeUntil > 0 {
		d.numbers(c.heartsLost, c.safeUntil)
	}
	d.flags(c.immortal, c.resting)
	d.points(c.Struck)
	*d = binary.BigEndian.AppendUint64(*d, math.Float64bits(c.Score))
	*d = append(*d, c.Outcome...)
	d.numbers(c.Len(), c.Number(0))
	for segment := range c.Len() {
		d.points(c.At(segment))
		d.numbers(int(c.HeadingAt(segment)))
	}
}

func (d *digest) numbers(numbers ...int) {
	for _, n := range numbers {
		*d = binary.AppendVarint(*d, int64(n))
	}
}

func (d *digest) points(points ...entities.Point) {
	for _, p := range points {
		d.numbers(p.X, p.Y)
	}
}

func (d *digest) flags(flags ...bool) {
	for _, flag := range flags {
		*d, _ = binary.Append(*d, binary.BigEndian, flag) // which cannot fail
	}
}
