package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"snakegame/internal/locale"
)

// header has no date, so that the template changes only when a message does.
const header = `# The messages of SnakeGame. "make messages" writes this file.
# A translation keeps each {name} as it is, and may move it.
# In its header, Language is the file's name without .po, Language-Team is the
# language's name in English, and X-Language-Name is its own name for itself.
msgid ""
msgstr ""
"Project-Id-Version: SnakeGame\n"
"PO-Revision-Date: \n"
"Last-Translator: \n"
"Language-Team: English\n"
"Language: en\n"
"X-Language-Name: English\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
`

type catalogue map[locale.Message]*entry

type entry struct {
	plural locale.Message
	files  map[string]bool
}

// add notes that a file holds a message, and returns the message's entry.
func (c catalogue) add(m locale.Message, file string) *entry {
	if c[m] == nil {
		c[m] = &entry{files: map[string]bool{}}
	}
	c[m].files[file] = true
	return c[m]
}

func (c catalogue) template() string {
	var pot strings.Builder
	pot.WriteString(header)
	for _, m := range slices.Sorted(maps.Keys(c)) {
		pot.WriteString("\n")
		c[m].write(&pot, m)
	}
	return pot.String()
}

func (e *entry) write(pot *strings.Builder, m locale.Message) {
	field := func(name, text string) { fmt.Fprintf(pot, "%s \"%s\"\n", name, escapes.Replace(text)) }
	for _, file := range slices.Sorted(maps.Keys(e.files)) {
		fmt.Fprintln(pot, "#:", file)
	}
	if len(namesIn(m, e.plural)) > 0 {
		fmt.Fprintln(pot, "#, python-brace-format") // has gettext's tools check a translation's names
	}
	context, english := m.Parts()
	if context != "" {
		field("msgctxt", context)
	}
	field("msgid", english)
	if e.plural == "" {
		field("msgstr", "")
		return
	}
	field("msgid_plural", string(e.plural))
	field("msgstr[0]", "")
	field("msgstr[1]", "")
}

// escapes are fewer than Go's: gettext knows no \u.
var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)
