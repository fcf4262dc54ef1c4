package settings

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// maxNestingMarks bounds how deep keys can nest: the library needs memory that
// grows with the square of the depth, gigabytes for a file of a few pages.
const maxNestingMarks = 200

// An item is a TOML key, or a table's heading, with its value and its line.
type item struct {
	key   toml.Key
	value any
	line  int
}

// readItems returns every item of a TOML text, in order.
func readItems(path, text string) (iter.Seq[item], error) {
	if err := checkNesting(path, text); err != nil {
		return nil, err
	}
	var top map[string]any
	meta, err := toml.Decode(text, &top)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		line, cause := explain(text, syntax)
		return nil, errorAt(path, line, cause)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return func(yield func(item) bool) {
		read := 0
		for _, key := range meta.Keys() {
			read += endOfName(text[read:], key[len(key)-1])
			if !yield(item{key, valueAt(top, key), 1 + strings.Count(text[:read], "\n")}) {
				return
			}
		}
	}, nil
}

// endOfName finds a key or a heading in the text, since the library tells their order but not their lines.
// It returns 0 for a name that is spelt with escapes, which leaves it on the line of the one before.
func endOfName(text, name string) int {
	place := regexp.MustCompile(`(?m)^(?:[^#\n]*?[\s."'\[{,])??` + regexp.QuoteMeta(name) + `["']?[ \t]*[=\]]`).FindStringIndex(text)
	if place == nil {
		return 0
	}
	return place[1]
}

func valueAt(value any, key toml.Key) any {
	for _, part := range key {
		if table, ok := value.(map[string]any); ok { // or else a list, which is refused as a whole
			value = table[part]
		}
	}
	return value
}

func checkNesting(path, text string) error {
	marks := 0
	for i, line := range strings.Split(text, "\n") {
		if !strings.HasPrefix(strings.TrimSpace(line), "#") {
			marks += strings.Count(line, ".") + strings.Count(line, "{")
		}
		if marks > maxNestingMarks {
			return errorAt(path, i+1, fmt.Errorf("more than %d dots and braces outside comment lines; use [colors] and [keys] with plain names", maxNestingMarks))
		}
	}
	return nil
}

func (i item) isTable() bool {
	_, ok := i.value.(map[string]any)
	return ok
}

// values spells the item's value as it would be typed on the command line.
func (i item) values(listAllowed bool) ([]string, error) {
	list, isList := i.value.([]any)
	if !isList {
		list = []any{i.value}
	} else if !listAllowed {
		return nil, errors.New("takes one value, not a list")
	}
	values := make([]string, len(list))
	for n, value := range list {
		switch value := value.(type) {
		case string, bool, int64:
			values[n] = fmt.Sprint(value)
		case float64:
			values[n] = strconv.FormatFloat(value, 'f', -1, 64)
		default:
			return nil, errors.New(`takes "text in quotes", a number, true or false`)
		}
	}
	return values, nil
}
