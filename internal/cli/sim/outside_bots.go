package sim

import (
	"errors"
	"fmt"

	"snakegame/game"
	"snakegame/internal/match"
)

var errBotGone = errors.New("its last game counts as stopped, and no more were played")

// withAttendance adds the moves that a game's outside bots missed to its result. Nobody wins over one that has gone.
func withAttendance(result match.Result, pilots []game.Pilot) (_ match.Result, err error) {
	total := 0
	for _, pilot := range pilots {
		bot, ok := pilot.(interface{ Attendance() (int, error) })
		if !ok {
			continue
		}
		missed, gone := bot.Attendance()
		total += missed
		result.Missed = &total
		if gone != nil {
			result.Outcome, result.Winner.Decided = match.Stopped, false
			err = fmt.Errorf("%w: %w", gone, errBotGone)
		}
	}
	return result, err
}

// reportable reports whether a game that ended with err has a result to show.
func reportable(err error) bool { return err == nil || errors.Is(err, errBotGone) }
