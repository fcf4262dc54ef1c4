package game

import (
	"math"
	"slices"

	"snakegame/entities"
)

const (
	// Each player in a crowd has a first food this many moves away.
	starterMoves = 3
	// A dead snake leaves a scrap on one cell in so many, and no more than mostScraps.
	cellsPerScrap = 3
	mostScraps    = 8
)

// crowded reports whether there are so many players that a round can outlast a death.
func (r Rules) crowded() bool { return r.Players > 2 }

// seatCrowd spaces the players evenly, and draws lots for the places, since no board treats them all alike.
func (w *World) seatCrowd(seating stream, cells []entities.Point) {
	r := w.Rules
	wishes := ring(r.Width, r.Height, r.Players)
	if r.Level != nil && len(r.Level.Starts) >= r.Players {
		wishes = r.Level.Starts[:r.Players]
	}
	var heads []entities.Point
	w.Snakes = nil
	for _, wish := range wishes {
		heads = append(heads, w.addSnake(w.clearCellNear(wish, cells), r.Size).Head())
	}
	seating.shuffle(heads)
	w.Snakes = nil
	for _, head := range heads {
		w.addSnake(head, r.Size)
	}
}

// ring returns cells at equal steps round a rectangle that lies a quarter of the board's shorter side in from its edges.
func ring(width, height, count int) []entities.Point {
	inset := min(width, height) / 4
	across, down := width-1-2*inset, height-1-2*inset
	var round []entities.Point
	at := entities.Point{X: inset, Y: inset}
	for _, side := range [...]struct {
		way   entities.Direction
		cells int
	}{{entities.Right, across}, {entities.Down, down}, {entities.Left, across}, {entities.Up, down}} {
		for range side.cells {
			round, at = append(round, at), at.Add(side.way.Offset())
		}
	}
	cells := make([]entities.Point, count)
	for i := range cells {
		cells[i] = round[i*len(round)/count]
	}
	return cells
}

// serveStarters gives each player of a crowd a first food at the same distance, as far as can be from everyone else.
func (w *World) serveStarters() {
	if !w.Rules.crowded() || w.Rules.NoFood {
		return
	}
	// By place rather than by seat, so that no seat chooses first.
	players := slices.SortedStableFunc(slices.Values(w.Players()), func(a, b *Contestant) int { return w.Board.Index(a.Head()) - w.Board.Index(b.Head()) })
	for _, player := range players {
		moves, best, most := movesFrom(w.Board, player.Head()), entities.Point{}, -1
		for _, p := range w.floor {
			if moves[w.Board.Index(p)] != starterMoves || !w.free(p) || w.inDeadEnd(p) {
				continue
			}
			room := w.distanceToOthers(player, p)
			if w.ringed { // or the most room would be under its beak
				room = min(room, w.rangeOfPeacock(w.Peacock.Corner, p))
			}
			if room > most {
				best, most = p, room
			}
		}
		if most >= 0 {
			w.addScrap(best)
		}
	}
}

func (w *World) distanceToOthers(player *Contestant, p entities.Point) int {
	nearest := math.MaxInt
	for _, other := range w.Snakes {
		if other != player {
			nearest = min(nearest, w.Board.Distance(other.Head(), p))
		}
	}
	return nearest
}

func (w *World) addScrap(at entities.Point) {
	w.PlaceFood(entities.Food{Kind: entities.Scrap, At: at, Look: w.lookChance.IntN(1 << 16)})
}

// clearTheDead takes dead snakes off the board if the round goes on, and leaves food where they lay.
func (w *World) clearTheDead() {
	if w.Over() {
		return
	}
	var remains []entities.Point
	for i, player := range w.Players() {
		if !player.Outcome.Fatal() || player.Gone() {
			continue
		}
		w.emit(Event{Kind: Cleared, Snake: i, At: player.Head(), Length: player.Len()})
		spacing := max(cellsPerScrap, divideUp(player.Len(), mostScraps))
		for segment := 0; segment < player.Len(); segment += spacing {
			remains = append(remains, player.At(segment))
		}
		player.Remove()
		player.held = 0
	}
	// By place rather than by seat, so that the seats' order changes nothing.
	slices.SortStableFunc(remains, func(a, b entities.Point) int { return w.Board.Index(a) - w.Board.Index(b) })
	for _, p := range remains {
		if !w.Rules.NoFood && !w.Rules.Battlesnake && w.free(p) && !w.inDeadEnd(p) {
			w.addScrap(p)
		}
	}
}
