//go:build unix

package browser

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
)

const (
	readingTime = 2 * time.Second
	playingTime = 20 * time.Second
	swipePeriod = 600 * time.Millisecond
)

// stopwatch times each animation frame of a running game, and the wait since the one before.
const stopwatch = `{
	const ask = requestAnimationFrame;
	let last;
	window.timed = { on: false, costs: [], elapsed: 0, sounds: 0 };
	window.requestAnimationFrame = (draw) => ask((time) => {
		const began = performance.now();
		draw(time);
		const running = timed.on && !/paused|game over/.test(document.title);
		if (running) {
			timed.costs.push(performance.now() - began);
			timed.elapsed += time - (last ?? time);
		}
		last = running ? time : undefined;
	});
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (when) { timed.sounds++; start.call(this, when); };
}`

// barePage costs what the browser and the machine do, with no game.
const barePage = `<!doctype html><link rel="icon" href="data:,"><meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; overflow: hidden; touch-action: none">
<canvas id="bare" width="1170" height="2532" style="display: block; width: 100vw; height: 100vh"></canvas>
<script>
	const context = bare.getContext("2d", { alpha: false }), square = new ImageData(100, 100);
	requestAnimationFrame(function draw(time) {
		square.data.fill(time % 256);
		for (let i = 0; i < 4; i++) context.putImageData(square, 100 + 250 * i, 300 + 400 * i);
		requestAnimationFrame(draw);
	});
</script>`

// BenchmarkFrame measures a standard round in mode both on a phone's screen, with sound and no GPU.
// A link leads straight to it, so nothing is cached but what the game prepares while its first card is read.
func BenchmarkFrame(b *testing.B) {
	b.Run("bare", func(b *testing.B) {
		reportFrames(b, openBare(b, barePage, phone, stopwatch))
	})
	b.Run("game", func(b *testing.B) {
		setup := match.NewSetup()
		setup.Seed, setup.Rules.Mode = 1, game.Both
		tab := openAndRead(b, setup, phone, stopwatch)
		reportFrames(b, tab)
		if !tab.says("Computer") || eval[int](tab, "timed.sounds") == 0 {
			b.Fatalf("no round was played with sound; the title is %q", tab.title())
		}
	})
}

// openBare opens a baseline's page, with a script that measures it.
func openBare(b *testing.B, page string, s screen, script string) *tab {
	host := newHost(b)
	host.handle("bare.html", func(w http.ResponseWriter, _ *http.Request) { w.Write([]byte(page)) })
	tab := newProfile(host).newTab(s, script)
	run(tab, chromedp.Navigate(host.address()+"bare.html"))
	return tab
}

// openAndRead is openBare for a round, whose first card it takes the time to read.
func openAndRead(b *testing.B, setup match.Setup, s screen, script string) *tab {
	host := newHost(b)
	tab := newProfile(host).newTab(s, script)
	tab.visit(host.address() + "#" + replay.Link(setup.Spec()))
	time.Sleep(readingTime)
	return tab
}

// reportFrames swipes a way across the board, which never doubles back, and plays again after a death.
func reportFrames(b *testing.B, tab *tab) {
	ways := []entities.Direction{entities.Up, entities.Right, entities.Up, entities.Left, entities.Up, entities.Right, entities.Down, entities.Right}
	swipes := time.NewTicker(swipePeriod)
	defer swipes.Stop()
	tab.do("timed.on = true")
	for i := 0; eval[float64](tab, "timed.elapsed") < float64(playingTime.Milliseconds()); i++ {
		if tab.says("game over") {
			tab.until("another round begins", func() bool { tab.press(kb.Enter); return !tab.says("game over") })
		}
		tab.swipe(ways[i%len(ways)])
		<-swipes.C
	}
	tab.do("timed.on = false")
	costs := eval[[]float64](tab, "timed.costs")
	slices.Sort(costs)
	b.ReportMetric(1000*float64(len(costs))/eval[float64](tab, "timed.elapsed"), "frames/s")
	b.ReportMetric(devtest.Median(costs), "median-ms")
	b.ReportMetric(costs[len(costs)*95/100], "p95-ms")
	b.ReportMetric(costs[len(costs)-1], "worst-ms")
	b.ReportMetric(0, "ns/op")
}
