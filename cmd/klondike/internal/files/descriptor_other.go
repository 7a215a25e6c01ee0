//go:build !unix

package files

import (
	"errors"
	"os"
)

// Only Unix gives descriptors names.
func (descriptor) duplicate(string) (*os.File, error) { return nil, errors.ErrUnsupported }
