package terminal

// twistGlyphs are the shapes that twists, power-ups and the ghost bring. Each is as wide as a cell unless it says otherwise.
type twistGlyphs struct {
	lit, hole, mouth  string
	sleeper, honeyed  string // a tail that is a second head, and a body that honey slows
	ghost, ghostHead  string
	shadow            string
	portal            string             // one column, before the pair's number; empty if there is no room
	powers            [powerKinds]string // one column: the countdown follows it if there is room
	wings, drifts     compass            // round a food, and in the cell that it flies to
	bubble, crosshair compass            // round a shielded head, and round what has just changed
}

var (
	unicodePowers = [...]string{"◈", "♫", "≋", "✄"}
	asciiPowers   = [...]string{"S", "B", "H", "%"}

	unicodeSquareTwists = twistGlyphs{
		lit: "· ", hole: "∘∘", mouth: "⟨⟩", sleeper: "◡◡", honeyed: "≈≈", ghost: "∷∷", ghostHead: "◌◌", shadow: "░░",
		portal: "◉", powers: unicodePowers,
		wings:     compass{1: {" ʚ", "", "ɞ "}},
		drifts:    compass{{" ↖", "", "↗ "}, {}, {" ↙", "", "↘ "}},
		bubble:    compass{{" ╭", "──", "╮ "}, {" │", "", "│ "}, {" ╰", "──", "╯ "}},
		crosshair: compass{{"┏━", "", "━┓"}, {}, {"┗━", "", "━┛"}},
	}
	unicodeNarrowTwists = twistGlyphs{
		lit: ".", hole: "∘", mouth: "◎", sleeper: "◡", honeyed: "≈", ghost: "∷", ghostHead: "◌", shadow: "░",
		powers:    unicodePowers,
		wings:     compass{1: {"ʚ", "", "ɞ"}},
		drifts:    compass{{"↖", "", "↗"}, {}, {"↙", "", "↘"}},
		bubble:    compass{{"╭", "─", "╮"}, {"│", "", "│"}, {"╰", "─", "╯"}},
		crosshair: compass{{"┏", "", "┓"}, {}, {"┗", "", "┛"}},
	}
	asciiSquareTwists = twistGlyphs{
		lit: ". ", hole: "..", mouth: "{}", sleeper: "zz", honeyed: "ss", ghost: "::", ghostHead: `""`, shadow: ";;",
		portal: "(", powers: asciiPowers,
		wings:     compass{1: {" }", "", "{ "}},
		drifts:    compass{{` \`, "", "/ "}, {}, {" /", "", `\ `}},
		bubble:    compass{{" .", "--", ". "}, {" |", "", "| "}, {" '", "--", "' "}},
		crosshair: compass{{"+-", "", "-+"}, {}, {"+-", "", "-+"}},
	}
	asciiNarrowTwists = twistGlyphs{
		lit: ".", hole: "_", mouth: "0", sleeper: "z", honeyed: "s", ghost: ":", ghostHead: `"`, shadow: ";",
		powers:    asciiPowers,
		wings:     compass{1: {"~", "", "~"}},
		drifts:    compass{{"`", "", "'"}, {}, {",", "", "`"}},
		bubble:    compass{{".", ".", "."}, {"|", "", "|"}, {"'", "'", "'"}},
		crosshair: compass{{"[", "", "]"}, {}, {"[", "", "]"}},
	}
)
