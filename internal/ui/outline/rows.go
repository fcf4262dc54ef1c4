package outline

import (
	"cmp"
	"strconv"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/view"
)

// groups has the roles that need a parent, and the parent's.
var groups = map[Role]Role{Radio: RadioGroup, ListItem: List, Row: Table}

// addRows puts neighbours that need the same parent into one, which is named by the heading before it.
func (o *Outline) addRows(rows [][]view.Item) {
	index, heading, group := -1, "", Element{ID: Controls}
	for _, items := range rows {
		for _, item := range items {
			if index++; item.Kind == view.Day && item.Label == "" {
				continue
			}
			e := describe(item)
			if needed := groups[e.Role]; needed == "" {
				group = Element{ID: Controls}
			} else if needed != group.Role {
				group = Element{ID: o.id(Controls, "group"+strconv.Itoa(index)), Role: needed, Name: heading}
				o.add(group)
			}
			if e.Role == Heading {
				heading = item.Label
			}
			e.ID = o.id(group.ID, strconv.Itoa(index))
			o.addItem(e, item, index)
		}
	}
}

func (o *Outline) addItem(e Element, item view.Item, index int) {
	if e.Focusable = item.Pressable(); e.Focusable {
		e.Input = input.Input{Action: input.Click, Item: index}
	}
	if o.add(e); item.Focused {
		o.Focus = e.ID
	}
	switch e.Role {
	case Slider:
		name := locale.T("{control}: previous", locale.Text("control", e.Name))
		o.add(Element{ID: e.ID + "-less", Role: Button, Name: name, Input: input.Input{Action: input.ClickLess, Item: index}})
	case Row:
		for column, text := range [...]string{place(item.Rank), item.Label, item.Value, item.Note} {
			if text != "" {
				o.add(Element{ID: e.ID + "/" + strconv.Itoa(column), Role: Cell, Text: text})
			}
		}
	}
}

// describe puts into words and states what an item shows by its shape, colour and pictures.
func describe(item view.Item) Element {
	label, value := labelOf(item), valueOf(item)
	e := Element{Role: Button, Name: label, Description: item.Note, Disabled: item.Inert}
	switch {
	case item.Kind == view.Heading:
		return Element{Role: Heading, Level: 2, Text: locale.List(label, value), Description: item.Note}
	case item.ReadOnly && item.Kind == view.Record:
		return Element{Role: Row}
	case item.ReadOnly:
		return Element{Role: ListItem, Text: locale.List(label, value, item.Note)}
	case item.Kind == view.Option || item.Exclusive:
		e.Role, e.Name, e.On = Radio, locale.List(label, value), item.On
	case item.Kind == view.Toggle || item.Switch != view.NoSwitch:
		e.Role, e.On = Switch, item.On || item.Switch == view.SwitchedOn
	case item.Kind == view.Choice:
		e.Role, e.Value = Slider, value
	case item.Kind == view.Month:
		e.Role, e.Name, e.Value = Slider, locale.T("Month"), label
	case item.Kind == view.Day && item.Inert:
		e.Description = "" // a day to come keeps its mix a surprise
	case item.Today:
		e.Current = "date"
	default:
		if e.Name = locale.List(label, value); item.On {
			e.Current = "true"
		}
	}
	return e
}

func labelOf(item view.Item) string {
	switch label := cmp.Or(item.Spoken, item.Label); {
	case item.Kind == view.Portrait:
		return locale.List(locale.T("Your snake"), label)
	case item.Locked:
		return locale.List(label, locale.T("not earned yet"))
	default:
		return label
	}
}

func valueOf(item view.Item) string {
	switch {
	case item.Stars.Of == 1 && item.Value != "": // a lone star is the unit of the value
		return stars(item.Value)
	case item.Won && item.Stars.Of == 0 && (item.Kind == view.Tile || item.Kind == view.Option):
		return locale.T("already beaten")
	}
	return locale.List(item.Value, rating(item.Stars))
}
