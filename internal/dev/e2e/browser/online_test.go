//go:build unix

package browser

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"

	"snakegame/internal/online/protocol"
	"snakegame/internal/online/room"
)

const (
	inRoom = "Online room"
	// noteSockets keeps the page's own in window.sockets.
	noteSockets = `window.sockets = []; window.WebSocket = class extends WebSocket { constructor(address) { super(address); sockets.push(this); } };`
	// canHide lets a test take the page's frames away, as a browser does in the background.
	canHide = `{
		const ask = requestAnimationFrame, held = [];
		let hidden = false;
		Object.defineProperty(document, "hidden", { get: () => hidden });
		window.requestAnimationFrame = (draw) => hidden ? held.push(draw) : ask(draw);
		window.hide = (on) => { hidden = on; document.dispatchEvent(new Event("visibilitychange")); held.splice(0).forEach(requestAnimationFrame); };
	}`
)

func (b *tab) untilAt(address string) {
	b.t.Helper()
	b.untilTrue(fmt.Sprintf("location.href === %q", address))
}

func TestAPageWithoutHTTPSHostsARoomAndItsLinkIsPastedToJoin(t *testing.T) {
	b := newProfile(newHost(t).withRooms().withoutHTTPS()).openGame(monitor)
	b.enter("Party")
	b.choose("Host online")
	b.untilSays(inRoom)
	link := eval[string](b, "location.href")
	address, err := protocol.ParseLink(link, "")
	if err != nil {
		t.Fatalf("the address bar has %s", link)
	}
	seen := newVisitor(t, address, protocol.Hello{})
	b.choose("Copy link")
	b.find("Copied!")

	friend := b.openGame(monitor)
	friend.enter("Party")
	friend.choose("Join online")
	friend.untilSays("Join a room")
	call(friend, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "v", Code: "KeyV", Modifiers: int64(kb.ModifierCtrl), WindowsVirtualKeyCode: 'V'})
	friend.untilTrue(fmt.Sprintf("field.value === %q", link))
	friend.press(kb.Enter)
	friend.untilAt(link)
	seen.untilSeated(2)
}

func TestTheLinkOfAnotherServerLeadsToItsPage(t *testing.T) {
	host := newHost(t).withRooms()
	host.handle("other/", func(w http.ResponseWriter, _ *http.Request) {
		w.Write([]byte(`<title>Elsewhere</title><link rel="icon" href="data:,">`))
	})
	b, link := newProfile(host).openGame(monitor), host.address()+"other/#BCDFGHJKL"
	b.enter("Party")
	b.choose("Join online")
	b.untilSays("Join a room")
	call(b, input.InsertText, input.InsertTextParams{Text: link})
	b.press(kb.Enter)
	b.untilTrue(`document.title === "Elsewhere"`)
	b.untilAt(link)
}

func TestALinkJoinsInAnOpenTabAndBackAsksBeforeLeaving(t *testing.T) {
	host := newHost(t).withRooms()
	seen, link := host.openRoom()
	b := newProfile(host).openGame(plainPhone)
	b.visit(link)
	b.untilSays(inRoom)
	b.untilAt(link)
	b.do("window.sameLoad = true; history.back()")
	b.untilSays("Leave the room?")
	b.untilAt(link)
	seen.untilSeated(1)
	b.choose("Leave")
	b.untilHome()
	b.untilAt(host.address())
	b.untilTrue("sameLoad")
	seen.untilSeated(0)
}

func TestASecondTabIsASecondPlayerButTakesOverTheSeatOfOneThatHasClosed(t *testing.T) {
	host := newHost(t).withRooms()
	seen, link := host.openRoom()
	browser := newProfile(host)
	first := browser.newTab(monitor)
	first.visit(link)
	seen.untilSeated(1)
	browser.newTab(monitor).visit(link)
	seen.untilSeated(2)
	call(first, page.Close, cdp.Empty{})
	seen.until("the closed tab is away", func() bool { return seen.Lobby.People[0].Away })
	byLink := browser.newTab(monitor)
	byLink.visit(link)
	seen.until("its seat is taken again", func() bool { return !seen.Lobby.People[0].Away })
	byLink.untilSays(inRoom)

	call(byLink, page.Close, cdp.Empty{})
	seen.until("that tab is away too", func() bool { return seen.Lobby.People[0].Away })
	byCode := browser.openGame(monitor)
	byCode.enter("Party")
	byCode.choose("Join online")
	byCode.untilSays("Join a room")
	_, code, _ := strings.Cut(link, "#")
	byCode.press(append(strings.Split(code, ""), kb.Enter)...)
	seen.until("its seat is taken by the code", func() bool { return !seen.Lobby.People[0].Away })
	seen.untilSeated(2)
}

func TestAHiddenPageHoldsItsRoomButLeavesARoundToABot(t *testing.T) {
	host := newHost(t).withRooms()
	seen, link := host.openRoom()
	b := newProfile(host).newTab(plainPhone, canHide, noteSockets)
	b.visit(link)
	seen.untilSeated(1)
	b.do("hide(true)")
	hiddenAt := time.Now()
	seen.until("a silent page would be away", func() bool { return time.Since(hiddenAt) > 2*room.AwayTime })
	seen.untilSeated(1)

	seen.Ask(protocol.Request{Start: true})
	seen.untilRunning()
	seen.until("a bot stands in", func() bool { return seen.Lobby.People[0].Away })
	b.do(`for (let i = 0; i < 1000; i++) sockets.at(-1).dispatchEvent(new MessageEvent("message", { data: "{}" }))`)
	if !eval[bool](b, "sockets.at(-1).readyState > WebSocket.OPEN") {
		t.Error("it keeps a backlog of any length")
	}
	b.do("hide(false)")
	seen.untilSeated(1)
}

func TestOnlyAnOnlineGameAsksWhetherItsHostHasRooms(t *testing.T) {
	host := newHost(t)
	var asked atomic.Int32
	host.handle("healthz", func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		http.NotFound(w, r)
	})
	b := newProfile(host).openGame(monitor, noteSockets)
	b.untilKept()
	b.reload()
	b.enter("Party")
	b.choose("Start")
	b.untilSays("alive")
	b.press(kb.ArrowUp, " ", "q")
	b.untilHome()
	if sockets := eval[int](b, "sockets.length"); sockets > 0 || asked.Load() > 0 {
		t.Errorf("a party at one keyboard opens %d sockets, and asks %d times", sockets, asked.Load())
	}
	b.enter("Party")
	b.choose("Host online")
	b.find("This page has no online play,")

	host.withRooms()
	b.choose("Host online")
	b.untilSays(inRoom)
}

func TestAnOlderPageIsTheServersAfterOneReload(t *testing.T) {
	host, newer := newHost(t), newerSite(t)
	b := newProfile(host).openGame(monitor)
	b.untilKept()
	host.upload(newer)
	host.handle("worker.js", http.NotFound) // as if the newer version were still on its way
	host.handle(protocol.SocketPath, func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			conn.Write(r.Context(), websocket.MessageText, protocol.Encode(protocol.Update{Refusal: protocol.Older}))
			conn.Close(websocket.StatusNormalClosure, "")
		}
	})
	link := host.address() + "#BCDFGHJKL"
	b.visit(link)
	if b.find("This game is older"); eval[bool](b, `"newer" in window`) {
		t.Fatal("the kept page is not the one that opens")
	}
	b.load(func() { b.choose("Reload") })
	b.untilTrue(`"newer" in window`)
	b.untilAt(link)
}

func TestFirefoxAndWebKitJoinByALinkAndKeepTheirSeatOverAReload(t *testing.T) {
	inFirefoxAndWebKit(t, func(s *session) {
		seen, link := s.host.withRooms().openRoom()
		s.do(fmt.Sprintf("window.outgoing = true; location.href = %q", link))
		s.untilSays(inRoom)
		seen.untilSeated(1)
		member := seen.Lobby.People[0].Member
		s.do("window.outgoing = true; setTimeout(() => location.reload())")
		s.untilSays(inRoom)
		if seen.untilSeated(1); seen.Lobby.People[0].Member != member {
			s.t.Error("it has another seat")
		}
	})
}
