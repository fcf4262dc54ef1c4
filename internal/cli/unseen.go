package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/socket"
	"snakegame/internal/store/storage"
)

// podiumTime is how long a host with no screen keeps its own server up after the match, for those who have one.
const podiumTime = 5 * time.Second

var errInterrupted = errors.New("interrupted before the match was over")

// enter returns a session that has its place. With settings it opens a room, and prints the link.
func (a *cli) enter(ctx context.Context, r *request, address protocol.Address, settings *protocol.Settings) (*client.Session, error) {
	people, err := a.guests(r)
	if err == nil && settings != nil {
		address.Server, err = a.hostServer(r)
	}
	if err != nil {
		return nil, err
	}
	session := client.NewSession(socket.Dial, address, protocol.Hello{People: people, Settings: settings})
	session.Patience = client.Patience
	session.NewPilot = r.visit("").NewPilot
	if err := follow(ctx, session, session.Connected); err != nil {
		session.Close()
		return nil, err
	}
	if settings != nil {
		a.announce(r, session.Address())
	}
	return session, nil
}

// follow keeps a session going until something holds, or it has lost its place.
func follow(ctx context.Context, session *client.Session, holds func() bool) error {
	for tick := time.Tick(protocol.Tick); !holds(); session.Update(time.Now()) {
		if session.Refusal != "" {
			return session.Refusal
		}
		select {
		case <-ctx.Done():
			return errInterrupted
		case <-tick:
		}
	}
	return nil
}

// playUnseen is host or join with no screen.
func (a *cli) playUnseen(r *request, address protocol.Address, settings *protocol.Settings) error {
	if err := a.store(r).CheckRecord(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer a.own.close()
	session, err := a.enter(ctx, r, address, settings)
	if err != nil {
		return err
	}
	if settings != nil {
		err = startWith(ctx, session, r.Rules.Players)
	}
	if err == nil {
		err = a.printRounds(ctx, session, r.record)
	}
	session.Leave()
	socket.Wait()
	ctx, stop = context.WithTimeout(ctx, podiumTime)
	defer stop()
	a.own.awaitGuests(ctx)
	return err
}

// startWith asks again now and then, since a request is lost with its connection.
func startWith(ctx context.Context, session *client.Session, people int) error {
	var askedAt time.Time
	return follow(ctx, session, func() bool {
		begun := session.Round != nil || session.Lobby.Playing
		if !begun && len(session.Lobby.People) >= people && time.Since(askedAt) > time.Second {
			session.Ask(protocol.Request{Start: true})
			askedAt = time.Now()
		}
		return begun
	})
}

// roundResult is the line that a round's replay gives, with the winner of one that the room cut short.
func roundResult(spec match.Spec, world *game.World) match.Result {
	spec.Online = false
	result := spec.Result(world)
	if winner, won := spec.RoundWinner(&world.Scene); won && !world.Over() {
		result.Winner.Decided, result.Winner.Snake = true, winner
	}
	return result
}

// printRounds prints the result of each, until the match is decided.
func (a *cli) printRounds(ctx context.Context, session *client.Session, record string) error {
	for printed := 0; ; printed = session.Round.Number {
		ended := func() bool { return session.Round != nil && session.Round.Ended && session.Round.Number > printed }
		abandoned := func() bool { return printed > 0 && !session.Lobby.Playing && !session.Lobby.Closing }
		if err := follow(ctx, session, func() bool { return ended() || abandoned() }); err != nil {
			return err
		} else if !ended() {
			return errors.New("the match was ended before anyone had won it")
		}
		round, world := session.Round, session.Round.Confirmed()
		_, unprinted := fmt.Fprintln(a.out, roundResult(round.Spec, world))
		var unrecorded error
		if record != "" {
			unrecorded = round.Recording.Write(storage.Disk, record, world)
		}
		_, decided := round.Spec.Tallied(&world.Scene).Champion()
		if err := cmp.Or(unprinted, unrecorded); err != nil || decided || round.Spec.Rounds == 1 {
			return err
		}
	}
}
