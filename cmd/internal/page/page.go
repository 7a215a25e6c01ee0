// Package page is the card table for a browser. It knows no rule of the game: it draws what the API's table command
// describes, and offers the moves that it lists. The files are served as they are, with no build step.
package page

import (
	"embed"
	"io/fs"
)

//go:embed files
var embedded embed.FS

// Files has index.html at its root.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "files") // which is a valid path
	return files
}
