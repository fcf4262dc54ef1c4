package view

// Requests are things for the front end to do, and each comes in one view only.
type Requests struct {
	Clipboard  string // text to copy
	Download   *File
	ChooseFile bool // the answer is an input.FileChosen, or nothing
	Reload     bool // a web page is to fetch its newest version, and start again
}

// File is something for the player to keep. Its Text is kept byte for byte, so it may be a zip.
type File struct{ Name, Text string }
