package rollback

import (
	"encoding/json"
	"errors"

	"snakegame/entities"
	"snakegame/game"
)

// Turn is one key press. It joins its snake's queue of turns just before the world steps on from Tick.
type Turn struct {
	Tick, Seat int
	Direction  entities.Direction
	ID         int // by which its sender knows it again, or 0
}

var errBadTurn = errors.New("a turn must be a tick, a seat, a direction and an id")

// MarshalJSON writes four numbers, since turns are most of what is sent.
func (t Turn) MarshalJSON() ([]byte, error) {
	return json.Marshal([...]int{t.Tick, t.Seat, int(t.Direction), t.ID})
}

// UnmarshalJSON refuses a seat or a direction that no game has.
func (t *Turn) UnmarshalJSON(data []byte) error {
	var n []int32
	if json.Unmarshal(data, &n) != nil || len(n) != 4 || n[0] < 0 || n[1] < 0 || n[1] >= game.MaxPlayers || n[2] < int32(entities.Up) || n[2] > int32(entities.Left) {
		return errBadTurn
	}
	*t = Turn{int(n[0]), int(n[1]), entities.Direction(n[2]), int(n[3])}
	return nil
}
