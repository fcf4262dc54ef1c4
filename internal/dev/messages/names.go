package main

import (
	"fmt"
	"go/ast"
	"regexp"
	"slices"

	"snakegame/internal/locale"
)

var placeholder = regexp.MustCompile(`\{([^{}]*)\}`)

func namesIn(forms ...locale.Message) (names []string) {
	for _, form := range forms {
		for _, match := range placeholder.FindAllStringSubmatch(string(form), -1) {
			names = append(names, match[1])
		}
	}
	return names
}

// checkNames compares the names in a call's constant messages with those of the values beside them.
// Only T, N and Error must be given every value, since another function may add some of its own.
func (s source) checkNames(call *ast.CallExpr) error {
	callee := s.callee(call)
	allGiven := (callee == "T" || callee == "N" || callee == "Error") && !call.Ellipsis.IsValid()
	var forms []locale.Message
	var given []string
	for _, arg := range call.Args {
		if m, ok := s.message(arg); ok {
			forms = append(forms, m)
		} else if s.hasType(arg, "Message") {
			return nil
		} else if name, ok := s.valueName(arg); ok {
			given = append(given, name)
		} else if s.hasType(arg, "Value") {
			allGiven = false
		}
	}
	wanted := namesIn(forms...)
	for _, name := range given {
		if len(forms) > 0 && !slices.Contains(wanted, name) {
			return fmt.Errorf("%q has no place for the value {%s}", forms[0], name)
		}
	}
	if callee == "N" {
		given = append(given, "count")
	}
	for _, name := range wanted {
		if allGiven && !slices.Contains(given, name) {
			return fmt.Errorf("%q is given no value for {%s}", forms[0], name)
		}
	}
	return nil
}

// valueName returns the name in a call of locale.Text or locale.Int, if it is constant.
func (s source) valueName(expr ast.Expr) (string, bool) {
	if call, ok := expr.(*ast.CallExpr); ok && (s.callee(call) == "Text" || s.callee(call) == "Int") {
		return s.constant(call.Args[0])
	}
	return "", false
}
