package store

// DailyNews is what a game changed in the results of daily challenges.
type DailyNews struct{}

func (s Store) keepDaily(g *Game, r *Receipt) {}
