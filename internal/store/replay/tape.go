package replay

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	turnMarks   = ".URDL" // indexed by entities.Direction
	promptMarks = ".!"
	noMark      = '.'
	promptMark  = '!'

	tapeLineLength = 64
)

// tape is a sequence of marks, kept as runs of equal ones.
type tape []run

type run struct {
	mark byte
	end  int32 // the length of the tape up to and including this run
}

func (t tape) length() int {
	if len(t) == 0 {
		return 0
	}
	return int(t[len(t)-1].end)
}

func (t *tape) add(mark byte, count int) {
	switch last := len(*t) - 1; {
	case count <= 0:
	case last >= 0 && (*t)[last].mark == mark:
		(*t)[last].end += int32(count)
	default:
		*t = append(*t, run{mark, int32(t.length() + count)})
	}
}

// cursor reads a tape from its start to its end.
type cursor struct{ ahead tape }

// at returns a mark by its index, which may be no lower than the last one, and noMark past the end.
func (c *cursor) at(index int) byte {
	for ; len(c.ahead) > 0; c.ahead = c.ahead[1:] {
		if run := c.ahead[0]; index < int(run.end) {
			return run.mark
		}
	}
	return noMark
}

// lines spells the tape out.
func (t tape) lines() []string {
	var lines []string
	var line []byte
	for i, run := range t {
		line = append(line, run.mark)
		if count := int(run.end) - t[:i].length(); count > 1 {
			line = strconv.AppendInt(line, int64(count), 10)
		}
		if len(line) >= tapeLineLength || i == len(t)-1 {
			lines, line = append(lines, string(line)), line[:0]
		}
	}
	return lines
}

// addLines is the inverse of lines. The tape may hold only the given marks, one for each tick at most.
func (t *tape) addLines(lines []string, marks string, ticks int) error {
	for line := strings.Join(lines, ""); line != ""; {
		mark, rest := line[0], strings.TrimLeftFunc(line[1:], isDigit)
		count, err := 1, error(nil)
		if digits := line[1 : len(line)-len(rest)]; digits != "" {
			count, err = strconv.Atoi(digits)
		}
		switch {
		case strings.IndexByte(marks, mark) < 0:
			return fmt.Errorf("%.1q is none of the marks %s", line, marks)
		case err != nil || count > ticks-t.length():
			return fmt.Errorf("there are more marks than the game's %d ticks", ticks)
		case len(*t) > maxRuns:
			return errTooLong
		}
		t.add(mark, count)
		line = rest
	}
	return nil
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }
