package faulty

import "snakegame/internal/locale"

func words(m locale.Message, say func(locale.Message, ...locale.Value)) {
	locale.T("{name} wins!")
	locale.T("{name} wins!", locale.Text("winner", "Ann"))
	locale.N("One star", "{count} of {all} stars", 2)
	say("Paused", locale.Int("score", 1))
	locale.N(m, "{count} wins", 2)
	locale.N("noun|One win", "{count} wins", 2)
	locale.N("One star", "{count} stars", 2)
}
