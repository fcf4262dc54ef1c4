//go:build unix

package browser

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
)

// pupilWatch times each Up key, to the end of the animation frame that answers it. A snake that runs along
// a row keeps its pupils in the same rows of pixels, so the answer is a pupil in a row that has lately had none.
const pupilWatch = `{
	const pupil = 0xff3f2016, ask = requestAnimationFrame, put = CanvasRenderingContext2D.prototype.putImageData;
	let rows = new Set(), key, answered;
	window.answers = [];
	window.forget = () => { rows = new Set(); };
	CanvasRenderingContext2D.prototype.putImageData = function (picture, x, y) {
		const pixels = new Uint32Array(picture.data.buffer, picture.data.byteOffset, picture.data.length / 4);
		for (let i = pixels.indexOf(pupil); i >= 0; i = pixels.indexOf(pupil, i + 1)) {
			const row = y + Math.floor(i / picture.width);
			answered ||= !rows.has(row);
			rows.add(row);
		}
		put.call(this, picture, x, y);
	};
	addEventListener("keydown", (event) => { if (event.key == "ArrowUp") key = { at: event.timeStamp, frames: 0 }; }, true);
	window.requestAnimationFrame = (draw) => ask((time) => {
		answered = false;
		draw(time);
		if (key && ++key.frames && answered) {
			answers.push({ ms: performance.now() - key.at, frames: key.frames });
			key = undefined;
		}
	});
}`

// bareKeyPage moves a square of the pupils' colour at each key.
const bareKeyPage = `<!doctype html><link rel="icon" href="data:,"><canvas id="bare" width="1000" height="700"></canvas>
<script>
	const context = bare.getContext("2d", { alpha: false }), square = new ImageData(8, 8);
	new Uint32Array(square.data.buffer).fill(0xff3f2016);
	let row = 0;
	onkeydown = () => { row += 8; };
	requestAnimationFrame(function draw() {
		context.putImageData(square, 0, row);
		requestAnimationFrame(draw);
	});
</script>`

func BenchmarkKey(b *testing.B) {
	b.Run("bare", func(b *testing.B) {
		reportAnswers(b, openBare(b, bareKeyPage, monitor, pupilWatch))
	})
	for _, speed := range game.Speeds() {
		b.Run(string(speed), func(b *testing.B) {
			setup := match.NewSetup()
			setup.Seed, setup.Rules.Speed, setup.Rules.Wrap = 1, speed, true
			tab := openAndRead(b, setup, monitor, pupilWatch)
			reportAnswers(b, tab)
		})
	}
}

// reportAnswers climbs a staircase, and times each step up.
func reportAnswers(b *testing.B, tab *tab) {
	const keys, settling = 20, 600 * time.Millisecond
	for i := range keys {
		tab.press(kb.ArrowRight)
		time.Sleep(settling)
		tab.do("forget()")
		time.Sleep(200*time.Millisecond + rand.N(100*time.Millisecond))
		tab.press(kb.ArrowUp)
		tab.until("the key is answered", func() bool { return eval[int](tab, "answers.length") > i })
	}
	delays := eval[[]float64](tab, "answers.map((answer) => answer.ms)")
	b.ReportMetric(devtest.Median(delays), "median-ms")
	b.ReportMetric(slices.Max(delays), "slowest-ms")
	b.ReportMetric(slices.Max(eval[[]float64](tab, "answers.map((answer) => answer.frames)")), "most-frames")
	b.ReportMetric(0, "ns/op")
}
