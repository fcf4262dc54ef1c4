package render

import (
	"image"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

func editing(text string, start, length int32) *sdl.TextEditingEvent {
	e := &sdl.TextEditingEvent{Type: sdl.TEXTEDITING, Start: start, Length: length}
	copy(e.Text[:], text)
	return e
}

func typingRig(t *testing.T) *rig {
	r := newRig(t)
	r.frame.Page = &view.Page{Layout: view.List, Field: &view.Field{}, Rows: [][]view.Item{{{Label: "Done"}}}}
	r.Draw(&r.frame)
	return r
}

func TestALongCompositionIsPutTogether(t *testing.T) {
	r := typingRig(t)
	for _, step := range []struct {
		event *sdl.TextEditingEvent
		want  string
	}{
		{editing("あいうえおかきくけこ", 0, 10), "あいうえおかきくけこ"},
		{editing("さし", 10, 2), "あいうえおかきくけこさし"},
		{editing("みさ", 0, 2), "みさ"},
		{editing("美咲", 2, 0), "美咲"}, // as Windows sends it, with the caret's place
		{editing("", 0, 0), ""},
	} {
		if in := r.translate(step.event); in.Action != input.Composing || in.Text != step.want {
			t.Errorf("got %+v, want %q", in, step.want)
		}
	}
}

func TestKeysAreTheInputMethodsUntilItCommits(t *testing.T) {
	r := typingRig(t)
	r.frame.Page.Field.Composing = "み"
	enter, commit := stroke(sdl.SCANCODE_RETURN, sdl.K_RETURN), &sdl.TextInputEvent{Type: sdl.TEXTINPUT}
	copy(commit.Text[:], "美")
	r.translate(editing("み", 0, 1))
	if got := r.send(slices.Concat(enter, stroke(sdl.SCANCODE_BACKSPACE, sdl.K_BACKSPACE))...); len(got) > 0 {
		t.Errorf("Enter and Backspace give %+v", got)
	}
	r.expect("Escape", stroke(sdl.SCANCODE_ESCAPE, sdl.K_ESCAPE), does(input.Composing))
	if in := r.translate(commit); in.Text != "美" {
		t.Errorf("the commit gives %+v", in)
	}
	r.expect("Enter afterwards", enter, does(input.Confirm))
}

func TestTheInputMethodIsOnOnlyOverAField(t *testing.T) {
	r := typingRig(t)
	if at := r.typing.field; !sdl.IsTextInputActive() || image.Pt(int(at.X), int(at.Y)) != r.painter.Pointers.Field().Min || at.Empty() {
		t.Errorf("it is offered %v", at)
	}
	r.translate(editing("み", 0, 1))
	r.frame.Page = nil
	if r.Draw(&r.frame); sdl.IsTextInputActive() {
		t.Error("it is on in a round")
	}
	r.expect("Enter", stroke(sdl.SCANCODE_RETURN, sdl.K_RETURN), does(input.Confirm))
}

func TestASpaceFollowsTheKoreanSyllableThatItEnds(t *testing.T) {
	var typing textInput
	typing.compose("김")
	if got := typing.commit(" ").Text + typing.commit("김").Text + typing.commit("a").Text; got != "김 a" {
		t.Errorf("got %q", got)
	}
}
