package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
)

// IsStream reports whether a path names something that can only be written to as it stands: standard output or
// error under any name, another open descriptor, a pipe or a device.
func IsStream(path string) bool {
	if _, named := descriptorAt(path); named || path == Standard {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && (!info.Mode().IsRegular() || printedTo(info) != nil)
}

// MayReachScreen reports whether an output may end up on a terminal, directly or through another program.
func MayReachScreen(path string) bool {
	info, err := os.Stat(path)
	if path == Standard {
		info, err = os.Stdout.Stat()
	}
	return err == nil && !info.Mode().IsRegular() && path != os.DevNull
}

// printedTo is standard output or standard error, if it has been sent to this regular file.
func printedTo(file fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(info, file) {
			return stream
		}
	}
	return nil
}

// A descriptor is an open file of some process.
type descriptor struct {
	number int
	ours   bool
}

// Where /dev/fd is a link, it leads to /proc.
var descriptorPath = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^/(?:dev|proc/(\d+)(?:/task/\d+)?)/fd/(\d+)$`)
})

// descriptorAt finds the descriptor that a path names, as /dev/stdout and /dev/fd/3 do, or that its links lead to.
func descriptorAt(path string) (descriptor, bool) {
	for _, name := range linkChain(path) {
		folder, base := filepath.Split(name)
		if !filepath.IsAbs(folder) {
			here, _ := os.Getwd()
			folder = here + string(filepath.Separator) + folder
		}
		folder, err := filepath.EvalSymlinks(folder)
		if match := descriptorPath().FindStringSubmatch(filepath.Join(folder, base)); err == nil && match != nil {
			number, err := strconv.Atoi(match[2])
			self, _ := os.Readlink("/proc/self")
			return descriptor{number, match[1] == "" || match[1] == self}, err == nil
		}
	}
	return descriptor{}, false
}

// linkChain is a path and then, while the last is a symbolic link, its target. The end of the chain need not exist.
// No path is cleaned: after a link, ".." is the parent of the link's target.
func linkChain(path string) []string {
	const longest = 255 // more than any system follows; it ends a loop of links
	chain := []string{path}
	for range longest {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = folder + target
		}
		path, chain = target, append(chain, target)
	}
	return chain
}
