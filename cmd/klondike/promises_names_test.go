package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// checkout is the whole repository.
var checkout = os.DirFS("../..")

// shownGoNames has a line, with its type, for each Go name that the manual shows. A name is shown by writing it with its
// package, as in analysis.Play, or a method or field with its type, as in Solver.Score.
func shownGoNames(t *testing.T) (lines []string) {
	t.Helper()
	manual := manualText(t)
	for _, d := range publicDeclarations(t) {
		if strings.Contains(manual, d.shownAs) && regexp.MustCompile(`\b`+regexp.QuoteMeta(d.shownAs)+`\b`).MatchString(manual) {
			lines = append(lines, "go "+d.fullName+" "+d.kind)
		}
	}
	return lines
}

// manualText is the pages for users, and the example. The changelog names what has gone, and contributing.md what may go.
func manualText(t *testing.T) string {
	t.Helper()
	pages, err := fs.Glob(checkout, "docs/*.md")
	require.NoError(t, err)
	pages = slices.DeleteFunc(pages, func(page string) bool { return page == "docs/changelog.md" || page == "docs/contributing.md" })
	return readAll(t, append(pages, "README.md", "solver/analysis/example_test.go"))
}

func readAll(t *testing.T, files []string) string {
	t.Helper()
	var all strings.Builder
	for _, file := range files {
		text, err := fs.ReadFile(checkout, file)
		require.NoError(t, err)
		all.Write(text)
	}
	return all.String()
}

// sourcesUnder is the Go files below some folders, without their tests.
func sourcesUnder(t *testing.T, folders ...string) (files []string) {
	t.Helper()
	for _, folder := range folders {
		require.NoError(t, fs.WalkDir(checkout, folder, func(file string, _ fs.DirEntry, err error) error {
			if filepath.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go") {
				files = append(files, file)
			}
			return err
		}))
	}
	return files
}

// A declaration is a name that another module could use.
type declaration struct {
	shownAs  string // such as Solver.Score
	fullName string // such as klondike/solver.Solver.Score
	kind     string // its type as the source has it, or else "type", "const" or "var"
}

// publicDeclarations only parses the source, which is far quicker than compiling it.
func publicDeclarations(t *testing.T) (all []declaration) {
	t.Helper()
	for _, file := range sourcesUnder(t, "bench", "engine", "solver") {
		if strings.Contains(file, "/internal/") {
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, readAll(t, []string{file}), parser.SkipObjectResolution)
		require.NoError(t, err)
		ast.FileExports(parsed)
		pkg := "klondike/" + path.Dir(file)
		declarationsIn(parsed, func(owner, name, kind string) {
			if owner == "" {
				all = append(all, declaration{parsed.Name.Name + "." + name, pkg + "." + name, kind})
			} else {
				all = append(all, declaration{owner + "." + name, pkg + "." + owner + "." + name, kind})
			}
		})
	}
	return all
}

// declarationsIn finds what a file declares. The owner of a method or a field is its type, and nothing else has one.
func declarationsIn(file *ast.File, found func(owner, name, kind string)) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			found(strings.TrimPrefix(typesOf(node.Recv), "*"), node.Name.Name, typeName(node.Type))
			return false
		case *ast.GenDecl:
			for _, spec := range node.Specs {
				if values, isValue := spec.(*ast.ValueSpec); isValue {
					for _, name := range values.Names {
						found("", name.Name, node.Tok.String())
					}
				}
			}
			return node.Tok == token.TYPE
		case *ast.TypeSpec:
			found("", node.Name.Name, "type")
			if members, isStruct := node.Type.(*ast.StructType); isStruct {
				for _, field := range members.Fields.List {
					for _, name := range field.Names {
						found(node.Name.Name, name.Name, typeName(field.Type))
					}
				}
			}
		}
		return true
	})
}

// typeName leaves out the names of a function's parameters, which may change.
func typeName(of ast.Expr) string {
	if signature, isFunc := of.(*ast.FuncType); isFunc {
		return "func(" + typesOf(signature.Params) + ") (" + typesOf(signature.Results) + ")"
	}
	return types.ExprString(of)
}

func typesOf(fields *ast.FieldList) string {
	if fields == nil {
		return ""
	}
	var names []string
	for _, field := range fields.List {
		for range max(len(field.Names), 1) {
			names = append(names, typeName(field.Type))
		}
	}
	return strings.Join(names, ", ")
}
