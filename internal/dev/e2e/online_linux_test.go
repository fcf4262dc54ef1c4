package e2e

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"snakegame/internal/dev/devtest"
)

func TestAGameThatIsNotOnlineOpensNoSocket(t *testing.T) {
	p := newPane(t, 80, 24)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(t, err)
	defer listener.Close()
	var called atomic.Bool
	go func() {
		_, err := listener.Accept()
		called.Store(err == nil)
	}()
	hasNone := func(where string) {
		files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.pid()))
		for _, file := range files {
			if target, _ := os.Readlink(file); strings.HasPrefix(target, "socket:") {
				t.Errorf("%s it has a socket", where)
			}
		}
		if len(files) == 0 || called.Load() {
			t.Fatalf("%s it has %d files, and has called its server: %v", where, len(files), called.Load())
		}
	}

	p.start("", "home --name Ann --server "+listener.Addr().String())
	p.await("Party")
	hasNone("at home")
	p.press(append(homeToParty, "Enter")...)
	p.await("Host online")
	hasNone("in the lobby")
	p.press("Enter")
	p.await("Press a direction")
	p.press("Up")
	p.awaitGone("Press a direction")
	hasNone("in a round")
}

func TestWindowCopiesALinkAndPastesItToJoin(t *testing.T) {
	d := newDesktop(t)
	_, address := startServer(t)
	w := d.open("host --name Ann --server " + address)
	w.awaitSaying("Online room")
	w.press("Left", "Return") // Copy link
	guest := startJob(t, "join --ui none --pilot auto "+w.read(w.out))
	awaitHealth(t, address, 2, 2)
	w.press("Escape")
	w.until("the lobby is left", func() bool { return !w.says("Online room") })
	if w.says("Leave the room?") { // as it does once it has heard of the guest
		w.press("Right", "Return")
	}
	w.awaitTitle("Home")
	awaitHealth(t, address, 1, 1)

	w.press(append(homeToParty, "Return")...)
	w.awaitTitle("Party")
	w.press("Left", "Left", "Return")
	w.awaitTitle("Join a room")
	w.press("ctrl+v", "Return")
	w.awaitSaying("Online room")
	awaitHealth(t, address, 2, 2)
	w.quit()
	devtest.Must(t, guest.cmd.Process.Signal(os.Interrupt))
	guest.ends(1)
	awaitHealth(t, address, 0, 0)
}
