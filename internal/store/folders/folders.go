// Package folders knows where the game keeps its files. It makes no folder and
// writes nothing.
package folders

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/adrg/xdg"
)

// Place is where a file or folder belongs. With no home folder it may be nowhere.
type Place struct {
	path     string
	variable string // setting it gives a place that is nowhere a path
}

// At returns the place of a path that the player gave.
func At(path string) Place { return Place{path: path} }

// Path returns the place's path, or an error that says how to give it one.
func (p Place) Path() (string, error) {
	if p.path == "" {
		return "", fmt.Errorf("there is no home folder: set %s to one, or set %s", homeVariable(), p.variable)
	}
	return p.path, nil
}

// Join returns the place of something inside a folder.
func (p Place) Join(name string) Place {
	if p.path != "" {
		p.path = filepath.Join(p.path, name)
	}
	return p
}

// String returns the path for showing, with ~ for the home folder except on Windows, whose programs do not know it.
func (p Place) String() string {
	if home, ok := homeFolder(); ok && runtime.GOOS != "windows" {
		if rest, inside := strings.CutPrefix(p.path, home+string(filepath.Separator)); inside {
			return filepath.Join("~", rest)
		}
	}
	return p.path
}

// Places are all the game's files.
type Places struct {
	Settings Place

	// What a player would miss is in the data folder.
	Scores      Place
	Levels      Place // a folder of the player's own levels
	Progress    Place // the best result on each level
	Bests       Place // a folder of the replays of personal bests
	Preferences Place // what was chosen on screen
	Daily       Place // the results of daily challenges
	Contests    Place // the wins and losses against each rival
	Ghosts      Place // a folder of the best runs on levels and daily challenges
	Earned      Place // the snakes that have been earned

	// The rest is in the state folder.
	Answers    Place
	LastReplay Place
	Rounds     Place // a folder of the latest rounds that were played online
	Saved      Place // a folder of saved games
	Ended      Place // a folder of the games that have ended, until they are fully stored
	Finished   Place // the ids of those that are
}

// Find returns the places as the environment now sets them.
func Find() Places {
	xdg.Reload()
	return placesIn(gameFolder("XDG_CONFIG_HOME", xdg.ConfigHome), gameFolder("XDG_DATA_HOME", xdg.DataHome), gameFolder("XDG_STATE_HOME", xdg.StateHome))
}

// AllIn returns the places of a storage that has one folder for everything.
func AllIn(folder string) Places { return placesIn(At(folder), At(folder), At(folder)) }

func placesIn(config, data, state Place) Places {
	return Places{
		Settings:    config.Join("config.toml"),
		Scores:      data.Join("scores.txt"),
		Levels:      data.Join("levels"),
		Progress:    data.Join("progress.json"),
		Bests:       data.Join("bests"),
		Preferences: data.Join("preferences.json"),
		Daily:       data.Join("daily.json"),
		Contests:    data.Join("contests.json"),
		Ghosts:      data.Join("ghosts"),
		Earned:      data.Join("earned.json"),
		Answers:     state.Join("answers.json"),
		LastReplay:  state.Join("last.replay"),
		Rounds:      state.Join("rounds"),
		Saved:       state.Join("saved"),
		Ended:       state.Join("ended"),
		Finished:    state.Join("finished.txt"),
	}
}

// gameFolder does not trust base without a real home: xdg then falls back on
// the root of the disk, or on a folder that nobody made.
func gameFolder(variable, base string) Place {
	if _, ok := homeFolder(); !ok && !filepath.IsAbs(os.Getenv(variable)) {
		return Place{variable: variable}
	}
	return At(base).Join("snakegame")
}

func homeVariable() string {
	if runtime.GOOS == "windows" {
		return "USERPROFILE"
	}
	return "HOME"
}

func homeFolder() (string, bool) {
	home, err := os.UserHomeDir()
	if home = filepath.Clean(home); err != nil || !filepath.IsAbs(home) || home == filepath.Dir(home) {
		return "", false
	}
	info, err := os.Stat(home)
	return home, err == nil && info.IsDir()
}

// Expand replaces a leading ~ with the home folder, as a shell would have done
// outside a settings file.
func Expand(path string) string {
	rest, tilde := strings.CutPrefix(filepath.ToSlash(path), "~/")
	if home, ok := homeFolder(); ok && tilde {
		return filepath.Join(home, rest)
	}
	return path
}
