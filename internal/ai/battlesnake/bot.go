// Package battlesnake seats a bot that speaks the public Battlesnake API, version 1.
// docs/bots.md says how our rules are put to it.
package battlesnake

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// usualTimeout is what the API gives a bot in most games.
const usualTimeout = 500 * time.Millisecond

// Timing says how a game waits for its bot.
type Timing int

// The timings.
const (
	Patient Timing = iota // the game has no clock, and gives up a bot that has gone
	Live                  // the game runs in real time, and its bot may be restarted
)

// Bot is one server, for a whole sitting. Its methods are safe to call from any goroutine.
type Bot struct {
	timing Timing
	client *client
	greet  func() error // asks for the bot's version, the first time only

	fault    atomic.Pointer[error] // the first
	reported atomic.Bool
	endings  sync.WaitGroup
	farewell time.Duration // how long Close waits for them
}

// ParseAddress reads the address of a bot, which may have a path.
func ParseAddress(text string) (*url.URL, error) {
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "" {
		return nil, fmt.Errorf("give an address that begins with http:// or https://, such as http://127.0.0.1:8000, not %.60q", text)
	}
	if port := address.Port(); port != "" {
		if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
			return nil, fmt.Errorf("the port must be from 1 to 65535, not %.20s", port)
		}
	}
	return address, nil
}

// New returns the bot at an address from ParseAddress. Nothing is sent until a game begins.
func New(address *url.URL, timing Timing) *Bot {
	b := &Bot{timing: timing, farewell: usualTimeout, client: newClient(address, timing == Patient)}
	b.greet = sync.OnceValue(b.client.checkVersion)
	return b
}

// TakeFault returns the first thing that went wrong with the bot, once. Before and after, it returns nil.
func (b *Bot) TakeFault() error {
	if fault := b.fault.Load(); fault != nil && !b.reported.Swap(true) {
		return *fault
	}
	return nil
}

func (b *Bot) blame(cause error) {
	fault := fmt.Errorf("the bot at %s %w; its snake goes straight on whenever it gives no move", b.client.address.Host, cause)
	b.fault.CompareAndSwap(nil, &fault)
}

// Close gives the news of ended games half a second at most to reach the bot, and hangs up.
// Call it after the last Pilot.End.
func (b *Bot) Close() {
	timer := time.AfterFunc(b.farewell, b.client.hangUp)
	defer timer.Stop()
	b.endings.Wait()
	b.client.hangUp()
}
