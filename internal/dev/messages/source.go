package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"snakegame/internal/locale"
)

const localePackage = "snakegame/internal/locale"

// source is one Go file that messages are gathered from.
type source struct {
	pkg      *packages.Package
	path     string
	messages catalogue
}

func (s source) gather(file *ast.File) (faults []error) {
	note := func(at ast.Node, err error) {
		if err != nil {
			faults = append(faults, fmt.Errorf("%s:%d: %w", s.path, s.pkg.Fset.Position(at.Pos()).Line, err))
		}
	}
	plurals := map[ast.Expr]bool{} // which are no entries of their own
	ast.Inspect(file, func(node ast.Node) bool {
		expr, _ := node.(ast.Expr)
		if m, ok := s.message(expr); ok {
			if m != "" && !plurals[expr] {
				s.messages.add(m, s.path)
			}
			return false // the pieces of a constant sum are no messages
		}
		if call, ok := node.(*ast.CallExpr); ok {
			if s.callee(call) == "N" {
				plurals[call.Args[1]] = true
				note(call, s.addPlural(call))
			}
			note(call, s.checkNames(call))
		}
		return true
	})
	return faults
}

func (s source) addPlural(call *ast.CallExpr) error {
	one, _ := s.message(call.Args[0])
	many, _ := s.message(call.Args[1])
	switch {
	case one == "" || many == "":
		return errors.New("both forms of locale.N must be constants, or the template cannot pair them")
	case strings.Contains(string(one+many), "|"):
		return fmt.Errorf("%q has a context, but locale.N takes none", one)
	}
	e := s.messages.add(one, s.path)
	if e.plural != "" && e.plural != many {
		return fmt.Errorf("%q has the plural %q here, and %q elsewhere", one, many, e.plural)
	}
	e.plural = many
	return nil
}

// message returns the value of a constant of the type locale.Message.
func (s source) message(expr ast.Expr) (locale.Message, bool) {
	text, ok := s.constant(expr)
	return locale.Message(text), ok && s.hasType(expr, "Message")
}

func (s source) constant(expr ast.Expr) (string, bool) {
	value := s.pkg.TypesInfo.Types[expr].Value
	if value == nil || value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(value), true
}

// hasType reports whether an expression is of the type that the package locale has under this name.
func (s source) hasType(expr ast.Expr, name string) bool {
	return types.TypeString(types.Unalias(s.pkg.TypesInfo.TypeOf(expr)), nil) == localePackage+"."+name
}

// callee returns the name of the function that is called, if the package locale has it.
func (s source) callee(call *ast.CallExpr) string {
	if f := typeutil.StaticCallee(s.pkg.TypesInfo, call); f != nil && f.Pkg().Path() == localePackage {
		return f.Name()
	}
	return ""
}
