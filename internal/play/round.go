package play

import (
	"snakegame/entities"
	"snakegame/game"
)

// Round is one game, and who plays it.
type Round struct {
	World  *game.World  // if it is past tick 0, the round begins paused
	Pilots []game.Pilot // one for each snake; nil where a person steers
	Names  []string     // one for each snake
	Title  string       // the level or preset, if it is worth showing
	Best   float64      // the score for the first player to beat

	// Record, if set, is given the events of every tick that has any.
	Record func(tick int, events []game.Event)
	// Film is set if the round is a replay.
	Film *Film
	// Classic plays as the IOCCC game does: no panels, any key makes the next
	// move at once, and the session ends with the game.
	Classic bool
	// Opening, if not None, is pressed for the first player after a second's wait.
	Opening entities.Direction
}

// Film is what it takes to seek in a replay.
type Film struct {
	Ticks  int                                // where the recording ends
	Rewind func() (*game.World, []game.Pilot) // the game at tick 0 again
}

// Choice is what a player may change between rounds.
type Choice struct {
	Mode      game.Mode
	Speed     game.Speed
	NextLevel bool // go on to the level that the last Result offered
}

// Host sets rounds up and keeps what comes of them. A replay or a classic round needs none.
type Host interface {
	// Deal sets up a fresh round.
	Deal(Choice) (*Round, error)
	// Finish is called once for a round that began and then ended or was quit.
	Finish(*Round) Result
	// Save is called instead of Finish, to keep an unfinished round for later.
	Save(*Round) error
}

// Result is what the Host has to say about a finished round.
type Result struct {
	Lines     []string // the rank, games played, where the score went, or why it could not
	Table     []Row    // the top ten
	NewBest   bool
	NextLevel string // the name of the level on offer, if any
}

// Row is one line of the high-score table.
type Row struct {
	Rank  int
	Name  string
	Score float64
	Date  string
	Fresh bool // it is from the round just played
}

// planner is a pilot that can say where it means to go.
type planner interface {
	Plan() []entities.Point
}
