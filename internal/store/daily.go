package store

import (
	"time"

	"snakegame/internal/match/daily"
)

// dailies is the file of results of daily challenges:
//
//	{"format": 1, "days": {"2027-01-05": {"tries": 3, "length": 40, "ticks": 4410}}}
type dailies struct {
	versioned
	Days  daily.History `json:"days"`
	Marks []string      `json:"storing,omitempty"`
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
	file, err := readJSON[dailies](s, s.Places.Daily, jsonBytes)
	return file.Days, err
}

// dailyTry counts for the date of its challenge, whenever it ends.
type dailyTry struct {
	Date   daily.Date   `json:"date"`
	Result daily.Result `json:"result"`
}

// dailyTry is nil unless the game is a daily challenge.
func (g *Game) dailyTry(ended time.Time) *dailyTry {
	challenge, ok := daily.Of(g.Spec)
	if !ok {
		return nil
	}
	mark := g.Objective().Measure(&g.World.Scene, 0)
	result := daily.Result{Tries: 1, Length: int(mark.Amount), Early: challenge.Date > daily.DateOf(ended)}
	if mark.Reached {
		result.Ticks = g.World.Tick
	}
	return &dailyTry{challenge.Date, result}
}

func (f *finishing) keepDaily() {
	try, news := f.game.Daily, &f.receipt.Daily
	if try == nil {
		return
	}
	*news = DailyNews{Challenge: daily.On(try.Date), Try: try.Result, History: daily.History{try.Date: try.Result}}
	f.keep(f.Places.Daily, dailyNotCounted, func(path string) error {
		return updateJSON(f.own(), path, func(file *dailies) error {
			if file.Format = jsonFormat; file.Days == nil {
				file.Days = daily.History{}
			}
			news.History = file.Days
			return f.once(&file.Marks, func() {
				earlier, played := file.Days[try.Date]
				file.Days.Add(try.Date, try.Result)
				news.NewBest = played && try.Result.Beats(earlier)
			})
		})
	})
}
