package settings

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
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

// readItems returns every item of a TOML text, in order. Finding one takes a
// pass over its table, so each is found only when asked for.
func readItems(path, text string) (iter.Seq[item], error) {
	if err := checkNesting(path, text); err != nil {
		return nil, err
	}
	var top map[string]toml.Primitive
	meta, err := toml.Decode(text, &top)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		line, cause := explain(text, syntax)
		return nil, errorAt(path, line, cause)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return func(yield func(item) bool) {
		line := 1
		for _, key := range meta.Keys() {
			found := findItem(&meta, top, key)
			// The library has no line for a key with an empty name; the one before it is near.
			line = cmp.Or(found.line, line)
			if found.line = line; !yield(found) {
				return
			}
		}
	}, nil
}

func findItem(meta *toml.MetaData, top map[string]toml.Primitive, key toml.Key) item {
	raw := top[key[0]]
	for _, part := range key[1:] {
		var table map[string]toml.Primitive
		if meta.PrimitiveDecode(raw, &table) != nil || table == nil {
			break // inside a list, which is refused as a whole
		}
		raw = table[part]
	}
	found := item{key: key}
	if located, ok := errors.AsType[toml.ParseError](meta.PrimitiveDecode(raw, &found)); ok {
		found.line = located.Position.Line
	}
	return found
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

// UnmarshalTOML keeps the value and then fails on purpose: the library tells a
// key's line only in an error.
func (i *item) UnmarshalTOML(value any) error {
	i.value = value
	return errors.ErrUnsupported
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
