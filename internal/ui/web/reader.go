//go:build js

package web

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strconv"
	"syscall/js"

	"snakegame/internal/input"
	"snakegame/internal/script"
	"snakegame/internal/ui/outline"
	"snakegame/internal/view"
)

// reader keeps a view's outline in the document, unseen, where a screen reader finds it.
type reader struct {
	shown     []outline.Element
	nodes     map[string]js.Value // by their IDs
	density   float64             // at which they were laid out
	field     image.Rectangle
	focus     string // as last given or taken
	announcer outline.Announcer
}

func (f *frontEnd) listenToReader() {
	r := &f.reader
	r.nodes = map[string]js.Value{}
	for _, id := range [...]string{outline.Board, outline.Words, outline.Controls} {
		r.nodes[id] = element(id)
	}
	script.Listen(r.nodes[outline.Controls], "focusin", func(e js.Value) {
		if target := r.targetOf(e); target.Focusable && target.ID != r.focus {
			r.focus = target.ID
			f.take(input.Input{Action: input.Hover, Item: target.Input.Item})
		}
	})
	script.Listen(r.nodes[outline.Controls], "click", func(e js.Value) {
		if !f.followsPointer(e) {
			r.announcer.NoteClick()
			f.takeGesture(r.targetOf(e).Input)
		}
	})
}

func (r *reader) targetOf(event js.Value) outline.Element {
	id := event.Get("target").Get("id").String()
	if i := slices.IndexFunc(r.shown, func(e outline.Element) bool { return e.ID == id }); i >= 0 {
		return r.shown[i]
	}
	return outline.Element{}
}

// followReader touches the document only where the outline has changed.
func (f *frontEnd) followReader(v *view.View) {
	r, o := &f.reader, outline.Of(v, f.painter.Pointers.Targets)
	if rescaled := r.density != f.display.density; rescaled || o.Field != r.field || !slices.Equal(o.Elements, r.shown) {
		r.density, r.field = f.display.density, o.Field
		r.place(f.field.element, o.Field)
		r.show(o.Elements, rescaled)
	}
	if o.Focus != r.focus {
		if r.focus = o.Focus; !f.field.element.Equal(document.Get("activeElement")) { // which keeps it, so that typing goes on
			focus(r.nodes[o.Focus])
		}
	}
	if news := r.announcer.News(v, o); news != "" {
		line := document.Call("createElement", "p") // a new one is read out even if it says the same
		line.Set("textContent", news)
		element("news").Call("replaceChildren", line)
	}
}

func focus(node js.Value) { node.Call("focus", map[string]any{"preventScroll": true}) }

// show keeps the node of each element that stays, since a screen reader's place would go with it.
func (r *reader) show(elements []outline.Element, rescaled bool) {
	old, lastChild := map[string]outline.Element{}, map[string]js.Value{}
	for _, e := range r.shown {
		old[e.ID] = e
	}
	for _, e := range elements {
		was, stays := old[e.ID]
		node, parent := r.nodes[e.ID], path.Dir(e.ID)
		if !stays {
			node = document.Call("createElement", "div")
			node.Set("id", e.ID)
			r.nodes[e.ID] = node
			if sibling, found := lastChild[parent]; found {
				sibling.Call("after", node)
			} else {
				r.nodes[parent].Call("prepend", node)
			}
		}
		if e != was {
			update(node, was, e)
		}
		if e.Area != was.Area || rescaled {
			r.place(node, e.Area)
		}
		lastChild[parent] = node
		delete(old, e.ID)
	}
	for id := range old {
		r.nodes[id].Call("remove")
		delete(r.nodes, id)
	}
	r.shown = elements
}

func (r *reader) place(node js.Value, area image.Rectangle) {
	css := func(pixels int) float64 { return float64(pixels) / r.density }
	node.Get("style").Set("cssText", fmt.Sprintf("left: %vpx; top: %vpx; width: %vpx; height: %vpx", css(area.Min.X), css(area.Min.Y), css(area.Dx()), css(area.Dy())))
}

func update(node js.Value, was, e outline.Element) {
	if e.Text != was.Text {
		node.Set("textContent", e.Text)
	}
	before := attributesOf(was)
	for i, a := range attributesOf(e) {
		switch {
		case a == before[i]:
		case a.value == "":
			node.Call("removeAttribute", a.name)
		default:
			node.Call("setAttribute", a.name, a.value)
		}
	}
}

type attribute struct{ name, value string }

// attributesOf always gives the same names. A value is "" where the attribute is left out.
func attributesOf(e outline.Element) []attribute {
	when := func(holds bool, value string) string {
		if holds {
			return value
		}
		return ""
	}
	return []attribute{
		{"role", string(e.Role)},
		{"aria-label", e.Name},
		{"aria-valuetext", e.Value},
		{"aria-description", e.Description},
		{"aria-level", when(e.Level > 0, strconv.Itoa(e.Level))},
		{"aria-checked", when(e.Role == outline.Switch || e.Role == outline.Radio, strconv.FormatBool(e.On))},
		{"aria-current", e.Current},
		{"aria-disabled", when(e.Disabled, "true")},
		{"tabindex", when(e.Focusable, "0")},
	}
}
