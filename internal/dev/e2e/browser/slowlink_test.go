//go:build unix

package browser

import (
	"io"
	"math/rand/v2"
	"net"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
)

// A slow link has this round trip, give or take its jitter each way. One packet in so many is lost, which stalls all behind it.
const (
	roundTrip, jitter  = 150 * time.Millisecond, 20 * time.Millisecond
	stall, stallsOneIn = 250 * time.Millisecond, 100
)

// newSlowLink returns an address on loopback that leads to another.
func newSlowLink(t testing.TB, to string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for seed := uint64(0); ; seed++ {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", to); err == nil {
				go carrySlowly(near, far, rand.New(rand.NewPCG(seed, 0)))
				go carrySlowly(far, near, rand.New(rand.NewPCG(seed, 1)))
			} else {
				near.Close()
			}
		}
	}()
	return listener.Addr().String()
}

func carrySlowly(from io.Reader, to io.WriteCloser, chance *rand.Rand) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 1024)
	defer close(packets)
	go func() {
		defer to.Close()
		for p := range packets {
			time.Sleep(time.Until(p.due))
			to.Write(p.data) // if that end has gone, its reader closes the other
		}
	}()
	for buffer := make([]byte, 64<<10); ; {
		size, err := from.Read(buffer)
		if err != nil {
			return
		}
		delay := roundTrip/2 - jitter + time.Duration(chance.Int64N(int64(2*jitter)))
		if chance.IntN(stallsOneIn) == 0 {
			delay += stall
		}
		packets <- packet{append([]byte(nil), buffer[:size]...), time.Now().Add(delay)}
	}
}
