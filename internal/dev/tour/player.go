package tour

import (
	"image"
	"regexp"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/app"
	"snakegame/internal/app/screen"
	"snakegame/internal/dev/roomtest"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/languages"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/view"
)

// FrameTime is how much time passes from one view to the next.
const FrameTime = time.Second / 60

// Names are those of the people who play. They are the players' own words, and in no catalogue.
var Names = [...]string{"Annabel", "Bo", "Cy", "Di"}

// Failer is a test or a log.Logger.
type Failer interface {
	Fatalf(format string, values ...any)
}

// Options is the front end that the screens believe themselves to be in. The zero value is a terminal.
type Options struct {
	Windowed bool
	Touch    bool        // it is worked by a finger, and not by keys
	Browser  bool        // it is a web page
	Room     image.Point // the board that fills it, if not the usual one
	// EachView, if set, is shown every frame, and not only those that have a name.
	EachView func(*view.View)
}

// Player works the real screens, with a made-up clock, storage and network.
type Player struct {
	*app.App
	Shown *view.View

	options Options
	t       Failer
	files   *storagetest.Memory
	link    *roomtest.Link
	others  []*Player // on the same network, whose time passes with this one's
	now     time.Time
	clicked int // the generation of the page
}

// NewPlayer returns one who is at the home screen for the first time.
func NewPlayer(t Failer, o Options) *Player {
	return newPlayer(t, o, &roomtest.Server{}, time.Date(2026, time.September, 23, 12, 0, 0, 0, time.UTC), func(*app.Options) {})
}

func newPlayer(t Failer, o Options, server *roomtest.Server, now time.Time, change func(*app.Options)) *Player {
	p := &Player{options: o, t: t, files: &storagetest.Memory{Texts: map[string]string{}, Modified: now}, link: &roomtest.Link{Server: server}, now: now}
	setup, prefs := match.NewSetup(), view.DefaultPreferences()
	setup.Seed, setup.Names, setup.Rules.Wrap = 1, Names, false
	start := app.Options{
		Store:  store.Store{Storage: p.files, Places: folders.AllIn("snakegame")},
		Scores: &scores.Table{}, Setup: setup, Preferences: prefs, Configured: prefs, Windowed: o.Windowed, Touchscreen: o.Touch,
		Languages: languages.Library(),
		Online:    app.Online{Dial: p.link.Dial, Server: roomtest.Address},
	}
	start.Store.BackupFolders, start.Answers = []string{"Downloads"}, start.Store.Answers()
	if o.Browser {
		start.Browser = &screen.Browser{Address: roomtest.Address, CanFillScreen: true}
	}
	change(&start)
	p.App = app.New(start)
	p.Home()
	if o.Room != (image.Point{}) {
		p.Send(input.Input{Action: input.BoardRoom, Size: o.Room})
	}
	p.do(input.Nothing)
	return p
}

// Send lets a frame pass, in which the storage does all that it is asked.
func (p *Player) Send(inputs ...input.Input) { p.pass(FrameTime, inputs...) }

func (p *Player) pass(d time.Duration, inputs ...input.Input) {
	p.now = p.now.Add(d)
	p.link.Server.Advance(p.now)
	for _, other := range p.others {
		other.update(p.now)
	}
	p.update(p.now, inputs...)
}

func (p *Player) update(now time.Time, inputs ...input.Input) {
	for p.Update(now, inputs...); p.Working() && !p.Done(); p.Update(now) {
		time.Sleep(20 * time.Microsecond)
	}
	if p.now, p.Shown = now, p.View(); p.options.EachView != nil {
		p.options.EachView(p.Shown)
	}
}

func (p *Player) device() input.Device {
	if p.options.Touch {
		return input.Touch
	}
	return input.Keyboard
}

func (p *Player) do(action input.Action) { p.Send(input.Input{Action: action, Device: p.device()}) }

// A wait passes in steps of this length, which is quicker than frame by frame.
const waitStep = 100 * time.Millisecond

// Wait lets some time pass.
func (p *Player) Wait(d time.Duration) {
	for ; d > 0; d -= waitStep {
		p.pass(min(d, waitStep))
	}
}

func (p *Player) until(what string, step func(), done func() bool) {
	for end := p.now.Add(10 * time.Minute); !done(); step() {
		if p.now.After(end) {
			p.t.Fatalf("the tour found no %s on %q, which offers %+v", what, p.Shown.Caption, p.Items())
		}
	}
}

func (p *Player) await(what string, done func() bool) {
	p.until(what, func() { p.Wait(waitStep) }, done)
}

// Items returns those of a view's page, as a click counts them.
func Items(v *view.View) []view.Item {
	if v.Page == nil {
		return nil
	}
	return slices.Concat(v.Page.Rows...)
}

// Items returns those on show.
func (p *Player) Items() []view.Item { return Items(p.Shown) }

var quotedValue = regexp.MustCompile(`\\\{\w+\\\}`)

// index returns the item whose label is a message, in any language and with any values, or -1.
// Of several it takes the last, since buttons follow the rows that might say the same.
func (p *Player) index(label locale.Message) int {
	pattern := regexp.MustCompile("(?i)^" + quotedValue.ReplaceAllString(regexp.QuoteMeta(locale.T(label)), ".+") + "$")
	for i, item := range slices.Backward(p.Items()) {
		if item.Pressable() && pattern.MatchString(item.Label) {
			return i
		}
	}
	return -1
}

// Find waits for the item whose label is a message.
func (p *Player) Find(label locale.Message) int {
	p.await(string(label), func() bool { return p.index(label) >= 0 })
	return p.index(label)
}

// Press presses some items in turn, wherever they lie.
func (p *Player) Press(labels ...locale.Message) {
	for _, label := range labels {
		p.click(input.Click, p.Find(label))
	}
}

// pressKind presses the nth item of a kind, counting from 0, or from -1 at the end.
func (p *Player) pressKind(kind view.Kind, n int) {
	var found []int
	for i, item := range p.Items() {
		if item.Kind == kind {
			found = append(found, i)
		}
	}
	if n >= len(found) || -n > len(found) {
		p.t.Fatalf("the tour found only %d items of kind %d on %q", len(found), kind, p.Shown.Caption)
	}
	p.click(input.Click, found[(n+len(found))%len(found)])
}

// click takes its time on a new page, or it would be the second half of a double click.
func (p *Player) click(action input.Action, item int) {
	if page := p.Shown.Page; page != nil && page.Generation != p.clicked {
		p.clicked = page.Generation
		p.pass(app.DoubleClickTime + FrameTime)
	}
	p.Send(input.Input{Action: action, Item: item, Device: p.device()})
}

// steer plays by what is seen, until the snake has eaten so many foods or is out. It calls eachFrame too.
func (p *Player) steer(way func(*game.Scene) entities.Direction, foods int, eachFrame func()) {
	moves := -1
	p.until("meal", func() {
		var turns []input.Input
		if scene := p.Shown.Board.Scene; scene.Snakes[0].Moves != moves {
			moves = scene.Snakes[0].Moves
			if d := way(scene); d != entities.None {
				turns = append(turns, input.Steering(0, d).From(p.device()))
			}
		}
		p.pass(2*FrameTime, turns...) // no snake moves more often
		eachFrame()
	}, func() bool {
		snake := p.Shown.Board.Scene.Snakes[0]
		return snake.Eaten >= foods || snake.Gone() || p.Shown.Board.Phase == view.Over
	})
}

// toFood returns a way of steering that plays well.
func (p *Player) toFood() func(*game.Scene) entities.Direction {
	pilot, err := ai.NewPilot("astar", 1)
	if err != nil {
		p.t.Fatalf("%v", err)
	}
	return func(scene *game.Scene) entities.Direction { return pilot.Steer(scene, 0) }
}

// inCircles is a way of steering by which a snake of five cells or more bites itself.
func inCircles(scene *game.Scene) entities.Direction {
	clockwise := map[entities.Direction]entities.Direction{entities.Up: entities.Right, entities.Right: entities.Down, entities.Down: entities.Left, entities.Left: entities.Up}
	return clockwise[scene.Snakes[0].Heading()]
}

// result lets a round end, and its card count up.
func (p *Player) result() {
	p.await("result", func() bool { return p.Shown.Board.Phase == view.Over && p.Shown.Page != nil })
	p.Wait(3 * time.Second)
	p.await("rest", func() bool { return !p.Shown.Moving })
}
