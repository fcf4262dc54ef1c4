package match

import (
	"regexp"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
)

// partTitles has the words for each part of a table's key. An N stands for a value.
var partTitles = map[string]locale.Message{
	DailyLabel: "daily", oldCustom: "custom", wildPeacock: "wild peacock", "battlesnake rules": "Battlesnake rules",
	"N players": "{value} players", "race to N": "race to {value}", "foods N": "foods {value}", "board N": "board {value}",
	"with power-ups": "with power-ups", "no power-ups": "no power-ups", "edges wrap": "edges wrap", "solid walls": "solid walls",
	"wait N": "wait {value}", "pace by speed": "pace by speed", "pace by key": "pace by key",
	"cannibal on": "cannibal on", "cannibal off": "cannibal off", "deadly contact": "deadly contact", "passing contact": "passing contact",
	"size N": "size {value}", "grow N": "grow {value}", "max size N": "max size {value}", "shed N": "shed {value}", "sheds N": "sheds {value}",
	"evade N": "evade {value}", "with bonus": "with bonus", "no bonus": "no bonus", "spaced food": "spaced food", "unspaced food": "unspaced food",
	"grace N": "grace {value}", "starve N": "starve {value}", "no food": "no food", "with food": "with food", "twist none": "no twist",
}

// TableTitle returns what the screens call the table of scores with some key.
func TableTitle(key string) (title string) {
	for part := range strings.SplitSeq(text.CleanName(key), labelSeparator) {
		if words := partTitle(part); title == "" {
			title = text.Title(words)
		} else {
			title = locale.T("{table} + {change}", locale.Text("table", title), locale.Text("change", words))
		}
	}
	return title
}

// partTitle leaves alone what it does not know, which is a player's own level or their own edit of the file.
func partTitle(part string) string {
	value := valuePattern.FindString(part)
	if title, ok := partTitles[valuePattern.ReplaceAllString(part, "N")]; ok {
		return locale.T(title, locale.Text("value", value))
	}
	if named, err := preset.Find(part); err == nil {
		return locale.T(named.Title)
	}
	if l := level.BuiltIn(part); l != nil {
		return l.Title()
	}
	count, _ := strconv.Atoi(value)
	first, rest, _ := strings.Cut(part, " ")
	rival, isRival := terms.Rivals[first]
	bots, areBots := terms.Bots[strings.TrimSuffix(strings.TrimSuffix(rest, "s"), " bot")]
	switch twists, err := game.ParseTwists(rest); {
	case isRival && rest == "rival":
		return locale.T(rival.Full)
	case areBots && count > 0:
		return bots.Count(count)
	case strings.HasPrefix(rest, "guest") && count > 0:
		return locale.N("{count} outside bot", "{count} outside bots", count)
	case first == "twist" && err == nil:
		return locale.T("twist {twists}", locale.Text("twists", terms.Mix(twists)))
	case codePattern.MatchString(part):
		return locale.T("other rules")
	}
	return part
}

var (
	valuePattern = regexp.MustCompile(`-?\d+(x\d+)?`)
	codePattern  = regexp.MustCompile(`^#[0-9a-f]{6}$`)
)
