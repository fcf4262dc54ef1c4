package view

import "snakegame/game"

// Picture names a drawing that a front end may show, if it has one.
type Picture string

// The pictures.
const (
	Play        Picture = "play"
	Continue    Picture = "continue"
	Levels      Picture = "levels"
	Trophy      Picture = "trophy"
	Replay      Picture = "replay"
	Settings    Picture = "settings"
	Help        Picture = "help"
	Quit        Picture = "quit"
	Back        Picture = "back"
	Home        Picture = "home"
	Again       Picture = "again"
	Player      Picture = "player"
	Second      Picture = "second"
	Rival       Picture = "rival"
	Peacock     Picture = "peacock"
	Warning     Picture = "warning"
	Food        Picture = "food"
	Bonus       Picture = "bonus"
	Speed       Picture = "speed"
	OpenEdge    Picture = "open edge"
	Wall        Picture = "wall"
	Grid        Picture = "grid"
	Theme       Picture = "theme"
	Sound       Picture = "sound"
	Motion      Picture = "motion"
	Fullscreen  Picture = "full screen"
	Keyboard    Picture = "keyboard"
	Joystick    Picture = "joystick"
	Drag        Picture = "drag"
	Music       Picture = "music"
	Daily       Picture = "daily"
	Party       Picture = "party"
	Bot         Picture = "bot"
	Race        Picture = "race"
	Star        Picture = "star"
	Streak      Picture = "streak"
	Copy        Picture = "copy"
	Download    Picture = "download"
	Open        Picture = "open"
	GhostSnake  Picture = "ghost"
	Twists      Picture = "twists"
	More        Picture = "more"
	Saved       Picture = "saved"
	Pencil      Picture = "pencil"
	Nobody      Picture = "nobody"
	EasyRival   Picture = "easy rival"
	NormalRival Picture = "normal rival"
	HardRival   Picture = "hard rival"
	FairPeacock Picture = "fair peacock"
	WildPeacock Picture = "wild peacock"
	Online      Picture = "online"
	Join        Picture = "join"
	PoorLink    Picture = "poor link"
	Crown       Picture = "crown"
	Lock        Picture = "lock"
	Eye         Picture = "eye"
	QR          Picture = "qr"
	Language    Picture = "language"
	TextSize    Picture = "text size"
)

// TwistPicture returns the picture of a single twist.
func TwistPicture(twist game.Twists) Picture { return Picture("twist " + twist.String()) }

// PowerPicture returns the picture of a power-up.
func PowerPicture(power game.Power) Picture { return Picture(power.String()) }
