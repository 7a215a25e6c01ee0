//go:build unix

package files

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// duplicate copies a descriptor that the program was started with, and keeps its place in the file. Opening its name
// would, on Linux, start again at the top.
func (d descriptor) duplicate(name string) (*os.File, error) {
	fd := uintptr(d.number)
	flags, errFlags := unix.FcntlInt(fd, unix.F_GETFD, 0)
	mode, errMode := unix.FcntlInt(fd, unix.F_GETFL, 0)
	openedByUs := flags&unix.FD_CLOEXEC != 0 // as Go marks all that it opens
	if errFlags != nil || errMode != nil || openedByUs || mode&unix.O_ACCMODE == unix.O_RDONLY {
		return nil, errors.New("is not open for writing")
	}
	copied, err := unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(copied), name), nil
}
