package arcade

import (
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/play"
	"snakegame/internal/store/replay"
	"snakegame/internal/text"
)

// Setup says what to play.
type Setup struct {
	replay.Details
	Rules game.Rules
	Seed  uint64
}

// Begin deals the first round. Each later one has the next seed.
func (h *Host) Begin(setup Setup) (*play.Round, error) {
	world, err := game.New(setup.Rules, setup.Seed)
	if err != nil {
		return nil, err
	}
	details := setup.Details
	details.Names = snakeNames(world, details)
	return h.seat(world, replay.New(setup.Rules, setup.Seed, details), "")
}

// Deal sets up another round. If it cannot, nothing changes.
func (h *Host) Deal(choice play.Choice) (*play.Round, error) {
	setup := h.setup
	setup.Rules.Mode, setup.Rules.Speed = choice.Mode, choice.Speed
	if choice.NextLevel && h.offer != nil {
		setup.Rules.MaxSize = 0
		setup.Rules = h.offer.Apply(setup.Rules)
		setup.Label, setup.LevelID = LevelLabel(h.offer, setup.Rules), h.offer.ID
	}
	return h.Begin(setup)
}

// Choice returns the mode and speed of the latest round.
func (h *Host) Choice() play.Choice {
	return play.Choice{Mode: h.setup.Rules.Mode, Speed: h.setup.Rules.Speed}
}

// seat makes a world the present round.
func (h *Host) seat(world *game.World, recording *replay.Recording, savedAt string) (*play.Round, error) {
	pilots, err := newPilots(world, recording)
	if err != nil {
		return nil, err
	}
	h.setup = Setup{recording.Details, recording.Rules, recording.Seed}
	h.recording, h.savedAt, h.offer = recording, savedAt, nil

	round := &play.Round{
		World: world, Pilots: pilots, Record: recording.Record,
		Names: snakeNames(world, recording.Details), Title: title(recording),
	}
	_, round.Best = h.likeGames().Record(round.Names[0])
	return round, nil
}

func newPilots(world *game.World, recording *replay.Recording) (pilots []game.Pilot, err error) {
	pilots = make([]game.Pilot, len(world.Snakes))
	for i, snake := range world.Snakes {
		switch {
		case snake == world.Rival():
			pilots[i], err = ai.NewRival(recording.Rival, recording.Seed)
		case recording.Pilot != "":
			pilots[i], err = ai.NewPilot(recording.Pilot, recording.Seed)
		}
		if err != nil {
			return nil, err
		}
	}
	return pilots, nil
}

// snakeNames names every snake, and no two players alike: scores are kept by name.
func snakeNames(world *game.World, details replay.Details) []string {
	names := []string{"Pilot", "Pilot 2"}
	if details.Pilot == "" {
		names = []string{text.DefaultName, text.DefaultName + " 2"}
		copy(names, details.Names)
	}
	if strings.EqualFold(names[0], names[1]) {
		names[1] += " 2"
	}
	return append(names[:world.Rules.Players], play.RivalName)[:len(world.Snakes)]
}

func title(recording *replay.Recording) string {
	switch {
	case recording.Rules.Level != nil:
		return recording.Rules.Level.Name
	case recording.Label == preset.Standard || recording.Label == custom:
		return ""
	}
	return recording.Label
}

// levelWon returns the level after this round's, if a player reached the goal.
func (h *Host) levelWon(world *game.World) *level.Level {
	if h.setup.LevelID == "" || !reachedGoal(world) {
		return nil
	}
	folder, _ := h.places.Levels.Path()
	return level.Next(h.setup.LevelID, folder)
}

func reachedGoal(world *game.World) bool {
	return slices.ContainsFunc(world.Players(), func(player *game.Contestant) bool { return player.Outcome == game.Won })
}
