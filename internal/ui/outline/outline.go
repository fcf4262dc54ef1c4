// Package outline says what a view is to someone who cannot see it: its elements, with their
// roles, names and states, and what is worth saying aloud. The web page hands both to a screen reader.
package outline

import (
	"image"
	"strconv"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/view"
)

// Role is what an element is, by its name in ARIA.
type Role string

// The roles. A stepper is a Slider, which is the role that takes left and right.
const (
	Heading    Role = "heading"
	Paragraph  Role = "paragraph"
	Button     Role = "button"
	Switch     Role = "switch"
	Slider     Role = "slider"
	RadioGroup Role = "radiogroup"
	Radio      Role = "radio"
	List       Role = "list"
	ListItem   Role = "listitem"
	Table      Role = "table"
	Row        Role = "row"
	Cell       Role = "cell"
)

// The IDs of what a front end has already.
const (
	Board    = "game"     // has the focus while no control has
	Words    = "words"    // holds what comes before the text field
	Controls = "controls" // holds what comes after it
)

// Element is one thing that a screen reader can reach.
type Element struct {
	// ID is a path, whose folder is the ID of the parent. It lasts as long as the page, and siblings never change places.
	ID   string
	Role Role

	Text               string // its content
	Name               string // of one that has no content
	Value, Description string
	Level              int    // of a Heading
	On                 bool   // of a Switch or a Radio
	Current            string // in what way it is the present one of its kind, as ARIA puts it
	Disabled           bool
	Focusable          bool // the game's focus comes to it, as to the item of its Input

	Input input.Input     // what activating it gives
	Area  image.Rectangle // where it is drawn; empty if it is out of sight, or only words
}

// Outline is a view's elements in reading order, each parent before its children.
type Outline struct {
	Elements []Element
	Focus    string          // an ID
	Field    image.Rectangle // where any text field is drawn

	page    string // sets its elements apart from those of other pages
	targets []input.Target
}

// Of outlines a view, whose painter has left these targets.
func Of(v *view.View, targets []input.Target) Outline {
	o := Outline{Focus: Board, targets: targets}
	if p := v.Page; p != nil {
		o.page, o.Field = strconv.Itoa(p.Generation), o.areaOf(input.Input{Action: input.EditText})
		o.addWords(v)
		o.addRows(p.Rows)
		o.addText(Controls, "problem", p.Problem)
		o.addText(Controls, "footnote", p.Footnote)
		if p.AwaitsKey { // anywhere else, a screen reader takes letters for its own commands
			o.Focus = Board
		}
	}
	if v.Status != nil {
		o.addBar(v)
	}
	return o
}

// addBar names the status bar's buttons, which are only pictures.
func (o *Outline) addBar(v *view.View) {
	if v.Page == nil && v.Board.Phase != view.Over {
		pause := Element{ID: Controls + "/pause", Role: Button, Name: locale.T("Pause"), Input: input.Input{Action: input.Pause}}
		if v.Status.Unstoppable {
			pause.Name = locale.T("Leave")
		}
		o.add(pause)
	}
	o.add(Element{ID: Controls + "/sound", Role: Switch, Name: locale.T("Sound"), On: !v.Preferences.Mute, Input: input.Input{Action: input.Mute}})
}

func (o *Outline) id(parent, name string) string { return parent + "/" + o.page + "-" + name }

func (o *Outline) addText(parent, name, text string) {
	if text != "" {
		o.add(Element{ID: o.id(parent, name), Role: Paragraph, Text: text})
	}
}

func (o *Outline) add(e Element) {
	e.Area = o.areaOf(e.Input)
	o.Elements = append(o.Elements, e)
}

// areaOf returns where a pointer gives an input.
func (o *Outline) areaOf(in input.Input) image.Rectangle {
	for _, target := range o.targets {
		if target.Input == in {
			return target.Area
		}
	}
	return image.Rectangle{}
}
