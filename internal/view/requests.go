package view

// Requests are things for the front end to do, and each comes in one view only.
type Requests struct {
	Clipboard  string // text to copy
	Download   *File
	ChooseFile bool // the answer is an input.FileChosen, or nothing
}

// File is a text for the player to keep.
type File struct{ Name, Text string }
