package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// addCompletion makes cobra's own command speak and fail like the others.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Use, completion.Short = "completion SHELL", "print a script for Tab completion"
	completion.Long = "Prints a script that completes commands, options and values in bash, zsh, fish\nor powershell. The help for each shell says where to put it."
	completion.Args, completion.Run = takes(0, 0), printHelp
	for _, shell := range completion.Commands() {
		shell.Args, shell.Short = takes(0, 0), "for "+shell.Name()
	}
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
