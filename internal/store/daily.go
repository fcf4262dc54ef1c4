package store

import (
	"time"

	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/store/replay"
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
	Result daily.Result `json:"result,omitzero"` // zero for a game that was quit with no points, which only keeps the streak
}

// playedDaily returns the challenge that a person has played for some ticks, if the match is one.
func playedDaily(spec match.Spec, ticks int) (daily.Challenge, bool) {
	challenge, ok := daily.Of(spec)
	return challenge, ok && ticks > 0 && !spec.Piloted()
}

// dailyTry is nil unless the game is a daily challenge that was played.
func (g *Game) dailyTry() *dailyTry {
	challenge, ok := playedDaily(g.Spec, g.World.Tick)
	if !ok {
		return nil
	}
	try := &dailyTry{Date: challenge.Date}
	if mark := g.Objective().Measure(&g.World.Scene, 0); g.counts() {
		if try.Result = (daily.Result{Tries: 1, Length: int(mark.Amount)}); mark.Reached {
			try.Result.Ticks = g.World.Tick
		}
	}
	return try
}

func (f *finishing) keepDaily() {
	try := f.game.Daily
	if try == nil {
		return
	}
	news := DailyNews{Challenge: daily.On(try.Date), Try: try.Result, History: daily.History{try.Date: try.Result}}
	f.keep(f.Places.Daily, dailyNotCounted, func(path string) error {
		return updateJSON(f.own(), path, func(file *dailies) error {
			file.play(try.Date, f.game.At)
			if news.History = file.Days; try.Result.Tries == 0 {
				return nil
			}
			return f.once(&file.Marks, func() {
				earlier := file.Days[try.Date]
				file.Days.Add(try.Date, try.Result)
				news.NewBest = earlier.Tries > 0 && try.Result.Beats(earlier)
			})
		})
	})
	if try.Result.Tries > 0 {
		f.receipt.Daily = news
	}
}

func (file *dailies) play(date daily.Date, at time.Time) {
	if file.Format = jsonFormat; file.Days == nil {
		file.Days = daily.History{}
	}
	file.Days.Play(date, at)
}

// keepStreak counts the day of a saved daily challenge as played, and leaves its try until it ends.
// If it cannot, the next save or start tries again.
func (s Store) keepStreak(save *replay.Recording, at time.Time) error {
	challenge, ok := playedDaily(save.Spec, save.Ticks)
	path, err := s.Places.Daily.Path()
	if !ok || err != nil {
		return nil
	}
	days, _ := s.Dailies()
	if _, played := days[challenge.Date]; played {
		return nil
	}
	return updateJSON(s.Storage, path, func(file *dailies) error { file.play(challenge.Date, at); return nil })
}
