// Pack turns the WebAssembly module and its worker into JavaScript modules that hold them as text. A bundler needs no
// settings for those, where each has its own way, or none, to copy a .wasm file and a worker.
//
// Usage: pack MODULE FOLDER, where the folder has the package's other files.
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: pack MODULE FOLDER")
	}
	if err := errors.Join(packModule(os.Args[1], os.Args[2]), packWorker(os.Args[2])); err != nil {
		log.Fatal(err)
	}
}

func packModule(path, folder string) error {
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	module, err = withOneDataSegment(module)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // which is a valid level
	_, err = packer.Write(module)
	return errors.Join(err, packer.Close(), export(filepath.Join(folder, "wasm.js"), packed.Bytes()))
}

// packWorker joins the files that browser-worker.js imports, and so leaves out the imports.
func packWorker(folder string) error {
	var source []byte
	for _, name := range []string{"wasm_exec.js", "module.js", "browser-worker.js"} {
		file, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		source = append(source, regexp.MustCompile(`(?m)^import .*`).ReplaceAll(file, nil)...)
	}
	return export(filepath.Join(folder, "browser-worker-text.js"), string(source))
}

// export writes a module whose default export is a string. Bytes become base64.
func export[Value string | []byte](path string, value Value) error {
	literal, err := json.Marshal(value)
	if err != nil {
		return err
	}
	module := fmt.Appendf(nil, "export default %s;\n", literal)
	return os.WriteFile(path, module, 0o644) //nolint:gosec // a package is for anyone to read
}
