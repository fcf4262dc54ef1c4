package render

import (
	"image"
	"unicode"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

// textInput is SDL's typing, with its input method. It is on only while a field shows, or it would take the steering keys.
type textInput struct {
	on          bool
	composition string   // what the input method has not yet committed
	early       string   // typed after the composition, but delivered before it
	field       sdl.Rect // beside which it offers its candidates
}

func (t *textInput) follow(v *view.View, field sdl.Rect) {
	// The input method must drop a composition that the screen has dealt with, as on a click.
	if t.on && (!v.Typing() || t.composition != "" && v.Page.Field.Composing == "") {
		sdl.StopTextInput()
		*t = textInput{}
	}
	if v.Typing() && !t.on {
		sdl.StartTextInput()
		t.on = true
	}
	if t.on && field != t.field {
		t.field = field
		sdl.SetTextInputRect(&field)
	}
}

func (t *textInput) edit(e *sdl.TextEditingEvent) input.Input {
	// IBus and Fcitx send a long composition in parts, each of which says where it starts.
	if part := e.GetText(); part != "" && int(e.Start) == utf8.RuneCountInString(t.composition) && int(e.Length) == utf8.RuneCountInString(part) {
		return t.compose(t.composition + part)
	}
	return t.compose(e.GetText())
}

func (t *textInput) compose(composition string) input.Input {
	if composition == t.composition {
		return input.Input{}
	}
	t.composition = composition
	return input.Input{Action: input.Composing, Text: composition, Device: input.Keyboard}
}

func (t *textInput) commit(text string) input.Input {
	// A space or a digit ends a Korean syllable, and IBus delivers it ahead of that syllable.
	if last, _ := utf8.DecodeLastRuneInString(t.composition); len(text) == 1 && unicode.Is(unicode.Hangul, last) {
		t.early += text
		return input.Input{}
	}
	text, t.composition, t.early = text+t.early, "", ""
	return input.Input{Text: text, Device: input.Keyboard}
}

// fieldArea returns where the field was last drawn, in the window's own units.
func (w *frontEnd) fieldArea() sdl.Rect {
	area := w.painter.Pointers.Field()
	if area.Empty() {
		return sdl.Rect{}
	}
	width, _ := w.sdl.GetSize()
	area = image.Rectangle{area.Min.Mul(int(width)).Div(w.pixels.X), area.Max.Mul(int(width)).Div(w.pixels.X)}
	return sdl.Rect{X: int32(area.Min.X), Y: int32(area.Min.Y), W: int32(area.Dx()), H: int32(area.Dy())}
}
