package terms

import "snakegame/internal/locale"

// Rival is the words for one level of the computer's snake.
type Rival struct {
	Term
	Full, Record, Beaten, Invitation locale.Message
}

// Rivals has each level by its key.
var Rivals = map[string]Rival{
	"easy": {
		Term{"rival|easy", "Slow, and late to notice food"}, "easy rival",
		"Won {wins} of {races} against the easy rival.", "You beat the easy rival!", "Try the easy rival",
	},
	"normal": {
		Term{"rival|normal", "A little slower than you"}, "normal rival",
		"Won {wins} of {races} against the normal rival.", "You beat the normal rival!", "Try the normal rival",
	},
	"hard": {
		Term{"rival|hard", "As fast as you, and cunning"}, "hard rival",
		"Won {wins} of {races} against the hard rival.", "You beat the hard rival!", "Try the hard rival",
	},
}

// Bot is the words for one level of the bots.
type Bot struct {
	Term
	Full  locale.Message
	Count func(bots int) string
}

// Bots has each level by its key.
var Bots = map[string]Bot{
	"easy": {
		Term{"bots|easy", "They chase food, and look no further"}, "easy bot",
		func(bots int) string { return locale.N("{count} easy bot", "{count} easy bots", bots) },
	},
	"normal": {
		Term{"bots|normal", "They give you a fair fight"}, "normal bot",
		func(bots int) string { return locale.N("{count} normal bot", "{count} normal bots", bots) },
	},
	"hard": {
		Term{"bots|hard", "They think ahead, and set traps"}, "hard bot",
		func(bots int) string { return locale.N("{count} hard bot", "{count} hard bots", bots) },
	},
}
