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
	b.enter("Play")
	b.choose("Start")
	b.swipe(entities.Up)
	b.untilTrue("heard.peak > 0.02")
	if peak := eval[float64](b, "heard.peak"); peak > 1 {
		t.Errorf("a sample of %v is beyond what a speaker takes", peak)
	}
}

// gamepad stands in for one of the standard layout. Its hold keeps a state until the page has seen it, and then lets go.
const gamepad = `{
	const idle = { index: 0, mapping: "standard", buttons: Array(17).fill({ pressed: false }), axes: [0, 0, 0, 0] };
	let state = null, seen = () => {};
	navigator.getGamepads = () => { seen(); return [state]; };
	const show = (next) => new Promise((resolve) => { state = next; seen = resolve; });
	const hold = (change) => show({ ...idle, ...change }).then(() => show(idle));
	const announce = (event) => dispatchEvent(Object.assign(new Event(event), { gamepad: idle }));
	window.pad = {
		plug() { state = idle; announce("gamepadconnected"); },
		unplug() { state = null; announce("gamepaddisconnected"); },
		press: (button) => hold({ buttons: idle.buttons.with(button, { pressed: true }) }),
		push: (x, y) => hold({ axes: [x, y, 0, 0] }),
	};
}`

func TestAGamepadWorksTheMenusAndSteers(t *testing.T) {
	const buttonA, buttonB = 0, 1
	cross := map[entities.Direction]int{entities.Up: 12, entities.Down: 13, entities.Left: 14, entities.Right: 15}
	b := openGame(t, monitor, gamepad)
	press := func(button int) { b.do(fmt.Sprintf("pad.press(%d)", button)) }
	b.do("pad.plug()")
	press(buttonA)
	b.untilSays("Play")
	press(buttonB)
	b.untilSays("Home")

	b.openRound(stepwise())
	b.do("pad.plug()")
	route, score := winningRoute(t, stepwise())
	for i, way := range route {
		if i%2 == 0 {
			press(cross[way])
		} else {
			b.do(fmt.Sprintf("pad.push(%d, %d)", way.Offset().X, way.Offset().Y))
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
