package server

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/api"
	"klondike/solver"
)

// Stream answers a request on each line with a reply on a line, one at a time, until the input ends.
func Stream(ctx context.Context, in io.Reader, out io.Writer, most solver.Options) error {
	answerer, lines := api.Answerer{Most: most}, bufio.NewReaderSize(answer.Decoded(in), api.MostBytes+len("\r\n"))
	for {
		var reply api.Reply // stays empty for a blank line
		line, err := lines.ReadSlice('\n')
		for errors.Is(err, bufio.ErrBufferFull) { // skip the rest of a line that is too long
			reply = api.Refusal(errTooLarge)
			_, err = lines.ReadSlice('\n')
		}
		isLast := errors.Is(err, io.EOF)
		if err != nil && !isLast {
			return err
		}
		if reply.Err == nil && len(bytes.TrimSpace(line)) > 0 {
			reply = answerer.Ask(ctx, line)
		}
		if _, err := out.Write(reply.JSON); err != nil || isLast || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
	}
}
