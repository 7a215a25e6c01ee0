package server

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"klondike/cmd/internal/api"
	"klondike/solver"
)

// Stream answers a request on each line with a reply on a line, one at a time, until the input ends.
func Stream(ctx context.Context, in io.Reader, out io.Writer, most solver.Options) error {
	answerer, lines := api.Answerer{Most: most}, bufio.NewReaderSize(decoded(in), api.MostBytes+len("\r\n"))
	for {
		var reply api.Reply
		line, err := lines.ReadSlice('\n')
		for ; errors.Is(err, bufio.ErrBufferFull); _, err = lines.ReadSlice('\n') {
			reply = api.Refusal(errTooLarge)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if reply.Err == nil && len(bytes.TrimSpace(line)) > 0 {
			reply = answerer.Ask(ctx, line)
		}
		if _, failed := out.Write(reply.JSON); failed != nil || err != nil || ctx.Err() != nil {
			return errors.Join(failed, ctx.Err())
		}
	}
}

// decoded reads UTF-8, or what a byte-order mark says.
func decoded(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}
