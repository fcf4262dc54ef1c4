package store

import (
	"fmt"
	"time"

	"snakegame/internal/match/daily"
)

// dailies is the file of results of daily challenges:
//
//	{"format": 1, "days": {"2027-01-05": {"tries": 3, "length": 40, "ticks": 4410}}}
type dailies struct {
	versioned
	Days daily.History `json:"days"`
}

// DailyNews is what a game changed in the results of daily challenges. It is zero for any other game.
type DailyNews struct {
	Challenge daily.Challenge
	Try       daily.Result
	NewBest   bool          // it beat an earlier try
	History   daily.History // with the try, and nothing else if the file could not be read
}

// Dailies returns the results of the challenges that have been played.
func (s Store) Dailies() (daily.History, error) {
	file, err := readJSON[dailies](s, s.Places.Daily)
	return file.Days, err
}

// keepDaily counts a try for the date of its challenge, whenever it ends.
func (s Store) keepDaily(g *Game, r *Receipt) {
	challenge, ok := daily.Of(g.Spec)
	if !ok {
		return
	}
	date, player := challenge.Date, g.World.Snakes[0]
	try := daily.Result{Tries: 1, Length: player.Size + player.Shorn, Early: date > daily.DateOf(time.Now())}
	if reachedGoal(g.World) {
		try.Ticks = g.World.Tick
	}
	r.Daily = DailyNews{Challenge: challenge, Try: try, History: daily.History{date: try}}
	err := updateJSON(s, s.Places.Daily, func(file *dailies) {
		if file.Format = jsonFormat; file.Days == nil {
			file.Days = daily.History{}
		}
		earlier, played := file.Days[date]
		file.Days.Add(date, try)
		r.Daily.NewBest, r.Daily.History = played && try.Beats(earlier), file.Days
	})
	if err != nil {
		r.Failures = append(r.Failures, fmt.Errorf("this daily challenge is not counted: %w", err))
	}
}
