package play

import (
	"fmt"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

// Phase is where a round stands.
type Phase uint8

// The phases.
const (
	Ready Phase = iota
	Running
	Paused
	Over
)

// Frame is everything a front end needs to draw. It is valid only during Draw.
type Frame struct {
	Scene *game.Scene
	Phase Phase
	Take  int           // changes with each new round or seek: effects start afresh
	Now   time.Duration // a steady time, for animations

	// Fraction is how much of the next tick has passed, for Scene.Glide.
	Fraction float64
	// Events are those since the last frame.
	Events []game.Event
	// Slides is set when the game is too fast to show without flashing. Frames
	// then come slowly, and are best drawn with no gliding and no effects.
	Slides bool

	// Food is to be drawn in place of the scene's, which may strobe.
	Food *entities.Food
	// Gaze is, for each snake, the way it was last told to go.
	Gaze []entities.Direction
	// Path is the first pilot's plan, if the player asked to see it.
	Path []entities.Point

	Names   []string // for each snake
	Title   string   // the level or preset, or ""
	Best    float64
	NewBest bool   // the first player has passed Best
	Note    string // about what is being watched, such as "replay 0:12/1:30 x2", or ""
	Panel   *Panel // shown over the board, or nil
}

// frame gathers the session's state for the front end.
func (s *session) frame(now time.Time) *Frame {
	scene := &s.round.World.Scene
	f := &s.shown
	*f = Frame{
		Scene: scene, Phase: s.phase, Take: s.take, Now: now.Sub(s.opened),
		Fraction: s.clock.owed, Events: s.events, Slides: s.slides(),
		Food: s.steadyFood(now), Gaze: f.Gaze[:0],
		Names: s.round.Names, Title: s.round.Title, Best: s.round.Best,
		NewBest: s.round.Best > 0 && s.turns[0] != nil && scene.Snakes[0].Score > s.round.Best,
		Note:    s.note(), Panel: s.panel(now),
	}
	for i, snake := range scene.Snakes {
		gaze := snake.Aim
		if s.turns[i] != nil && s.turns[i].latest() != entities.None {
			gaze = s.turns[i].latest()
		}
		f.Gaze = append(f.Gaze, gaze)
	}
	if pilot, ok := s.pilots[0].(planner); ok && s.showPath && s.phase != Over {
		f.Path = pilot.Plan()
	}
	return f
}

func (s *session) note() string {
	if !s.watching() {
		return ""
	}
	note := "autopilot"
	if film := s.round.Film; film != nil {
		note = fmt.Sprintf("replay %s/%s", s.playingTime(s.round.World.Tick), s.playingTime(film.Ticks))
	}
	return fmt.Sprintf("%s x%g", note, watchSpeeds[s.watchSpeed])
}

func (s *session) playingTime(ticks int) string {
	seconds := ticks / s.round.World.Rules.TickRate()
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
