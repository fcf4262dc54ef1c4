package server

import (
	"maps"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"snakegame/internal/online/protocol"
)

// visitors counts what each address is using.
type visitors struct {
	limits  limits
	proxied bool

	mu         sync.Mutex
	accounts   map[netip.Prefix]*account
	sweptAt    time.Time
	plain      map[net.Conn]visitor
	allSockets int
}

// account is the use of one network.
type account struct {
	share                      int
	held                       [3]int // by resource
	dials, wrongCodes, botTime *rate.Limiter
}

type resource int

const (
	aRoom resource = iota
	aSocket
	aPlainConnection
)

// visitor is the accounts that one connection draws on. They are kept for as long as it holds something.
type visitor []*account

func newVisitors(l limits, proxied bool) *visitors {
	return &visitors{limits: l, proxied: proxied, accounts: map[netip.Prefix]*account{}, plain: map[net.Conn]visitor{}}
}

// addressOf believes only the last forwarded address, which the proxy wrote. A visitor can write the others.
func (v *visitors) addressOf(r *http.Request) netip.Addr {
	if v.proxied {
		forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if address, err := netip.ParseAddr(strings.TrimSpace(forwarded[strings.LastIndex(forwarded, ",")+1:])); err == nil {
			return address
		}
	}
	return hostOf(r.RemoteAddr)
}

func hostOf(remote string) netip.Addr {
	address, _ := netip.ParseAddrPort(remote) // all that have none share an account
	return address.Addr()
}

func (v *visitors) at(address netip.Addr) visitor {
	if time.Since(v.sweptAt) > time.Minute {
		v.sweep()
	}
	if address = address.Unmap(); address.Is6() {
		return visitor{v.account(address, 64, 1), v.account(address, 48, siteShare)}
	}
	return visitor{v.account(address, 32, 1)}
}

// sweep forgets the accounts that are as good as new.
func (v *visitors) sweep() {
	v.sweptAt = time.Now()
	maps.DeleteFunc(v.accounts, func(_ netip.Prefix, a *account) bool {
		return a.held == [3]int{} && full(a.dials) && full(a.wrongCodes) && full(a.botTime)
	})
}

func full(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }

func (v *visitors) account(address netip.Addr, bits, share int) *account {
	network, _ := address.Prefix(bits) // which fit it
	if v.accounts[network] == nil {
		v.accounts[network] = &account{
			share: share, dials: v.limits.dials.limiter(share), wrongCodes: v.limits.wrongCodes.limiter(share), botTime: v.limits.botTime.limiter(share),
		}
	}
	return v.accounts[network]
}

func (who visitor) take(what resource, most int) bool {
	for _, a := range who {
		if a.held[what] >= most*a.share {
			return false
		}
	}
	who.add(what, 1)
	return true
}

func (who visitor) add(what resource, count int) {
	for _, a := range who {
		a.held[what] += count
	}
}

// afford is the room.Budget of each room that the visitor has opened.
func (who visitor) afford(work func()) bool {
	began := time.Now()
	work()
	spent := int(time.Since(began).Microseconds())
	for _, a := range who {
		if !a.botTime.AllowN(time.Now(), spent) {
			return false
		}
	}
	return true
}

// admit takes a socket, or says why not.
func (v *visitors) admit(r *http.Request) (visitor, protocol.Refusal) {
	v.mu.Lock()
	defer v.mu.Unlock()
	who := v.at(v.addressOf(r))
	for _, a := range who {
		if !a.dials.Allow() {
			return nil, protocol.TooMany
		}
	}
	if v.allSockets >= v.limits.sockets {
		return nil, protocol.Busy
	} else if !who.take(aSocket, v.limits.socketsEach) {
		return nil, protocol.TooMany
	}
	v.allSockets++
	return who, ""
}

func (v *visitors) takeRoom(who visitor) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return who.take(aRoom, v.limits.roomsEach)
}

func (v *visitors) release(who visitor, what resource) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if who.add(what, -1); what == aSocket {
		v.allSockets--
	}
}

func (v *visitors) sockets() int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.allSockets
}

// guess reports whether a visitor may learn if a code is right. Only a wrong one is counted.
func (v *visitors) guess(who visitor, right bool) (allowed bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, a := range who {
		if a.wrongCodes.Tokens() < 1 {
			return false
		}
	}
	for _, a := range who {
		if !right {
			a.wrongCodes.Allow()
		}
	}
	return true
}

// watch limits the connections that have not become sockets. Those of a proxy all have its address, so only their sum counts.
func (v *visitors) watch(conn net.Conn, state http.ConnState) {
	v.mu.Lock()
	defer v.mu.Unlock()
	switch state {
	case http.StateNew:
		var who visitor
		if !v.proxied {
			who = v.at(hostOf(conn.RemoteAddr().String()))
		}
		if len(v.plain) < v.limits.plain && who.take(aPlainConnection, v.limits.plainEach) {
			v.plain[conn] = who
		} else {
			_ = conn.Close()
		}
	case http.StateHijacked, http.StateClosed:
		v.plain[conn].add(aPlainConnection, -1)
		delete(v.plain, conn)
	}
}
