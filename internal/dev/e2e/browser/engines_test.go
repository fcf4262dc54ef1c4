//go:build unix

package browser

import (
	"fmt"
	"image"
	"io"
	"net/http"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"snakegame/internal/dev/devtest"
)

func TestFirefoxAndWebKitGoFromHomeToAScoreThatOutlastsAReload(t *testing.T) {
	inFirefoxAndWebKit(t, playFromHome)
}

func playFromHome(s *session) {
	s.keepPicture("home")
	s.enter("Change")
	s.press(keysToADrawingGame...)
	s.find("Drawing")
	s.choose("Start")
	s.untilSays("Player 0")

	s.press(kb.ArrowUp, " ")
	s.until("the game is saved", func() bool { return len(s.stored(savesPath)) == 1 })
	_, world := verify(s.t, s.stored(savesPath)[0])
	eaten := world.Snakes[0].Eaten
	s.steer(routeUntil(s.t, world, func() bool { return world.Snakes[0].Eaten > eaten }))
	s.press(" ")
	s.untilSays("paused")
	s.keepPicture("round")
	s.press("q")
	s.untilHome()
	s.untilFinished(1)

	s.reload()
	s.enter("Scores")
	s.find("Player")
	s.keepPicture("scores")
	if got, want := s.untilFinished(1), []float64{world.Snakes[0].Score}; !slices.Equal(got, want) {
		s.t.Errorf("the stored scores are %v, want %v", got, want)
	}
}

// A canvas that is read back there gives noise.
func TestSpritesAreRightWhenFirefoxResistsFingerprinting(t *testing.T) {
	var pictures [2][]byte
	for i, resists := range []bool{false, true} {
		t.Run(fmt.Sprint("resists=", resists), func(t *testing.T) {
			// When it resists, it tells a page of this density whatever the screen's.
			s := startFirefox(newHost(t), object{"privacy.resistFingerprinting": resists, "layout.css.devPixelsPerPx": "2"}).openGame()
			s.enter("Help")
			tip, picture := s.find("The golden apple").Mul(s.density), s.picture()
			apple := image.Rect(-230, -10, 0, 50).Add(tip) // and the start of its tip
			for y := apple.Min.Y; y < apple.Max.Y; y++ {
				pictures[i] = append(pictures[i], picture.Pix[picture.PixOffset(apple.Min.X, y):picture.PixOffset(apple.Max.X, y)]...)
			}
			s.keepPicture("help")
		})
	}
	if !slices.Equal(pictures[0], pictures[1]) {
		t.Error("the golden apple does not look as it does without the setting")
	}
}

func TestReloadingAsAGameEndsGivesOneScoreInFirefoxAndWebKit(t *testing.T) {
	inFirefoxAndWebKit(t, func(s *session) {
		route, _ := winningRoute(s.t, stepwise())
		for i, writes := range reloadMoments {
			s.openStepwise()
			s.do(reloadAfterTheEnd(writes))
			s.steer(route)
			s.untilHome()
			if got := s.untilFinished(i + 1); len(got) != i+1 {
				s.t.Fatalf("after a reload at write %d, %d games have the scores %v", writes, i+1, got)
			}
		}
	})
}

func TestFirefoxAndWebKitGoBackInOneStepAfterReloads(t *testing.T) {
	inFirefoxAndWebKit(t, func(s *session) {
		s.host.upload(files{"before.html": []byte("<title>Before</title>")})
		s.must(navigateTo, object{"url": s.host.address() + "before.html"})
		s.openGame()
		for range 2 {
			s.enter("Help")
			s.reload()
		}
		s.do("setTimeout(() => history.back())")
		s.untilSays("Before")
	})
}

// playAlone plays a route once its request to begin has failed, and then posts the scores that are stored.
const playAlone = `(async () => {
	const until = async (holds) => { while (!await holds()) await new Promise((resolve) => setTimeout(resolve, 100)); };
	await until(() => document.title.includes("Player 0"));
	await fetch("begin", { method: "POST" }).catch(() => {});
	for (const key of %q.match(/\w+/g)) {
		dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
		await new Promise(requestAnimationFrame);
	}
	await until(() => document.title.includes("game over"));
	const { indexedDB } = document.body.appendChild(document.createElement("iframe")).contentWindow;
	let body;
	await until(async () => body = (await %s)[0]);
	fetch("scores", { method: "POST", body });
})();`

// Safari ends that process while it is in the background. WebKit's driver gives up when it goes, so the page plays by itself.
func TestAScoreIsStoredAfterWebKitLosesItsStorageProcess(t *testing.T) {
	host, pgrep := newHost(t), findProgram(t, "pgrep")
	route, score := winningRoute(t, stepwise())
	var keys []string
	for _, way := range route {
		keys = append(keys, kb.Keys[[]rune(arrows[way])[0]].Code)
	}
	host.upload(files{"start.js": fmt.Appendf(slices.Clone(host.site["start.js"]), playAlone, fmt.Sprint(keys), storedTexts(scoresPath))})
	posts := make(chan string, 2)
	host.handle("begin", func(_ http.ResponseWriter, r *http.Request) {
		posts <- ""
		<-r.Context().Done()
	})
	host.handle("scores", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		posts <- string(text)
	})
	await := func(what string) string {
		if !eventually(func() bool { return len(posts) > 0 }) {
			t.Fatalf("still waiting after %v for %s", patience, what)
		}
		return <-posts
	}

	browser := showInWebKit(t, host.link(stepwise()))
	await("the game")
	found, err := exec.Command(pgrep, "-g", strconv.Itoa(browser.Pid), "WebKitNetwork").Output()
	devtest.Must(t, err)
	process, err := strconv.Atoi(strings.TrimSpace(string(found)))
	devtest.Must(t, err)
	devtest.Must(t, syscall.Kill(process, syscall.SIGKILL))
	if games := parseScores(t, await("a score")); len(games) != 1 || games[0].Score != score {
		t.Errorf("the stored games are %v, want one that scored %v", games, score)
	}
}
