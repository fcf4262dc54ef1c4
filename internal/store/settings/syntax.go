package settings

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"snakegame/internal/text"
)

var (
	assignment = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*(.*?)(\s+#.*)?\s*$`)
	bareWords  = regexp.MustCompile(`^[^"'\[\]{}]+$`)
	bareList   = regexp.MustCompile(`^\[[^"'\[\]]+\]$`)
)

// explain returns the line of a syntax error and, for the slips that people
// often make, says how to mend it.
func explain(text string, syntax toml.ParseError) (line int, cause error) {
	// The library counts an error at a line's end as being on the next line.
	before := text[:min(max(syntax.Position.Start, 0), len(text))]
	line = strings.Count(before, "\n") + 1
	if hint := hintFor(strings.Split(text, "\n")[line-1]); hint != "" {
		return line, errors.New(hint)
	}
	return line, errors.New(printable(syntax.Message))
}

// hintFor returns "" if it sees no slip in the line taken alone.
func hintFor(line string) string {
	if err := text.CheckUTF8(line); err != nil {
		return err.Error()
	}
	if _, err := toml.Decode(line, &struct{}{}); err == nil {
		return ""
	}
	if strings.ContainsAny(line, "“”„‘’«»") {
		return `curly quotes do not work here; type straight ones, as in speed = "fast"`
	}
	if strings.ContainsAny(line, "\u00A0\u3000") {
		return "this line has a special space, as pasted text often does; type it again with plain spaces"
	}
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		if strings.ContainsAny(line, "[]") || strings.HasPrefix(strings.TrimSpace(line), `"`) {
			return ""
		}
		return `write a setting as name = value, as in speed = "fast", and start a comment with #`
	}
	name, value := match[1], match[2]
	switch {
	case value == "":
		return fmt.Sprintf("%s has no value; give it one, or remove the line", name)
	case strings.EqualFold(value, "true"), strings.EqualFold(value, "false"):
		return fmt.Sprintf("write it in small letters: %s = %s", name, strings.ToLower(value))
	case bareWords.MatchString(value):
		return fmt.Sprintf("text needs quotes: write %s = %.60q (a switch is true or false, with none)", name, value)
	case bareList.MatchString(value):
		return fmt.Sprintf(`each item of a list needs quotes, as in %s = ["a", "b"]`, name)
	case strings.HasPrefix(value, `"`) && strings.Contains(value, `\`):
		return fmt.Sprintf(`put text with backslashes in single quotes, as in %s = 'C:\Games'`, name)
	}
	return ""
}

// printable escapes the control characters that a message may quote.
func printable(message string) string {
	var safe strings.Builder
	for _, r := range message {
		if strconv.IsPrint(r) {
			safe.WriteRune(r)
		} else {
			fmt.Fprintf(&safe, "%U", r)
		}
	}
	return safe.String()
}
