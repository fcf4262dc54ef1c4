package svg

import (
	"strconv"
	"strings"
)

type element struct {
	name       string
	attributes attributes
	children   []element
}

// parse reads the first element of a text, and returns what follows it. An end tag gives one with no name.
// It trusts the sprites to be well formed, and so spares the page the weight of encoding/xml.
func parse(text string) (e element, rest string) {
	_, rest, _ = strings.Cut(text, "<")
	tag, rest, _ := strings.Cut(rest, ">")
	switch tag[0] {
	case '/':
		return e, rest
	case '!': // a comment
		return parse(rest)
	}
	name, pairs, _ := strings.Cut(tag, " ")
	e = element{name: name, attributes: attributes{}}
	for parts := strings.Split(pairs, `"`); len(parts) > 1; parts = parts[2:] {
		e.attributes[strings.Trim(parts[0], " \n=")] = parts[1]
	}
	for !strings.HasSuffix(tag, "/") {
		var child element
		if child, rest = parse(rest); child.name == "" {
			break
		}
		e.children = append(e.children, child)
	}
	return e, rest
}

type attributes map[string]string

func (a attributes) number(name string, otherwise float64) float64 {
	return append(numbers(a[name]), otherwise)[0]
}

func (a attributes) point(x, y string) point { return complex(a.number(x, 0), a.number(y, 0)) }

// numbers reads a list, in which a minus or a second point starts a new number: "1-.5.5" is three.
func numbers(list string) (all []float64) {
	for start, end := 0, 1; start < len(list); end++ {
		if end < len(list) && ('0' <= list[end] && list[end] <= '9' || list[end] == '.' && !strings.Contains(list[start:end], ".")) {
			continue
		}
		if number, err := strconv.ParseFloat(strings.Trim(list[start:end], " ,\n"), 64); err == nil {
			all = append(all, number)
		}
		start = end
	}
	return all
}
