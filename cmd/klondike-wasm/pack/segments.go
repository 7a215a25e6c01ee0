package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that a data section has.
const (
	headerSize  = 8
	dataSection = 11
	firstMemory = 0x00
	constant    = 0x41
	end         = 0x0b
)

var errNotGo = errors.New("it is not a module as Go's linker writes them")

// withOneDataSegment rewrites a module's data as one segment. Go's linker cuts it into 100,000, to leave out the runs of zeros.
// Zeros compress to nothing and the segments' offsets do not, so this takes a twelfth off the package.
func withOneDataSegment(module []byte) ([]byte, error) {
	for rest := module[min(headerSize, len(module)):]; len(rest) > 0; {
		section, after, ok := cutSized(rest[1:])
		if !ok {
			break
		} else if rest[0] != dataSection {
			rest = after
			continue
		}
		memory, ok := memoryOf(section)
		if !ok {
			break
		}
		one := slices.Concat([]byte{1, firstMemory, constant, 0, end}, sized(memory))
		return slices.Concat(module[:len(module)-len(rest)], []byte{dataSection}, sized(one), after), nil
	}
	return nil, errNotGo
}

// memoryOf is what a data section puts in memory, from address 0.
func memoryOf(section []byte) (memory []byte, ok bool) {
	count, segments := cutNumber(section)
	for range count {
		var offset int
		var data []byte
		segments, ok = bytes.CutPrefix(segments, []byte{firstMemory, constant})
		offset, segments = cutNumber(segments)
		if !ok || !bytes.HasPrefix(segments, []byte{end}) {
			return nil, false
		}
		data, segments, ok = cutSized(segments[1:])
		if !ok {
			return nil, false
		}
		memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
		copy(memory[offset:], data)
	}
	return memory, len(segments) == 0
}

// cutNumber reads a number that is not negative. If there is none, nothing is left.
func cutNumber(b []byte) (number int, rest []byte) {
	value, size := binary.Uvarint(b)
	if size <= 0 {
		return 0, nil
	}
	return int(value), b[size:]
}

func cutSized(b []byte) (content, rest []byte, ok bool) {
	size, rest := cutNumber(b)
	if size > len(rest) || rest == nil {
		return nil, nil, false
	}
	return rest[:size], rest[size:], true
}

func sized(content []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
}
