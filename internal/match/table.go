package match

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
)

// A label is a preset's name or a level's id, then a phrase for each rule that was changed: "lawn + grow 2".
// A name has no space, and every phrase has. Stored scores are grouped by these keys, so they must never change.
const (
	// A comma would be plainer, but spreadsheets split cells at one.
	labelSeparator = " + "
	// oldCustom is what the first release called every game with a changed rule.
	oldCustom   = "custom"
	wildPeacock = "wild peacock"
	gentleGame  = "gentle game"
	// DailyLabel gives the daily challenges a table of their own.
	DailyLabel = "daily"
)

// Table returns the key of the match's table of scores, so that only like games are ranked together. TableTitle words it for a player.
// It adds to the Label what depends on the mode, which may change between rounds.
func (s Spec) Table() string {
	name, changes := splitLabel(s.Label)
	return joinLabel(name, append(s.opponents(), changes...))
}

func (s Spec) opponents() (opponents []string) {
	if s.Rules.Gentle {
		opponents = append(opponents, gentleGame)
	}
	if bots := s.Players.Count(Bot); bots > 0 {
		opponents = append(opponents, counted(bots, s.Players[s.People()].Skill+" bot"))
	}
	if bots := s.Players.Count(OutsideBot); bots > 0 {
		opponents = append(opponents, counted(bots, "guest"))
	}
	if s.Rules.Mode.HasRival() && s.Rival != s.ownRival() {
		opponents = append(opponents, s.Rival+" rival")
	}
	if s.Rules.Mode.HasPeacock() && !s.Rules.FairPeacock {
		opponents = append(opponents, wildPeacock)
	}
	if s.Rules.Battlesnake && !s.IsParty() { // a party stores no score, and still finds its older ones
		opponents = append(opponents, "battlesnake rules")
	}
	return opponents
}

// splitLabel undoes joinLabel.
func splitLabel(label string) (name string, phrases []string) {
	parts := strings.Split(label, labelSeparator)
	if isPhrase(parts[0]) {
		return preset.Standard, parts
	}
	return parts[0], parts[1:]
}

// TableOfRow returns the table in which a stored game is ranked. That is the one that its row names, but for the first release's
// games with the peacock, which was always wild. Those rows look like later ones, so only two things give them away: a label that
// no later release gives a fair game, or a date on which no later release was out anywhere.
func TableOfRow(key string, mode game.Mode, date string) string {
	const firstDay, lastDayAlone = "2026-12-24", "2026-12-28"
	if mode.HasPeacock() && (key == oldCustom || date >= firstDay && date <= lastDayAlone && key != DailyLabel && !strings.ContainsAny(key, " /")) {
		return joinLabel(key, []string{wildPeacock})
	}
	return key
}

func counted(count int, singular string) string {
	if count != 1 {
		singular += "s"
	}
	return fmt.Sprint(count, " ", singular)
}

// Custom reports whether any rule differs from the preset's or the level's own.
func (s Spec) Custom() bool { return s.Label == oldCustom || isPhrase(s.Label) }

func isPhrase(words string) bool { return strings.Contains(words, " ") }

func levelLabel(l *level.Level, rules game.Rules) string {
	name := l.ID
	if named, err := preset.Find(name); name == oldCustom || err == nil && named.Bots == 0 {
		name = "my-" + name // a level file cannot take over another table, but a table with bots has them in its name
	}
	return label(name, l.Apply(preset.Baseline()), rules)
}

// label lets the mode, the speed, the rival's level and the peacock differ: they are no rule options.
func label(name string, named, rules game.Rules) string {
	return joinLabel(name, changedPhrases(named, rules))
}

func changedPhrases(named, rules game.Rules) []string {
	named.Deadly = named.Deadly || rules.Players > 1
	usual := phrasesOf(named)
	return slices.DeleteFunc(phrasesOf(rules), func(phrase string) bool { return slices.Contains(usual, phrase) })
}

// phrasesOf describes each rule option, those that change a game most first.
func phrasesOf(r game.Rules) []string {
	either := func(on bool, yes, no string) string {
		if on {
			return yes
		}
		return no
	}
	return []string{
		fmt.Sprint(r.Players, " players"),
		twistsPhrase(r.Twists),
		fmt.Sprint("race to ", r.Race),
		fmt.Sprint("foods ", r.ExtraFoods+1),
		either(r.PowerUps, "with power-ups", "no power-ups"),
		fmt.Sprintf("board %dx%d", r.Width, r.Height),
		either(r.Wrap, "edges wrap", "solid walls"),
		either(r.Pace == game.Fixed, fmt.Sprint("wait ", r.Wait), fmt.Sprint("pace by ", r.Pace)),
		either(r.Cannibal, "cannibal on", "cannibal off"),
		either(r.Deadly, "deadly contact", "passing contact"),
		fmt.Sprint("size ", r.Size),
		fmt.Sprint("grow ", r.Grow),
		fmt.Sprint("max size ", r.MaxSize),
		fmt.Sprint("shed ", r.Shed),
		fmt.Sprint("sheds ", r.Sheds),
		fmt.Sprint("evade ", r.Evade),
		either(r.Bonus, "with bonus", "no bonus"),
		either(r.FoodSpacing, "spaced food", "unspaced food"),
		fmt.Sprint("grace ", r.Grace),
		fmt.Sprint("starve ", r.Starve),
		either(r.NoFood, "no food", "with food"),
	}
}

func twistsPhrase(twists game.Twists) string {
	return "twist " + strings.ReplaceAll(twists.String(), ",", " ")
}

// joinLabel makes a label that is short enough to be a name. A code stands in for the parts that do not fit.
func joinLabel(name string, phrases []string) string {
	parts := append([]string{name}, phrases...)
	if name == preset.Standard && len(phrases) > 0 {
		parts = phrases
	}
	whole := strings.Join(parts, labelSeparator)
	if fits(whole) {
		return whole
	}
	code := fmt.Sprintf("%s#%06x", labelSeparator, crc32.ChecksumIEEE([]byte(whole))>>8)
	for len(parts) > 1 && !fits(strings.Join(parts, labelSeparator)+code) {
		parts = parts[:len(parts)-1]
	}
	start := []rune(strings.Join(parts, labelSeparator))
	for len(start) > 0 && !fits(string(start)+code) {
		start = start[:len(start)-1]
	}
	return string(start) + code
}

func fits(label string) bool { return text.CleanKey(label) == text.Clean(label) }
