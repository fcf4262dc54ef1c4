package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"snakegame/internal/suggest"
)

// An option is described once, for the command line, the settings file, the
// help, the man page and completion.
type option struct {
	name    string
	value   string // what its value is called; "" for a switch
	usage   string
	usual   string          // the default, if it is one value
	example string          // a value for the example settings, if there is no usual one
	choices func() []string // the values to complete
	set     func(r *request, value string) error
}

// A group is options that are shown under one heading.
type group struct {
	title   string
	options []*option
}

// A setting is a value for an option, from the command line or the settings file.
type setting struct {
	*option
	text  string
	blame func(error) error // adds where the value came from
}

// flagValue notes an option as given. Values are judged later, in layers.
type flagValue struct {
	*option
	app   *app
	group string
}

func (f flagValue) String() string { return "" }
func (f flagValue) Type() string   { return f.value }

func (f flagValue) Set(text string) error {
	blame := func(err error) error { return fmt.Errorf("--%s: %w", f.name, err) }
	f.app.given = append(f.app.given, setting{f.option, text, blame})
	return nil
}

// accept gives a command the options of these groups.
func (a *app) accept(cmd *cobra.Command, groups ...group) *cobra.Command {
	cmd.Flags().SortFlags = false
	for _, g := range groups {
		for _, o := range g.options {
			flag := cmd.Flags().VarPF(flagValue{o, a, g.title}, o.name, "", o.usage)
			flag.Hidden = g.title == ""
			if o.value == "" {
				flag.NoOptDefVal = "true"
			}
			cmd.RegisterFlagCompletionFunc(o.name, o.complete)
		}
	}
	return cmd
}

func (o *option) complete(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var values []string
	if o.choices != nil {
		values = o.choices()
	}
	if strings.Contains(o.value, "FILE") {
		return values, cobra.ShellCompDirectiveDefault
	}
	return values, cobra.ShellCompDirectiveNoFileComp
}

// words returns choices that never change.
func words[Word ~string](all ...Word) func() []string {
	return func() []string {
		var plain []string
		for _, word := range all {
			plain = append(plain, string(word))
		}
		return plain
	}
}

// oneOf makes an option take one of some words, in any letter case.
func (o option) oneOf(choices func() []string, set func(*request, string)) *option {
	o.choices = choices
	if o.value == "" {
		o.value = strings.Join(choices(), "|")
	}
	o.set = func(r *request, text string) error {
		word := strings.ToLower(strings.TrimSpace(text))
		if !slices.Contains(choices(), word) {
			return fmt.Errorf("%.40q is not one of %s; did you mean %s?", text, strings.Join(choices(), ", "), suggest.Nearest(word, choices()))
		}
		set(r, word)
		return nil
	}
	return &o
}

// number makes an option take a whole number.
func (o option) number(set func(*request, int) error) *option {
	if o.value == "" {
		o.value = "N"
	}
	o.set = func(r *request, text string) error {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if errors.Is(err, strconv.ErrRange) {
			return fmt.Errorf("%.40s is far out of range; give a number of fewer digits", text)
		}
		if err != nil {
			return fmt.Errorf("give a whole number, not %.40q", text)
		}
		return set(r, n)
	}
	return &o
}

// rule makes an option take a number whose range the game itself checks.
func (o option) rule(field func(*request) *int) *option {
	return o.number(func(r *request, n int) error {
		*field(r) = n
		return nil
	})
}

// between makes an option take a number in a range.
func (o option) between(least, most int, field func(*request) *int) *option {
	return o.number(func(r *request, n int) error {
		if n < least || n > most {
			return fmt.Errorf("give a number from %d to %d, not %d", least, most, n)
		}
		*field(r) = n
		return nil
	})
}

var switchWords = map[string]bool{
	"true": true, "yes": true, "on": true, "1": true,
	"false": false, "no": false, "off": false, "0": false,
}

// onOff makes an option a switch.
func (o option) onOff(field func(*request) *bool) *option {
	o.set = func(r *request, text string) error {
		on, known := switchWords[strings.ToLower(strings.TrimSpace(text))]
		if !known {
			return fmt.Errorf("give true or false, not %.40q", text)
		}
		*field(r) = on
		return nil
	}
	return &o
}
