package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"snakegame/game"
	"snakegame/internal/app"
	"snakegame/internal/locale"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/online/protocol"
)

var (
	roomPlayersOption = option{name: "players", usage: "how many people you expect, with yourself; bots have their seats until they come, and --ui none starts when they have", byDefault: "1"}.
				between(1, game.MaxPlayers, func(r *request) *int { return &r.Rules.Players })
	roomModeOption = &option{name: "mode", value: "peacock|basic", usage: "whether the peacock shares the garden", choices: words(game.Peacock, game.Basic), set: modeOption("").set}

	roomGroup      = group{"The room", []*option{serverOption, ownServerOption}}
	roomPartyGroup = group{"The party", []*option{
		roomPlayersOption, botsOption, botLevelOption, roundsOption, presetOption, levelOption, gameSpeedOption, roomModeOption,
	}}
)

func (a *cli) hostCommand() *cobra.Command {
	host := a.withRequest(a.host)
	return a.accept(&cobra.Command{
		Use: "host [options]", Short: "open a room for friends who are somewhere else", Args: takes(0, 0),
		Long: `Opens a room and sits in it. The first line that it prints is the room's link.
With no server it runs one itself, which only this computer can reach unless
you give --listen network.

Unless --players, --bots or --preset says who plays, the party is the lobby's
usual one. With --ui none it prints a line of JSON for each round, as sim does,
and ends with the match.`,
		Example: `SnakeGame host --listen network
SnakeGame host --server snake.example.org --preset trails
SnakeGame host --ui none --pilot auto --players 2 --rounds 3`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if a.changesTheParty() && !has(a.given, roomPlayersOption, botsOption, presetOption) {
				a.given = append(a.given, setting{option: presetOption, text: preset.Parties()[0].Name})
			}
			return host(cmd, args)
		},
	}, visitGroups(roomGroup, roomPartyGroup, rulesGroup)...)
}

func (a *cli) changesTheParty() bool {
	return has(a.given, slices.Concat(roomPartyGroup.options, rulesGroup.options)...)
}

func (a *cli) host(r *request, _ []string) error {
	settings, err := a.roomSettings(r)
	if err = cmp.Or(err, a.checkVisit(r)); err != nil {
		return mistake{err}
	} else if r.listen != "" && has(a.given, serverOption) {
		return mistakef("--listen runs a server here; give --listen or --server, not both")
	}
	if r.ui == noScreen {
		return a.playUnseen(r, protocol.Address{}, &settings)
	}
	r.Setup, r.Rules.Players = r.WithoutParty(), 1
	// The room is opened first, since nothing can be printed once the terminal is drawn on.
	return a.sit(r, func(screens *app.App) error {
		session, err := a.enter(context.Background(), r, protocol.Address{}, &settings)
		if err != nil {
			return err
		}
		session.Close()
		if screens.JoinRoom(session.Address(), r.visit(session.Token)); r.hostsAlone() {
			screens.Warn(onlyThisComputer())
		}
		return nil
	})
}

// roomSettings returns the match that a new room begins with, or why it cannot carry it.
func (a *cli) roomSettings(r *request) (protocol.Settings, error) {
	if !a.changesTheParty() {
		r.speed = cmp.Or(r.speed, r.lastSpeed(a.store(r).Answers()))
		usual := r.setup().UsualParty(a.remembered.Party)
		return protocol.SettingsOf(r.setup().WithParty(usual, level.BuiltIn(usual.Level)))
	}
	setup := r.setup()
	// As in the lobby, a level does not bring the rival.
	if mode := &setup.Rules.Mode; !has(a.given, roomModeOption) && mode.HasPeacock() {
		*mode = game.Peacock
	} else if !has(a.given, roomModeOption) {
		*mode = game.Basic
	}
	return protocol.SettingsOf(setup)
}

// hostServer returns the server on which to open a room, and starts the program's own if that is the one.
func (a *cli) hostServer(r *request) (string, error) {
	if r.server != "" && r.listen == "" {
		return r.server, nil
	}
	return a.own.start(cmp.Or(r.listen, anyLoopbackPort))
}

func (a *cli) announce(r *request, room protocol.Address) {
	if fmt.Fprintln(a.out, room.Link()); r.hostsAlone() {
		a.warn(onlyThisComputer())
	}
}

func (r *request) hostsAlone() bool { return r.server == "" && r.listen == "" }

func onlyThisComputer() string {
	return locale.T("only this computer can join; for your friends, give --listen network or --server URL")
}
