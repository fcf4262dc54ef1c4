package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/online/client"
	"snakegame/internal/online/server"
	"snakegame/internal/online/socket"
)

const ownNetwork, anyLoopbackPort = "network", "127.0.0.1:0"

var ownServerOption = &option{
	name: "listen", value: "network|HOST:PORT", choices: words(ownNetwork),
	usage: "run the room on this computer, and open a port to your own network, or at this address",
	set: func(r *request, text string) error {
		if r.listen = strings.ToLower(strings.TrimSpace(text)); r.listen != ownNetwork && !isListenAddress(r.listen) {
			return fmt.Errorf("give the word network, or an address and a port such as 192.168.1.5:%d, not %.40q", server.DefaultPort, text)
		}
		return nil
	},
}

// ownServer runs rooms inside the game. It listens nowhere until it is started.
type ownServer struct {
	addresses func() []netip.Addr // of this computer

	server  *server.Server
	serving map[string]string // its address for others, by where it was asked to listen
}

// start listens at an address, or on the player's network, and returns the address at which others there reach it.
func (o *ownServer) start(where string) (address string, err error) {
	if known := o.serving[where]; known != "" {
		return known, nil
	}
	if o.server == nil {
		if o.server, err = server.New(server.Options{Page: server.FindPage()}); err != nil {
			return "", err
		}
		o.serving = map[string]string{}
	}
	listener, err := o.listen(where)
	if err != nil {
		return "", err
	}
	go o.server.Serve(listener) // whoever is in a room is told if that fails
	o.serving[where] = o.reachedAt(listener.Addr().(*net.TCPAddr).AddrPort())
	return o.serving[where], nil
}

// listen keeps to one address for the player's network, since the computer may be on the internet by another.
func (o *ownServer) listen(where string) (net.Listener, error) {
	if where != ownNetwork {
		return serveListener(where)
	}
	own := o.addresses()
	if len(own) == 0 {
		return nil, errors.New(locale.T("this computer is not on a home or office network"))
	}
	if listener, err := net.Listen("tcp", netip.AddrPortFrom(own[0], server.DefaultPort).String()); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", netip.AddrPortFrom(own[0], 0).String())
}

func (o *ownServer) reachedAt(bound netip.AddrPort) string {
	host := bound.Addr().Unmap()
	if host.IsUnspecified() {
		host = append(o.addresses(), netip.MustParseAddr("127.0.0.1"))[0]
	}
	return (&url.URL{Scheme: "http", Host: netip.AddrPortFrom(host, bound.Port()).String(), Path: "/"}).String()
}

// networkAddresses returns this computer's on the networks that it shares with its neighbours, the likeliest first.
func networkAddresses() []netip.Addr {
	var all []netip.Addr
	cards, _ := net.Interfaces() // none, if they cannot be listed
	for _, card := range cards {
		const shared = net.FlagUp | net.FlagRunning | net.FlagBroadcast // and so not a VPN's
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && card.Flags&shared == shared {
				all = append(all, prefix.Addr())
			}
		}
	}
	return likeliest(all)
}

// likeliest keeps the private addresses. Homes mostly have 192.168, and containers 172.
func likeliest(all []netip.Addr) []netip.Addr {
	private := slices.DeleteFunc(all, func(a netip.Addr) bool { return !a.Is4() || !a.IsPrivate() })
	rank := func(a netip.Addr) int { return slices.Index([]byte{192, 10, 172}, a.As4()[0]) }
	slices.SortStableFunc(private, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
	return private
}

// awaitGuests returns once nobody is left on the server. Someone who has lost their link has as long as their game keeps trying.
func (o *ownServer) awaitGuests(ctx context.Context) {
	for seenAt := time.Now(); o.server != nil && ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		if health := o.server.Health(); health.Connections > 0 {
			seenAt = time.Now()
		} else if health.Players == 0 || time.Since(seenAt) > client.Patience {
			return
		}
	}
}

func (o *ownServer) close() {
	if o.server != nil {
		o.server.Close()
	}
}

// outstayGuests keeps the game's own server up once the host has left the screens, so that the others play on.
// It gives up when the context ends, or at an interrupt.
func (a *cli) outstayGuests(ctx context.Context, interrupts <-chan input.Action) {
	if socket.Wait(); a.own.server == nil {
		return
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		a.own.awaitGuests(ctx)
	}()
	for notice := time.After(time.Second / 4); ; {
		select {
		case <-notice:
			fmt.Fprintln(a.out, locale.T("Others are still in your room, which runs on this computer. It stays open until they leave, or you press Ctrl-C."))
		case <-interrupts:
			stop()
		case <-gone:
			return
		}
	}
}
