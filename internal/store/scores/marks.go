package scores

import (
	"cmp"
	"errors"
	"fmt"
	"io"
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
	err := storage.Rewrite(files, path, MaxBytes, func(old storage.Text) (storage.Contents, error) {
		var first string
		if err := old.Lines(func(line storage.Line) error { first = string(line.Bytes); return io.EOF }); err != nil && err != io.EOF {
			return nil, err
		}
		marks := change(marksOn(first))
		if slices.Equal(marks, marksOn(first)) {
			return nil, storage.ErrUnchanged
		}
		return withFirstLine(old, marksPattern.ReplaceAllLiteralString(first, formatMarks(marks))), nil
	})
	if errors.Is(err, storage.ErrUnchanged) {
		return nil
	}
	return err
}

func withFirstLine(text storage.Text, first string) storage.Contents {
	return func(to io.WriterAt) error {
		out := newLineWriter(to)
		err := text.Lines(func(line storage.Line) error {
			if out.next == 0 {
				line.Bytes = []byte(first)
			}
			return out.write(out.next, line)
		})
		return cmp.Or(err, out.Flush())
	}
}
