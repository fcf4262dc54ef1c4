package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/app"
	"snakegame/internal/app/profile"
	"snakegame/internal/online/protocol"
)

const noScreen = "none"

// roomRequest is the part of a request that is about playing online.
type roomRequest struct {
	server  string // as protocol.ParseServer gives it, or ""
	listen  string // where the host's own server listens, or "" for loopback
	watches bool
	login   string // the login name, if it stands in for one that the player has not given
}

var onlineGroup = group{"Online", []*option{serverOption}}

var (
	serverOption = &option{
		name: "server", value: "URL", example: "https://snake.example.org", usage: "where your rooms are opened, and where a bare code is looked for",
		set: func(r *request, text string) (err error) {
			r.server, err = protocol.ParseServer(text)
			return err
		},
	}
	watchOption = option{name: "watch", usage: "take no seat, and watch"}.
			onOff(func(r *request) *bool { return &r.watches })
	roomUIOption = option{name: "ui", usage: uiOption.usage + "; none draws nothing, and needs --pilot or --watch", byDefault: uiOption.byDefault, widens: uiOption}.
			oneOf(words(append(uiOption.choices(), noScreen)...), func(r *request, choice string) { r.ui = choice })
)

// visitGroups returns the options of both host and join, round some of the command's own.
func visitGroups(own ...group) []group {
	look := group{lookGroup.title, slices.Clone(lookGroup.options)}
	look.options[slices.Index(look.options, uiOption)] = roomUIOption
	you := group{"Your seat", []*option{nameOption, watchOption, pilotOption}}
	return slices.Concat([]group{you}, own, []group{look, {filesGroup.title, []*option{recordOption}}})
}

func (a *cli) joinCommand() *cobra.Command {
	return a.accept(&cobra.Command{
		Use: "join LINK|CODE [options]", Short: "take a seat in a friend's room, or watch", Args: takes(1, 3),
		Long: `Joins the room of a link. A bare code needs --server, or the server setting.

With --ui none it prints a line of JSON for each round, as sim does, and ends
with the match.`,
		Example: `SnakeGame join 'https://snake.example.org/#BCDFGHJKL' --name Ann
SnakeGame join BCDFGHJKL --server snake.example.org --watch`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              a.withRequest(a.join),
	}, visitGroups(onlineGroup)...)
}

// join takes a code in threes too, as the lobby shows it.
func (a *cli) join(r *request, args []string) error {
	typed := strings.Join(args, " ")
	if _, bare := protocol.ParseCode(typed); bare && r.server == "" {
		return mistakef("a bare code needs its server: give the room's whole link, or --server URL")
	}
	address, err := protocol.ParseLink(typed, r.server)
	if err = errors.Join(err, a.checkVisit(r)); err != nil {
		return mistake{err}
	}
	if r.ui == noScreen {
		return a.playUnseen(r, address, nil)
	}
	return a.sit(r, func(screens *app.App) error {
		screens.JoinRoom(address, r.visit(""))
		return nil
	})
}

// checkVisit also settles that nothing is asked at the console.
func (a *cli) checkVisit(r *request) error {
	r.noMenu = true
	switch {
	case r.watches && r.Pilot != "" && has(a.given, pilotOption):
		return errors.New("a watcher has no snake to steer; give --watch or --pilot, not both")
	case r.ui == noScreen && !r.watches && r.Pilot == "":
		return errors.New("with --ui none nobody can steer; give --pilot or --watch")
	}
	return nil
}

func (r *request) visit(token string) app.Visit {
	visit := app.Visit{Token: token, Watch: r.watches}
	if name := r.Pilot; name != "" {
		visit.NewPilot = func(_ int, seed uint64) game.Pilot {
			pilot, _ := ai.NewPilot(name, seed) // the option has checked the name
			return pilot
		}
	}
	return visit
}

// guests returns who sits at this machine: the first person, or nobody.
func (a *cli) guests(r *request) ([]protocol.Guest, error) {
	if _, err := a.askMenu(r); err != nil || r.watches {
		return nil, err
	}
	chosen := profile.Profile{Remembered: a.remembered}
	return []protocol.Guest{{Name: app.Online{Login: r.login}.Public(r.Names[0]), Look: chosen.Look(0)}}, nil
}
