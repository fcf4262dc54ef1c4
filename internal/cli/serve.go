package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"snakegame/internal/online/protocol"
	"snakegame/internal/online/server"
)

var serveAddress = fmt.Sprint("127.0.0.1:", server.DefaultPort)

// serveRequest is all on the command line. A server reads no settings, and keeps no file.
type serveRequest struct {
	server.Options
	listen string
}

func (a *cli) serveCommand() *cobra.Command {
	var asked serveRequest
	return a.accept(&cobra.Command{
		Use: "serve [options]", Short: "run rooms for online play, and serve the web page", Args: takes(0, 0),
		Long: `Runs rooms and serves the game's web page, with nothing to set up. It prints
its address, and logs to standard error. Only this machine can reach it unless
you give --listen. Ctrl-C or SIGTERM lets the running rounds end, and a second
one stops it at once.`,
		Example: `SnakeGame serve
SnakeGame serve --listen 0.0.0.0:8642`,
		RunE: func(*cobra.Command, []string) error {
			r := a.newRequest(standard)
			for _, s := range a.given {
				if err := s.set(r, s.text); err != nil {
					return mistake{s.blame(err)}
				}
			}
			signals := make(chan os.Signal, 2)
			signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
			defer signal.Stop(signals)
			return a.serve(asked, signals)
		},
	}, group{"Options", asked.options()})
}

func (s *serveRequest) options() []*option {
	return []*option{
		{name: "listen", value: "HOST:PORT", usage: "where to listen; port 0 picks a free one", byDefault: serveAddress, set: func(_ *request, value string) error {
			if !isListenAddress(value) {
				return fmt.Errorf("%q is not an address such as %s", value, serveAddress)
			}
			s.listen = value
			return nil
		}},
		{name: "web", value: "DIR", usage: "the folder of the web page, if not the one that came with the game", set: func(_ *request, value string) error {
			if s.Page = value; value == "" {
				return errors.New("it needs a folder")
			}
			return nil
		}},
		{name: "letter", value: "LETTER", usage: "begins this server's codes, so that a proxy can route by it", byDefault: protocol.CodeLetters[:1],
			choices: func() []string { return strings.Split(protocol.CodeLetters, "") },
			set:     func(_ *request, value string) error { s.Letter = value; return nil }},
		option{name: "behind-proxy", usage: "believe the address in X-Forwarded-For; nothing but the proxy must be able to reach the server"}.
			onOff(func(*request) *bool { return &s.Proxied }),
	}
}

func (a *cli) serve(asked serveRequest, signals <-chan os.Signal) error {
	log := slog.New(slog.NewTextHandler(a.errOut, nil))
	asked.Page, asked.Log = cmp.Or(asked.Page, server.FindPage()), log
	rooms, err := server.New(asked.Options)
	if err != nil {
		return mistake{err}
	}
	defer rooms.Close()
	listener, err := serveListener(cmp.Or(asked.listen, serveAddress))
	if err != nil {
		return fmt.Errorf("%w; --listen chooses another address", err)
	}
	fmt.Fprintf(a.out, "Serving at http://%s\n", listener.Addr())
	log.Info("serving", "address", listener.Addr(), "page", asked.Page, "version", version)
	if asked.Page == "" {
		log.Warn("there is no web page, so browsers cannot join: build it with 'make web', or name its folder with --web")
	}

	failure := make(chan error, 1)
	go func() { failure <- rooms.Serve(listener) }()
	select {
	case err := <-failure:
		return err
	case <-signals:
	}
	log.Info("stopping when the running rounds have ended; a second signal stops at once", "rooms", rooms.Health().Rooms)
	patience, lose := context.WithCancel(context.Background())
	defer lose()
	go func() {
		select {
		case <-signals:
			lose()
		case <-patience.Done():
		}
	}()
	rooms.Shutdown(patience)
	log.Info("stopped")
	return nil
}

// isListenAddress reports whether a text has the form HOST:PORT.
func isListenAddress(text string) bool {
	_, port, _ := net.SplitHostPort(text) // none, if it has not
	_, err := strconv.ParseUint(port, 10, 16)
	return err == nil
}

// serveListener keeps 0.0.0.0 to IPv4. Go would take it to mean IPv6 as well, on which a home router may hide nothing.
func serveListener(address string) (net.Listener, error) {
	if strings.HasPrefix(address, "0.0.0.0:") {
		return net.Listen("tcp4", address)
	}
	return net.Listen("tcp", address)
}
