package monkey

import (
	"errors"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"snakegame/internal/dev/tour"
	"snakegame/internal/input"
	"snakegame/internal/locale"
)

var (
	keys    = strings.Fields("up down left right up down left right w a s d i j k l t g enter enter enter space escape backspace tab r e n m o p x 1 2 + - f5 f11")
	buttons = strings.Fields("Up Down Left Right A A B X Y Start Back LB RB RS")
	texts   = []string{
		"a", "Z", "7", " ", "Zoë", "e\u0301", "Ярослав", "小明", "さくら", "한글", "क्षत्रिय", "สวัสดี", "مرحبا", "שלום", "Ελένη", "👩‍👩‍👧‍👦", "🇯🇵", "\u200d", "\u202e", "\ufeff",
		"\x1b[2J", "\x00", "\n", "\t", "\xff\xfe", "%s%d", "\"=,#", "../..", strings.Repeat("W", 300), "a" + strings.Repeat("\u0301", 200),
		"BKTRWMZHD", "https://snake.example.org/#BKTRWMZHD",
	}
)

// hand does to one player whatever a person, their devices or their network might.
type hand struct {
	*rand.Rand
	*glass
	languages [][]byte // nil is English
	files     []string // of every kind that the game stores
}

func pick[T any](h *hand, from []T) T { return from[h.IntN(len(from))] }

func (h *hand) act(p *tour.Player) {
	switch luck := h.IntN(100); {
	case p.Shown.ChooseFile || luck < 3:
		h.offerFile(p)
	case p.Shown.Typing() && luck < 50 || luck < 6:
		p.Send(input.Input{Action: pick(h, []input.Action{input.Nothing, input.Nothing, input.Retyped, input.Composing}), Text: pick(h, texts), Device: input.Keyboard})
	case luck < 9:
		h.resize(image.Pt(1+h.IntN(900), 1+h.IntN(900)), image.Pt(1+h.IntN(130), 1+h.IntN(50)))
		p.Send(input.Input{Action: input.BoardRoom, Size: h.painter.Room(h.surface.Size)})
	case luck < 10:
		locale.Use(pick(h, h.languages))
	case luck < 11:
		h.largeText = !h.largeText
	case luck < 13:
		p.Link().Down = !p.Link().Down
	case luck < 14:
		p.Files().Refuse = pick(h, []error{nil, errors.New("the disk is full")})
	case luck < 15:
		p.Send(input.Input{Action: input.AutoPause})
	case luck < 20 && len(p.Others()) > 0:
		h.press(pick(h, p.Others()))
	case luck < 40:
		h.point(p)
	default:
		h.press(p)
	}
	p.Wait(time.Duration(1+h.IntN(1+h.IntN(40))) * tour.FrameTime)
}

// press may click an item that a screen has just lost.
func (h *hand) press(p *tour.Player) {
	switch luck := h.IntN(10); {
	case luck < 4:
		p.Send(input.Input{Action: pick(h, []input.Action{input.Click, input.Click, input.ClickLess, input.Hover}), Item: h.IntN(1 + len(p.Items())), Device: input.Mouse})
	case luck < 5:
		p.Send(input.Button(h.IntN(2), pick(h, buttons)))
	default:
		key := pick(h, keys)
		in := p.Shown.Preferences.Keys.Lookup(key).From(input.Keyboard)
		if in.Repeat = h.IntN(10) == 0; len(key) == 1 {
			in.Text = key
		}
		p.Send(in)
	}
}

// point taps, drags or turns the wheel on the window's last picture.
func (h *hand) point(p *tour.Player) {
	pointers, device, finger := &h.painter.Pointers, pick(h, []input.Device{input.Mouse, input.Touch}), h.IntN(2)
	from, to := h.anywhere(), h.anywhere()
	switch h.IntN(4) {
	case 0:
		h.painter.Scroll(h.IntN(21) - 10)
	case 1:
		p.Send(pointers.Press(finger, from).From(device), pointers.Move(finger, to).From(device), pointers.Release(finger, to).From(device))
	default:
		p.Send(pointers.Press(finger, from).From(device), pointers.Release(finger, from).From(device))
	}
}

func (h *hand) anywhere() image.Point {
	return image.Pt(h.IntN(h.surface.Size.X), h.IntN(h.surface.Size.Y))
}

// offerFile has the player choose a file that is whole, cut short or changed in one place.
func (h *hand) offerFile(p *tour.Player) {
	const path = "Downloads/chosen.zip"
	file := []byte(pick(h, h.files))
	if at := h.IntN(len(file)); h.IntN(4) == 0 {
		file = file[:at]
	} else if h.IntN(3) == 0 {
		file[at] = byte(h.Uint())
	}
	p.Files().Texts[path] = string(file)
	p.Send(input.Input{Action: input.FileChosen, Text: path})
}

// filesOf returns what a player has stored, in an order that never changes.
func filesOf(p *tour.Player) (files []string) {
	stored := p.Files().Texts
	for _, path := range slices.Sorted(maps.Keys(stored)) {
		if stored[path] != "" {
			files = append(files, stored[path])
		}
	}
	return files
}
