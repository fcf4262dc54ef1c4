package client

import (
	"testing"
	"time"

	"snakegame/internal/online/protocol"
)

func TestANewConnectionForgetsTheClockFromBeforeASleep(t *testing.T) {
	c := New(protocol.Hello{})
	c.clock.note(protocol.Pong{}, 10*time.Millisecond)
	c.Greet(time.Second)
	c.clock.note(protocol.Pong{Sent: 1000, Room: 60_000}, time.Second+40*time.Millisecond)
	if read := c.clock.read(time.Second + 40*time.Millisecond); read < time.Minute {
		t.Errorf("the room's clock is taken to say %v", read)
	}
}
