package level

import (
	"embed"
	"path"
	"sync"

	"snakegame/internal/store/storage"
)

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
	{"lawn", 1001},
	{"lawn/picnic", 1001},
	{"lawn/clover", 1001},
	{"lawn/butterfly", 1001},
	{"lawn/tulip", 1001},
	{"lawn/tortoise", 1001},

	{"stepping-stones", 1001},
	{"water/whirlpools", 1001},
	{"lily-pond", 1001},
	{"sunflower", 1001},
	{"water/flying-fish", 1001},
	{"water/regatta", 1001},

	{"orchard", 1001},
	{"orchard/new-moon", 1001},
	{"windmill", 1001},
	{"orchard/toadstools", 1001},
	{"kitchen-garden", 1001},
	{"orchard/night-owl", 1001},

	{"snow/mittens", 1001},
	{"snow/snowman", 1001},
	{"walled-garden", 1001},
	{"snow/snowflake", 1001},
	{"snail", 1001},
	{"snow/slalom", 1001},

	{"palace/banquet", 1001},
	{"cloister", 1001},
	{"palace/crown", 1001},
	{"knot-garden", 1001},
	{"labyrinth", 1001},
	{"palace/peacock-fan", 1001},
}

var builtIn = sync.OnceValue(func() (levels []*Level) {
	for _, entry := range campaign {
		file := "levels/" + path.Base(entry.id) + extension
		text, _ := embedded.ReadFile(file)
		l, err := parse(file, entry.id, storage.Decode(text))
		if err != nil {
			panic(err)
		}
		l.Seed = entry.seed
		levels = append(levels, l)
	}
	return levels
})

// BuiltIn returns the campaign's level with this id, or nil.
func BuiltIn(id string) *Level {
	if i := indexOf(builtIn(), id); i >= 0 {
		return builtIn()[i]
	}
	return nil
}

// InCampaign reports whether the level is the game's own rather than the player's.
func (l *Level) InCampaign() bool { return l.Seed != 0 }
