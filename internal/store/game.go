package store

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store/replay"
)

// Game is a round that is being played and recorded.
type Game struct {
	*replay.Recording
	World     *game.World
	resumedAt int            // the players' moves when it was resumed, or -1
	levels    []*level.Level // as they were when it was resumed, since a save names its level but lacks the stars

	sequel *sequel // the round that follows it, if that is worth saving

	// Only the Store's methods touch these.
	savedAt   string   // the file from which it could be resumed, or ""
	release   func()   // gives up the claim on that file; nil if there is none
	streakErr error    // why its day, if it is a daily challenge, was not counted when it was last saved
	receipt   *Receipt // once it is finished for good
}

// NewGame starts a match, and returns its pilots too.
func NewGame(spec match.Spec) (*Game, []game.Pilot, error) {
	world, pilots, err := spec.Start()
	if err != nil {
		return nil, nil, err
	}
	return &Game{Recording: replay.New(spec), World: world, resumedAt: -1}, pilots, nil
}

// sequel is the save of a round that has yet to begin.
type sequel struct {
	ID     string `json:"game"`
	Replay string `json:"replay"`
}

// Precede makes saving the next round a part of finishing this one, so that no kill can part the two.
func (g *Game) Precede(next *Game) {
	_ = next.End(next.World) // only a long game can fail
	g.sequel = &sequel{next.ID, string(next.Format())}
}

// Played reports whether anything has happened since the game was started or resumed.
func (g *Game) Played() bool {
	return g.World.Over() || g.World.Tick > 0 && playersMoves(g.World) != g.resumedAt
}

// counts reports whether the game leaves any result, beside its replay. A party is played for its tally alone.
func (g *Game) counts() bool {
	scored := slices.ContainsFunc(g.people(), func(player *game.Contestant) bool { return player.Score > 0 })
	return !g.Piloted() && !g.IsParty() && (g.World.Over() || scored) && !g.Rules.NoFood
}

func (g *Game) people() []*game.Contestant { return g.World.Players()[:g.People()] }

// onLevel returns the match with its level, even if that is the player's own and the game was resumed.
func (g *Game) onLevel() match.Spec { return g.Recognising(g.levels) }

func playersMoves(world *game.World) (moves int) {
	for _, player := range world.Players() {
		moves += player.Moves
	}
	return moves
}

func reachedGoal(world *game.World) bool {
	return slices.ContainsFunc(world.Players(), func(player *game.Contestant) bool { return player.Outcome == game.Won })
}
