package level

import (
	"embed"
	"path"
	"slices"
	"sync"

	"snakegame/internal/locale"
)

// Extension ends the name of a level's file.
const Extension = ".nsnake"

//go:embed levels/*.nsnake
var embedded embed.FS

// campaign lists the game's own levels in order, each with the seed of its time trial.
//
// Results are stored under these ids, so none may change. A level that came after the first twelve has
// a slash in its id. No file's name can have one, so it never takes over the results of a player's own level.
var campaign = []struct {
	id   string
	seed uint64
}{
	{"lawn", 70001},
	{"lawn/clover", 70012},
	{"lawn/picnic", 70014},
	{"lawn/butterfly", 70006},
	{"lawn/tulip", 70012},
	{"lawn/tortoise", 70001},

	{"water/whirlpools", 70010},
	{"stepping-stones", 70002},
	{"lily-pond", 70013},
	{"water/flying-fish", 70001},
	{"sunflower", 70014},
	{"water/regatta", 70002},

	{"orchard/new-moon", 70013},
	{"orchard/toadstools", 70004},
	{"orchard", 70002},
	{"windmill", 70013},
	{"kitchen-garden", 70016},
	{"orchard/night-owl", 70003},

	{"snow/snowman", 70010},
	{"snow/mittens", 70001},
	{"snow/snowflake", 70002},
	{"walled-garden", 70008},
	{"snail", 70001},
	{"snow/slalom", 70004},

	{"palace/banquet", 70007},
	{"palace/crown", 70010},
	{"cloister", 70009},
	{"knot-garden", 70002},
	{"labyrinth", 70011},
	{"palace/peacock-fan", 70001},
}

var builtIn = sync.OnceValue(func() (levels []*Level) {
	for _, entry := range campaign {
		file := "levels/" + path.Base(entry.id) + Extension
		text, _ := embedded.ReadFile(file)
		l, err := Parse(file, entry.id, string(text))
		if err != nil {
			panic(err)
		}
		l.Seed = entry.seed
		levels = append(levels, l)
	}
	return levels
})

// Campaign returns the game's own levels, in order.
func Campaign() []*Level { return slices.Clone(builtIn()) }

// BuiltIn returns the campaign's level with this id, or nil.
func BuiltIn(id string) *Level {
	if i := slices.IndexFunc(builtIn(), func(l *Level) bool { return l.ID == id }); i >= 0 {
		return builtIn()[i]
	}
	return nil
}

// InCampaign reports whether the level is the game's own rather than the player's.
func (l *Level) InCampaign() bool { return l.Seed != 0 }

// Garden is six levels of the campaign, or else all of the player's own.
type Garden struct {
	Title  locale.Message
	Levels []*Level
}

// InCampaign reports whether the garden is one of the game's own five.
func (g Garden) InCampaign() bool { return g.Levels[0].InCampaign() }

// Gardens groups the campaign's levels, and the player's own after them.
func Gardens(levels []*Level) (gardens []Garden) {
	for _, l := range levels {
		title := locale.Message("Your Own Levels")
		if l.InCampaign() {
			title = Scenery(l.Scenery).title()
		}
		if len(gardens) == 0 || gardens[len(gardens)-1].Title != title {
			gardens = append(gardens, Garden{Title: title})
		}
		last := &gardens[len(gardens)-1]
		last.Levels = append(last.Levels, l)
	}
	return gardens
}
