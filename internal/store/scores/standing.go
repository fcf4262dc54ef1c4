package scores

import "strings"

// A Standing is where a game leaves its player, among like games.
type Standing struct {
	Game    Entry
	Rank    int // the place, from 1, of the last game that is the same, or 0 if there is none
	Among   int
	Played  int     // by the same name, in any letter case
	Best    float64 // of those
	NewBest bool
}

// A standingCount works a Standing out from the games of its group, which may come in any order but for those that tie.
type standingCount struct {
	Standing
	identity Entry
	group    group

	ahead, tied       place // the games so far that rank before it, and with it
	placeAmongTheTied place
}

// A place counts some games, and the player's own among them.
type place struct{ all, own int }

func newStandingCount(game Entry) standingCount {
	return standingCount{Standing: Standing{Game: game}, identity: game.cleaned().identity(), group: game.cleaned().group()}
}

func (c *standingCount) take(game Entry) {
	own := 0
	c.Among++
	if strings.EqualFold(game.Name, c.identity.Name) {
		own, c.Played, c.Best = 1, c.Played+1, max(c.Best, game.Score)
	}
	switch order := byRank(game, c.identity); {
	case order < 0:
		c.ahead = place{c.ahead.all + 1, c.ahead.own + own}
	case order == 0:
		c.tied = place{c.tied.all + 1, c.tied.own + own}
		if game.identity() == c.identity {
			c.placeAmongTheTied = c.tied
		}
	}
}

func (c *standingCount) result() Standing {
	if last := c.placeAmongTheTied; last.all > 0 {
		// Earlier games rank above later ones of the same score, so a tie is no new best.
		c.Rank, c.NewBest = c.ahead.all+last.all, c.ahead.own+last.own == 1 && c.Game.Score > 0
	}
	return c.Standing
}
