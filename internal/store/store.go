// Package store keeps what comes of playing: scores, replays, saved games, results
// on levels and the player's choices. It holds no state of its own and prints nothing.
package store

import (
	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

// Store is the places of one player's files in a Storage.
type Store struct {
	Storage storage.Storage
	Places  folders.Places
	Record  string // a file for the replay of the latest round, or ""
}

// Game is a round that is being played and recorded.
type Game struct {
	*replay.Recording
	World     *game.World
	resumedAt int // the players' moves when it was resumed, or -1

	// Only the Store's methods touch these.
	savedAt string // the file from which it could be resumed, or ""
	release func() // gives up the claim on that file; nil if there is none
}

// NewGame starts a match, and returns its pilots too.
func NewGame(spec match.Spec) (*Game, []game.Pilot, error) {
	world, pilots, err := spec.Start()
	if err != nil {
		return nil, nil, err
	}
	return &Game{Recording: replay.New(spec), World: world, resumedAt: -1}, pilots, nil
}

// Played reports whether anything has happened since the game was started or resumed.
func (g *Game) Played() bool {
	return g.World.Over() || g.World.Tick > 0 && playersMoves(g.World) != g.resumedAt
}

func (g *Game) people() []*game.Contestant { return g.World.Players()[:g.People()] }

func playersMoves(world *game.World) (moves int) {
	for _, player := range world.Players() {
		moves += player.Moves
	}
	return moves
}

// Receipt says what came of keeping a game.
type Receipt struct {
	Standings []Standing    // of the players whose scores were stored
	Table     *scores.Table // as it then stood, or nil if no score was stored
	Unscored  string        // why the game's score was not stored, if that is news
	NextLevel *level.Level  // what the game won the way to
	Level     LevelNews
	Daily     DailyNews
	Contest   *ContestRecord // against this game's rival, if it was a contest

	Notes    []string // where replays went
	Warnings []string // what went wrong, but cost the player nothing that they asked for
	Failures []error  // why a score, or the replay that was asked for, is not stored
}

// Finish keeps a game's replay, and its score if it counts.
func (s Store) Finish(g *Game) Receipt {
	defer s.Release(g)
	var r Receipt
	s.keepReplay(g, &r)
	s.keepScore(g, &r)
	if g.LevelID != "" && !g.IsParty() && reachedGoal(g.World) {
		folder, _ := s.Places.Levels.Path()
		r.NextLevel = level.Next(s.Storage, g.LevelID, folder)
	}
	return r
}

// Levels returns every level, and an error for each of the player's own that cannot be played.
func (s Store) Levels() ([]*level.Level, []error) {
	folder, _ := s.Places.Levels.Path()
	return level.List(s.Storage, folder)
}
