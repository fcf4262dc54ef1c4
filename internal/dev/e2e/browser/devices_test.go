//go:build unix

package browser

import (
	"fmt"
	"testing"

	"snakegame/entities"
)

// listener notes the loudest sample that has been played to the speakers.
const listener = `{
	window.heard = { contexts: 0, peak: 0 };
	window.AudioContext = class extends AudioContext {
		constructor(options) { super(options); heard.contexts++; }
	};
	const connect = AudioNode.prototype.connect;
	AudioBufferSourceNode.prototype.connect = function (target) {
		if (target === this.context.destination) {
			this.addEventListener("ended", () => { heard.peak = Math.max(heard.peak, ...this.buffer.getChannelData(0)); });
		}
		return connect.call(this, target);
	};
}`

func TestSoundBeginsWithTheFirstTouch(t *testing.T) {
	b := openGame(t, phone, listener)
	if eval[int](b, "heard.contexts") > 0 {
		t.Error("the page tried to make sound before it was touched")
	}
	b.choose("Play")
	b.find("Swipe to start")
	b.swipe(entities.Up)
	b.untilTrue("heard.peak > 0.02")
	if peak := eval[float64](b, "heard.peak"); peak > 1 {
		t.Errorf("a sample of %v is beyond what a speaker takes", peak)
	}
}

// gamepad stands in for them: pad is of the standard layout, and newPad makes others.
// Hold keeps a state until the page has seen it, and then lets go.
const gamepad = `{
	const slots = [null, null, null, null];
	let seen = () => {};
	navigator.getGamepads = () => { seen(); return slots; };
	window.newPad = (id, mapping = "standard", axes = [0, 0, 0, 0]) => {
		const idle = { id, mapping, axes, buttons: Array(17).fill({ pressed: false }) };
		const show = (next) => new Promise((resolve) => { slots[idle.index] = next; seen = resolve; });
		const hold = (change) => show({ ...idle, ...change }).then(() => show(idle));
		const announce = (event) => dispatchEvent(Object.assign(new Event(event), { gamepad: idle }));
		return {
			plug() { idle.index = slots.indexOf(null); slots[idle.index] = idle; announce("gamepadconnected"); },
			unplug() { slots[idle.index] = null; announce("gamepaddisconnected"); },
			press: (button) => hold({ buttons: idle.buttons.with(button, { pressed: true }) }),
			move: (first, ...to) => hold({ axes: axes.toSpliced(first, to.length, ...to) }),
		};
	};
	window.pad = newPad("pad");
}`

func TestAGamepadWorksTheMenusAndSteers(t *testing.T) {
	const buttonA, buttonB = 0, 1
	cross := map[entities.Direction]int{entities.Up: 12, entities.Down: 13, entities.Left: 14, entities.Right: 15}
	b := openGame(t, monitor, gamepad)
	press := func(button int) { b.do(fmt.Sprintf("pad.press(%d)", button)) }
	b.do("pad.plug()")
	press(cross[entities.Down])
	press(buttonA)
	b.untilSays("Levels")
	press(buttonB)
	b.untilSays("Home")

	b.openRound(stepwise())
	b.do("pad.plug()")
	route, score := winningRoute(t, stepwise())
	for i, way := range route {
		if i%2 == 0 {
			press(cross[way])
		} else {
			b.do(fmt.Sprintf("pad.move(0, %d, %d)", way.Offset().X, way.Offset().Y))
		}
		if i == len(route)/2 {
			b.do("pad.unplug()")
			b.untilSays("paused")
			b.do("pad.plug()")
		}
	}
	b.untilSays("game over")
	b.wantScore(score)
}

func TestAPadOfAnUnknownLayoutSteersByItsCross(t *testing.T) {
	hat := map[entities.Direction]string{entities.Up: "-1", entities.Right: "-3/7", entities.Down: "1/7", entities.Left: "5/7"}
	for name, c := range map[string]struct {
		axes string
		move func(way entities.Direction) string
	}{
		"as a hat":    {"0, 0, 0, -1, -1, 0, 0, 0, 0, 9/7", func(way entities.Direction) string { return "9, " + hat[way] }},
		"as two axes": {"0, 0, -1, 0, 0, -1, 0, 0", func(way entities.Direction) string { return fmt.Sprint("6, ", way.Offset().X, ", ", way.Offset().Y) }},
	} {
		t.Run(name, func(t *testing.T) {
			b := openRound(t, monitor, stepwise(), gamepad)
			b.do(`pad = newPad("unknown", "", [` + c.axes + `]); pad.plug()`)
			route, score := winningRoute(t, stepwise())
			for i, way := range route {
				b.do(fmt.Sprintf("pad.press(%d)", []int{8, 12, 13, 14, 15}[i%5])) // these would quit or steer on a standard one
				b.do("pad.move(" + c.move(way) + ")")
			}
			b.untilSays("game over")
			b.wantScore(score)
		})
	}
}

func TestTwoPadsPluggedInTheOtherWayRoundKeepTheirSnakes(t *testing.T) {
	const up = 12
	b := openGame(t, monitor, gamepad)
	b.do(`window.other = newPad("other"); pad.plug(); other.plug(); pad.unplug(); other.unplug(); other.plug(); pad.plug()`)
	b.do(fmt.Sprintf("other.press(%d)", up))
	b.enter("Party")
	b.do("other.press(0)")
	b.find("Gamepad 2")
}

// wakeLocks counts those that the page holds.
const wakeLocks = `window.awake = 0; navigator.wakeLock.request = async () => { awake++; return { release() { awake--; } }; }`

func TestTheScreenStaysAwakeOnlyWhileARoundRuns(t *testing.T) {
	b := openGame(t, monitor, wakeLocks)
	if eval[int](b, "awake") != 0 {
		t.Error("the home screen keeps the screen awake")
	}
	b.openRound(endless())
	b.start()
	b.untilTrue("awake === 1")
	b.press(" ")
	b.untilSays("paused")
	b.untilTrue("awake === 0")
}
