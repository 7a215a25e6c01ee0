package api

import (
	"encoding/json"
	"errors"
	"strings"
	"time"

	"klondike/cmd/internal/answer"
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

// A moveList is a list of moves, or the text of a file of them.
type moveList string

func (m *moveList) UnmarshalJSON(value []byte) error {
	var moves []string
	if json.Unmarshal(value, &moves) == nil {
		*m = moveList(strings.Join(moves, "\n"))
	} else if json.Unmarshal(value, (*string)(m)) != nil {
		return errors.New(`it must be a list of moves, such as ["draw", "7H:W-4"], or their text`)
	}
	return nil
}

func (m *moveList) text(key string) *answer.Text {
	if m == nil {
		return nil
	}
	return &answer.Text{Name: key, Content: string(*m)}
}

type duration time.Duration

func (d *duration) UnmarshalJSON(value []byte) error {
	parsed, err := time.ParseDuration(strings.Trim(string(value), `"`))
	if *d = duration(parsed); err != nil {
		return errors.New(`it must be a time with its unit, such as "500ms" or "2s"`)
	}
	return nil
}

// A size is in bytes.
type size int64

func (s *size) UnmarshalJSON(value []byte) error {
	bytes, err := answer.ParseSize(strings.Trim(string(value), `"`))
	*s = size(bytes)
	return err
}
