package main

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// program is a main package, and the variables that choose its system.
type program struct {
	path string
	env  []string
}

// gather adds the messages of all that the program is made of, and returns every fault that it finds.
func (p program) gather(messages catalogue) error {
	paths, err := p.ownPackages()
	if err != nil {
		return err
	}
	loaded, err := p.load(packages.LoadSyntax|packages.NeedModule, paths...)
	if err != nil {
		return err
	}
	var faults []error
	for _, pkg := range loaded {
		for _, file := range pkg.Syntax {
			folder := strings.TrimPrefix(pkg.PkgPath, pkg.Module.Path+"/")
			s := source{pkg: pkg, path: path.Join(folder, filepath.Base(pkg.Fset.File(file.Pos()).Name())), messages: messages}
			faults = append(faults, s.gather(file)...)
		}
	}
	return errors.Join(faults...)
}

func (p program) ownPackages() (paths []string, err error) {
	loaded, err := p.load(packages.NeedName|packages.NeedImports|packages.NeedDeps|packages.NeedModule, p.path, localePackage)
	for pkg := range packages.Postorder(loaded) {
		if pkg.Module != nil && pkg.Module.Main {
			paths = append(paths, pkg.PkgPath)
		}
	}
	return paths, err
}

func (p program) load(mode packages.LoadMode, patterns ...string) ([]*packages.Package, error) {
	loaded, err := packages.Load(&packages.Config{Mode: mode, Env: slices.Concat(os.Environ(), p.env, []string{"CGO_ENABLED=0"})}, patterns...)
	for pkg := range packages.Postorder(loaded) {
		for _, fault := range pkg.Errors {
			err = errors.Join(err, fault)
		}
	}
	return loaded, err
}
