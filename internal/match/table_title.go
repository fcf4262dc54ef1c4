package match

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
)

// TableKind sorts the tables of scores by what their games were played for.
type TableKind uint8

// The kinds of table, in the order in which they are listed.
const (
	PointsTable TableKind = iota
	RaceTable
	LevelTable
	DailyTable
	PartyTable // from the releases that stored a party's scores
)

// TableTitle is a table of scores as a player sees it.
type TableTitle struct {
	Name    string
	Details []string // whatever else sets its games apart, in mid-sentence
	Kind    TableKind
	Level   *level.Level // if it is one of the game's own
	Timed   bool         // its games are judged by time, which the score file does not hold
	Gentle  bool
	Shared  bool // each game has a row for each of several people
}

// Note is the sentence under the name, or "" if the name says it all.
func (t TableTitle) Note() string { return locale.Sentence(locale.List(t.Details...)) }

// TitleOfTable words the stored key of a table. What a long key has lost to its code is only called "other changes".
func TitleOfTable(key string, mode game.Mode) TableTitle {
	name, phrases := splitLabel(text.CleanName(key))
	return readKey(name, phrases, mode).title()
}

// TableTitle words the match's own table. Since it has the rules, it can say what a code stands for.
func (s Spec) TableTitle() TableTitle {
	base, changes := splitLabel(s.Label)
	if slices.ContainsFunc(changes, codePattern.MatchString) {
		changes = changedPhrases(s.namedRules(base), s.Rules)
	}
	key := readKey(base, append(s.opponents(), changes...), s.Rules.Mode)
	if s.Rules.Level != nil && key.level == nil {
		key.name = cmp.Or(s.Rules.Level.Name, key.name)
	}
	title := key.title()
	title.Timed = s.Objective().Timed() && title.Kind != PartyTable
	return title
}

// namedRules returns the rules of the match's preset or level. Of a level that is not at hand it knows only the map and the goal.
func (s Spec) namedRules(base string) game.Rules {
	rules := preset.Baseline()
	if l := s.Level(); l != nil {
		return l.Apply(rules)
	}
	if named, err := preset.Find(base); err == nil && s.Rules.Level == nil {
		named.Apply(&rules)
		rules.Players += named.Bots
	} else {
		rules.Width, rules.Height, rules.MaxSize = s.Rules.Width, s.Rules.Height, s.Rules.MaxSize
	}
	return rules
}

// tableKey is a key taken apart. Its texts are in the player's words.
type tableKey struct {
	name  string // of the preset or the level; "" for the standard game
	kind  TableKind
	level *level.Level
	mode  game.Mode

	race, snakes int // 0 where the key does not say
	presetBots   int
	bots         int
	botWords     []string
	twists       game.Twists
	rival        string
	wild, gentle bool
	cut          bool // a code stands for its end
	changes      []string
}

func readKey(base string, phrases []string, mode game.Mode) tableKey {
	k := tableKey{mode: mode, cut: slices.ContainsFunc(phrases, codePattern.MatchString)}
	k.readBase(base)
	for _, phrase := range phrases {
		k.readPhrase(phrase)
	}
	return k
}

func (k *tableKey) readBase(base string) {
	named, err := preset.Find(base)
	switch k.level = level.BuiltIn(base); {
	case base == DailyLabel:
		k.name, k.kind = locale.T("Daily challenges"), DailyTable
	case base == oldCustom:
		k.name, k.changes = locale.T("Custom game"), []string{locale.T("changes that were not recorded")}
	case base == "snakepeacock":
		k.name = "SnakePeacock"
	case named.Name == preset.Standard:
	case err == nil:
		k.name, k.presetBots = locale.Title(named.Title), named.Bots
	case k.level != nil:
		k.name, k.kind = k.level.Title(), LevelTable
	default:
		k.name, k.kind = text.Title(base), LevelTable
	}
}

func (k *tableKey) readPhrase(phrase string) {
	count, _ := strconv.Atoi(numberPattern.FindString(phrase))
	first, rest, _ := strings.Cut(phrase, " ")
	_, isRival := terms.Rivals[first]
	bots, areBots := terms.Bots[strings.TrimSuffix(strings.TrimSuffix(rest, "s"), " bot")]
	switch twists, err := game.ParseTwists(rest); {
	case phrase == gentleGame:
		k.gentle = true
	case phrase == wildPeacock:
		k.wild = true
	case isRival && rest == "rival":
		k.rival = first
	case areBots && count > 0:
		k.bots, k.botWords = k.bots+count, append(k.botWords, bots.Count(count))
	case strings.HasPrefix(rest, "guest") && count > 0:
		k.bots, k.botWords = k.bots+count, append(k.botWords, locale.N("{count} outside bot", "{count} outside bots", count))
	case rest == "players" && count > 0:
		k.snakes = count
	case first == "race" && count > 0:
		k.race = count
	case first == "twist" && err == nil && twists != 0:
		k.twists = twists
	case first == "twist" && err != nil && k.cut:
		k.changes = append(k.changes, locale.T("mixed twists"))
	default:
		k.changes = append(k.changes, phraseWords(phrase))
	}
}

// title names the standard game after its race, its players, its twists, its company or a changed rule, whichever it has first.
func (k tableKey) title() TableTitle {
	people := k.people()
	t := TableTitle{Name: k.name, Kind: k.kind, Level: k.level, Gentle: k.gentle, Shared: people > 1}
	var race, players string
	if k.race > 0 {
		race = locale.T("race to {value}", locale.Int("value", k.race))
	}
	if people > 1 {
		players = locale.N("{count} player", "{count} players", people)
	}
	switch {
	case k.bots+k.presetBots > 0 || people > 2:
		t.Name, t.Kind = cmp.Or(t.Name, locale.T("Party")), PartyTable
	case k.race > 0 && t.Kind == PointsTable:
		t.Kind = RaceTable
	case t.Name == "" && players == "" && len(k.twists.Each()) > 2:
		t.Name = locale.Title("mixed twists")
	}
	t.Timed = t.Kind != PartyTable && (k.race > 0 || t.Kind == DailyTable || k.level != nil && k.level.Goal+k.level.Race > 0)
	t.Details = slices.DeleteFunc(slices.Concat([]string{race, players}, k.botWords, []string{k.twistWords(), k.company()}), func(words string) bool { return words == "" })
	if t.Name == "" && len(t.Details) > 0 {
		t.Name, t.Details = text.Title(t.Details[0]), t.Details[1:]
	}
	switch t.Details = append(t.Details, k.changes...); {
	case k.gentle && t.Name == "":
		t.Name = locale.T("Gentle game")
	case k.gentle:
		t.Name = locale.T("{table} (gentle)", locale.Text("table", t.Name))
	case t.Name == "" && k.changes != nil:
		t.Name, t.Details = text.Title(t.Details[0]), t.Details[1:]
	case t.Name == "":
		t.Name = locale.T("On your own")
	}
	return t
}

// people is 1 if a code has swallowed the number of snakes.
func (k tableKey) people() int {
	if k.snakes == 0 && (k.cut || k.bots == 0) {
		return 1
	}
	return cmp.Or(k.snakes, 1+k.presetBots) - k.bots
}

func (k tableKey) twistWords() string {
	var names []string
	for _, twist := range k.twists.Each() {
		names = append(names, terms.Mix(twist))
	}
	if names == nil {
		return ""
	}
	return locale.N("{twists} twist", "{twists} twists", len(names), locale.Text("twists", locale.All(names...)))
}

// company says who else is in the garden. A mode that the game does not know is shown as it was typed.
func (k tableKey) company() string {
	if _, known := terms.Modes[k.mode]; !known && k.mode != "unknown" {
		return text.CleanName(string(k.mode))
	}
	var rival, peacock string
	switch {
	case !k.mode.HasRival():
	case k.rival == "" && k.cut:
		rival = locale.T("rival")
	default:
		rival = locale.T(terms.Rivals[cmp.Or(k.rival, Spec{level: k.level}.ownRival())].Full)
	}
	if k.wild {
		peacock = locale.T("wild peacock")
	} else if k.mode.HasPeacock() {
		peacock = locale.T("peacock")
	}
	return locale.All(rival, peacock)
}

var (
	numberPattern = regexp.MustCompile(`\d+`)
	codePattern   = regexp.MustCompile(`^#[0-9a-f]{6}$`)
)
