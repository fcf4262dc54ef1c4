package play

import (
	"fmt"
	"time"

	"snakegame/internal/text"
)

// Panel is what is said over the board before, during a pause in, or after a round.
type Panel struct {
	Title   string
	Lines   []string
	Keys    []KeyHelp
	Table   []Row
	Buttons []Button
}

// KeyHelp says what some keys are for. Four keys are up, left, down and right.
type KeyHelp struct {
	Keys  []string // as printed on them, such as "W", "Up" or "Space"
	Label string
}

// Button is a choice on a panel. Clicking it is an Input with its Action.
type Button struct {
	Label  string
	Key    string // the key that does the same, or ""
	Action Action
	Chosen bool // Confirm presses it
}

func (s *session) panel(now time.Time) *Panel {
	var panel *Panel
	switch {
	case s.round.Classic || s.phase == Running || now.Before(s.resultAt):
		return nil
	case s.phase == Ready:
		panel = s.readyPanel()
	case s.phase == Paused:
		panel = s.pausePanel()
	default:
		panel = s.resultPanel()
	}
	if s.complaint != "" {
		panel.Lines = append(panel.Lines, s.complaint)
	}
	return panel
}

func (s *session) readyPanel() *Panel {
	scene, keys := &s.round.World.Scene, s.prefs.Keys
	first, second := "or", "steer"
	if scene.Rules.Players == 2 {
		first, second = s.round.Names[0], s.round.Names[1]
	}
	panel := &Panel{
		Title: "Press a direction to start",
		Keys: []KeyHelp{
			{keys.steeringLabels(0), first}, {keys.steeringLabels(1), second},
			keys.Help(Pause, "pause"), keys.Help(Quit, "quit"),
		},
		Buttons: s.choiceButtons(),
	}
	if !s.startAt.IsZero() {
		panel.Title = "Waiting for " + s.round.Names[s.undecided()]
	}
	switch rules := scene.Rules; {
	case rules.Grow < 0 || rules.Shed > 0 && rules.Sheds < 0:
		panel.Lines = append(panel.Lines, fmt.Sprintf("Grow to %d or shrink away to win.", scene.Goal))
	case rules.MaxSize > 0:
		panel.Lines = append(panel.Lines, fmt.Sprintf("Grow to %d to win.", scene.Goal))
	}
	if scene.Peacock != nil {
		panel.Lines = append(panel.Lines, "Keep your whole body clear of the peacock.")
	}
	return panel
}

func (s *session) pausePanel() *Panel {
	buttons := []Button{s.button(Pause, "Resume")}
	buttons[0].Chosen = true
	switch {
	case s.round.Film != nil:
		buttons = append(buttons, s.button(Rewind, "Back"), s.button(Forward, "Forward"), s.button(Slower, "Slower"), s.button(Faster, "Faster"))
	case s.watching():
		buttons = append(buttons, s.button(Slower, "Slower"), s.button(Faster, "Faster"), s.button(ShowPath, "Path"))
	default:
		buttons = append(buttons, s.button(Save, "Save and quit"), s.button(Again, "Restart"))
	}
	return &Panel{Title: "Paused", Buttons: append(buttons, s.button(Quit, "Quit"))}
}

func (s *session) resultPanel() *Panel {
	scene := &s.round.World.Scene
	panel := &Panel{Title: Verdict(scene, s.round.Names), Table: s.result.Table, Buttons: s.resultButtons()}
	panel.Buttons[s.focus].Chosen = true

	scores := "Score " + text.Score(scene.Snakes[0].Score)
	if len(scene.Snakes) > 1 {
		scores = Scores(scene, s.round.Names)
	}
	if s.result.NewBest {
		scores += " - a new best!"
	}
	panel.Lines = []string{scores}
	if scene.Rules.Players == 2 && s.round.Film == nil {
		panel.Lines = append(panel.Lines, fmt.Sprintf("Rounds won: %s %d, %s %d", s.round.Names[0], s.tally[0], s.round.Names[1], s.tally[1]))
	}
	panel.Lines = append(panel.Lines, s.result.Lines...)
	return panel
}

func (s *session) resultButtons() []Button {
	if s.round.Film != nil {
		return []Button{s.button(Again, "Watch again"), {Label: "Back", Action: Rewind}, s.button(Quit, "Quit")}
	}
	var buttons []Button
	if s.result.NextLevel != "" {
		buttons = append(buttons, s.button(NextLevel, "Next: "+s.result.NextLevel))
	}
	buttons = append(buttons, s.button(Again, "Play again"))
	buttons = append(buttons, s.choiceButtons()...)
	return append(buttons, s.button(Quit, "Quit"))
}

func (s *session) choiceButtons() []Button {
	return []Button{
		s.button(NextMode, "Mode: "+string(s.choice.Mode)),
		s.button(NextSpeed, "Speed: "+string(s.choice.Speed)),
	}
}

func (s *session) button(action Action, label string) Button {
	input := Input{Action: action}
	if action == Rewind || action == Forward {
		input = Input{Action: Steer, Direction: watchDirection(action)}
	}
	return Button{Label: label, Key: s.prefs.Keys.label(input), Action: action}
}
