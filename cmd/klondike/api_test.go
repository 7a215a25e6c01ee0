package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// exportedAPI has a line for each name that another module could use, with its type.
func exportedAPI(t *testing.T) (api []string) {
	t.Helper()
	const format = "{{.ImportPath}} {{.Export}}"
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", format, "klondike/...").Output()
	require.NoError(t, err)
	for line := range strings.Lines(string(listing)) {
		path, compiled, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.Contains(path, "/internal") || strings.Contains(path, "/cmd/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		require.NoError(t, err)
		for _, name := range pkg.Scope().Names() {
			api = append(api, describe("go "+path, pkg.Scope().Lookup(name))...)
		}
	}
	return api
}

// describe lists an exported object and, for a type, its fields and methods.
func describe(owner string, object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	name := owner + "." + object.Name()
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + typeName(object.Type())}
	}
	lines := []string{name + " type"}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		lines = append(lines, describe(name, method.Obj())...)
	}
	switch members := object.Type().Underlying().(type) {
	case *types.Struct:
		for field := range members.Fields() {
			lines = append(lines, describe(name, field)...)
		}
	case *types.Interface:
		for method := range members.Methods() {
			lines = append(lines, describe(name, method)...)
		}
	}
	return lines
}

// typeName leaves out the names of a function's parameters, which may change.
func typeName(of types.Type) string {
	signature, isFunc := of.(*types.Signature)
	if !isFunc {
		return types.TypeString(of, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var names []string
		for v := range tuple.Variables() {
			names = append(names, typeName(v.Type()))
		}
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("func(%s) (%s)", list(signature.Params()), list(signature.Results()))
}
