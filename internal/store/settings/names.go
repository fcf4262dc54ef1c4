package settings

import (
	"fmt"
	"strings"

	"snakegame/internal/text"
)

func sectionNamed(name string) (Section, error) {
	if section := Section(text.OptionName(name)); section == Colors || section == Keys {
		return section, nil
	}
	nearest := text.Nearest(name, []string{string(Colors), string(Keys)})
	return "", fmt.Errorf("unknown section %.40q; did you mean [%s]? Options go %s", name, nearest, Options.place())
}

// place says where in the file a section's settings go.
func (s Section) place() string {
	if s == Options {
		return "at the top, above any [section]"
	}
	return "under [" + string(s) + "]"
}

// resolve returns the section and the valid name that a dotted key stands for.
func (n Names) resolve(key []string) (section Section, name string, err error) {
	if len(key) > 1 {
		if section, err = sectionNamed(key[0]); err != nil {
			return "", "", err
		}
		key = key[1:]
	}
	typed := strings.Join(key, ".")
	if name, ok := n.find(section, typed); ok {
		return section, name, nil
	}
	if table, err := sectionNamed(typed); err == nil {
		return "", "", fmt.Errorf("%s is a section: write [%s] on a line of its own, with its settings below", table, table)
	}
	// An option added at the end of the file lands in the last section.
	for _, other := range []Section{Options, Colors, Keys} {
		if name, ok := n.find(other, typed); ok {
			return "", "", fmt.Errorf("%s belongs %s; move it there", name, other.place())
		}
	}
	if nearest := text.Nearest(text.OptionName(typed), n[section]); nearest != "" {
		return "", "", fmt.Errorf("unknown setting %.40q; did you mean %q?", typed, nearest)
	}
	return "", "", fmt.Errorf("unknown setting %.40q", typed)
}

func (n Names) find(section Section, typed string) (name string, ok bool) {
	for _, name := range n[section] {
		if text.OptionName(name) == text.OptionName(typed) {
			return name, true
		}
	}
	return "", false
}
