package scores

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snakegame/internal/store/storage"
)

// marksPattern finds the marks on the format line, where no reader of the rows meets them.
var marksPattern = regexp.MustCompile(` \(storing ([\w -]+)\)`)

func marksOn(line string) []string {
	if match := marksPattern.FindStringSubmatch(line); match != nil {
		return strings.Fields(match[1])
	}
	return nil
}

func formatMarks(marks []string) string {
	if len(marks) == 0 {
		return ""
	}
	return fmt.Sprintf(" (storing %s)", strings.Join(marks, " "))
}

// ChangeMarks changes the Marks that a file has, without the cost of reading its games.
func ChangeMarks(files storage.Storage, path string, change func([]string) []string) error {
	unchanged := errors.New("unchanged")
	err := files.Update(path, MaxBytes, func(old string) (string, error) {
		first, _, _ := strings.Cut(old, "\n")
		marks := change(marksOn(first))
		if slices.Equal(marks, marksOn(first)) {
			return "", unchanged
		}
		return marksPattern.ReplaceAllLiteralString(first, formatMarks(marks)) + old[len(first):], nil
	})
	if errors.Is(err, unchanged) {
		return nil
	}
	return err
}
