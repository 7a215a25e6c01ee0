package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"klondike/cmd/internal/answer"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver/analysis"
)

// A seed is a string, since many are too long for a JSON number. A whole number is taken too.
type seed string

func (s *seed) UnmarshalJSON(value []byte) error {
	const exact = 1 << 53 // past which JavaScript has rounded it
	var number int64
	if json.Unmarshal(value, &number) == nil && -exact < number && number < exact {
		*s = seed(value)
	} else if json.Unmarshal(value, (*string)(s)) != nil {
		return errors.New(`it must be a string, such as "2"`)
	}
	return nil
}

type duration time.Duration

func (d *duration) UnmarshalJSON(value []byte) error {
	parsed, err := time.ParseDuration(strings.Trim(string(value), `"`))
	if err != nil {
		return errors.New(`it must be a time with its unit, such as "500ms" or "2s"`)
	}
	*d = duration(parsed)
	return nil
}

// A size is in bytes.
type size int64

func (s *size) UnmarshalJSON(value []byte) error {
	bytes, err := answer.ParseSize(strings.Trim(string(value), `"`))
	*s = size(bytes)
	return err
}

type numberingName string

// checkChoice refuses a name that is not one of those that its type allows.
func checkChoice(key string, field any) error {
	switch name := field.(type) {
	case **numberingName:
		return oneOf(key, string(**name), numbering.Names()...)
	case *notation.MoveFormat:
		return oneOf(key, *name, notation.MoveFormats()...)
	case *notation.Format:
		return oneOf(key, *name, notation.Formats()...)
	case *analysis.Difficulty:
		return oneOf(key, *name, analysis.Easy, analysis.Medium, analysis.Hard)
	}
	return nil
}

func oneOf[Name ~string](key string, given Name, names ...Name) error {
	if given == "" || slices.Contains(names, given) {
		return nil
	}
	return fmt.Errorf("%q must be one of %v, not %.40q", key, names, given)
}
