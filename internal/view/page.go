package view

import (
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/look"
)

// Layout is how a page takes up the screen.
type Layout uint8

// The layouts.
const (
	Card        Layout = iota // as small as it can be, and clear of what matters on the board
	Strip                     // beside the board, with one row of buttons; it leaves out what has no room
	List                      // it scrolls, with its last row always in view
	TitleScreen               // the game's name, and buttons straight on the backdrop
)

// Page is words and controls. Its parts are shown in this order, and any may be empty.
type Page struct {
	Layout Layout
	// Generation changes with each new page, and scrolling and fading then start afresh.
	Generation int
	AwaitsKey  bool // it asks for any key, so a front end must keep none for itself

	Title     string
	Scores    []Score     // of the board's snakes, shown large
	Podium    bool        // the Scores stand by their Rank
	Stars     Stars       // shown large
	StarsDue  float64     // how many of those won have yet to pop in
	Parade    []look.Look // snakes that stand round the peacock, the first with a crown
	Badge     string      // something to be proud of
	Celebrate bool
	Figures   []Item // side by side, each a Picture and a large Value over a Label
	Invite    *Invite
	Lines     []string
	Keys      []KeyHelp
	Field     *Field
	// Preview is shown beside the rows if there is room. HasPreview keeps its place while it is nil.
	Preview    *Board
	HasPreview bool
	Rows       [][]Item
	Footnote   string
	Problem    string // why the last request failed
}

// Columns returns the most items of a kind in any row. A grid's shorter rows have items no wider.
func (p *Page) Columns(kind Kind) (most int) {
	for _, items := range p.Rows {
		if items[0].Kind == kind {
			most = max(most, len(items))
		}
	}
	return most
}

// FocusedRows returns the rows to keep in view: the last has the focus, and may follow a heading.
// Both are -1 if nothing has it.
func (p *Page) FocusedRows() (first, last int) {
	last = slices.IndexFunc(p.Rows, func(items []Item) bool {
		return slices.ContainsFunc(items, func(item Item) bool { return item.Focused })
	})
	if last > 0 && p.Rows[last-1][0].Kind == Heading {
		return last - 1, last
	}
	return last, last
}

// Calendar returns the row at which a calendar begins, or -1. A list that has room sets it beside the rows before it.
func (p *Page) Calendar() int {
	return slices.IndexFunc(p.Rows, func(items []Item) bool { return items[0].Kind == Month })
}

// Invite is how friends get into a room.
type Invite struct {
	Code, Link string   // the code is in threes
	QR         [][]bool // the link's dark modules row by row, with no margin
	Large      bool     // the page is for scanning it
}

// LinkParts breaks the link before its #, for where it needs two lines.
func (i *Invite) LinkParts() (server, rest string) {
	server, code, _ := strings.Cut(i.Link, "#")
	return server, "#" + code
}

// Stars is a rating. There is none to show if Of is 0.
type Stars struct{ Won, Of int }

// KeyHelp says what some keys are for. Four keys are up, left, down and right.
type KeyHelp struct {
	Keys  []string // as printed on them, such as "W", "Up" or "Space"
	Label string
}

// Kind is what an item looks like.
type Kind uint8

// The kinds of item.
const (
	Button   Kind = iota // a Label to press
	Letter               // a small button, one of many in a row
	Entry                // a Label over a Note, with a Value at the end
	Choice               // the same, with arrows that change the Value
	Record               // one line of a table: a Rank, Label, Note and Value
	Tile                 // a Map over a Label and a Note
	Heading              // a Label over the rows that follow, with a Note and a Value; it takes no focus
	Toggle               // a Picture and a Label that are On or not
	Day                  // one of the seven in a week under a Month; it is blank if it has no Label
	Month                // a calendar's Label between arrows, over the weekdays from Monday
	SeatTile             // a portrait in a Look, over a Label and a Note; an empty place unless Taken; ticked if On, and badged with any Picture
	Option               // a Picture over a Label, one of a row of which just one is On
	Portrait             // a whole snake in a Look, large, over a Label
	Hero                 // the first of its row is a large button with a Note, and the others are small beside it
	Feature              // a Picture or a Map, or else a snake in a Look; a Label over a Note, a Value, and any Progress
)

// InGrid reports whether items of this kind stand in columns.
func (k Kind) InGrid() bool {
	return k == Tile || k == Toggle || k == Day || k == SeatTile || k == Feature
}

// Item is one thing in a row. The items of a row are of one kind, and share its width.
type Item struct {
	Kind               Kind
	Label, Note, Value string
	Spoken             string // what a screen reader calls it, where the Label means little alone
	Key                string // the key or gamepad button that presses it
	Rank               int
	Picture            Picture
	Map                *game.Rules // a board to show in place of the picture
	Stars              Stars       // on a Tile or an Entry, or after a Heading's Value
	Look               look.Look   // of a SeatTile, a Portrait or a Feature
	Locked             bool        // the Look has yet to be earned
	Progress           Stars       // of a Feature, as a bar
	Taken              bool        // of a SeatTile
	On                 bool        // of a Toggle, an Option or a SeatTile
	Exclusive          bool        // of a Toggle: only one such on the page is On
	Won                bool        // of a Tile, a Day or a Feature
	Latest             bool        // of a Month: no other follows it
	Played, Today      bool        // of a Day
	Switch             Position    // of a Choice between on and off
	ReadOnly           bool        // a press does nothing, though it may take the focus
	Inert              bool        // it takes no focus and no click
	Focused            bool
}

// Position is how a switch stands.
type Position uint8

// The positions.
const (
	NoSwitch Position = iota
	SwitchedOff
	SwitchedOn
)

// Pressable reports whether the item takes the focus and clicks.
func (i Item) Pressable() bool { return i.Kind != Heading && !i.Inert }
