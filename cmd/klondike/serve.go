package main

import (
	"fmt"
	"net"
	"os"
	"time"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/server"
	"klondike/cmd/klondike/internal/files"
)

type serveCommand struct {
	address string
	stdio   bool
	origins []string
	limits  limitFlags
}

func newServeCommand() *cobra.Command {
	var c serveCommand
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the card table and the JSON API",
		Long: `Serve a card table for your browser, and answer requests in JSON at POST /api. With --stdio, read a request on each
line of standard input, and answer on a line of standard output.

--memory is for the whole process. The other limits are the most that one request may ask for.`,
		Example: `  klondike serve
  klondike serve --allow-origin https://example.com
  echo '{"command": "solve", "seed": "2"}' | klondike serve --stdio`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	cmd.Flags().StringVar(&c.address, "addr", "127.0.0.1:8052", "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().BoolVar(&c.stdio, "stdio", false, "answer on standard input and output, and not over HTTP")
	cmd.Flags().StringArrayVar(&c.origins, "allow-origin", nil, "let the pages of `ORIGIN` call the API; may be repeated")
	cmd.MarkFlagsMutuallyExclusive("addr", "stdio")
	cmd.MarkFlagsMutuallyExclusive("allow-origin", "stdio")
	suggest(cmd, "allow-origin")
	suggest(cmd, "addr")
	c.limits.given.Timeout = 30 * time.Second
	c.limits.register(cmd)
	cmd.Flag("timeout").Usage = "give a request at most time `D`; 0 is no limit"
	return cmd
}

func (c *serveCommand) run(cmd *cobra.Command, _ []string) error {
	most, err := c.limits.apply()
	if err != nil {
		return err
	}
	if c.stdio {
		stdin, err := new(files.Set).Open(cmd.Context(), files.Standard)
		if err != nil {
			return err
		}
		defer stdin.Close()
		return server.Stream(cmd.Context(), stdin, os.Stdout, most)
	}

	host, _, err := net.SplitHostPort(c.address)
	if err != nil {
		return answer.BadInputf("--addr must be HOST:PORT, such as 127.0.0.1:8052: %w", err)
	}
	allowed, err := c.allowedOrigins()
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", c.address)
	if err != nil {
		return answer.BadInputf("%w; choose another --addr", err)
	}
	defer listener.Close()
	reach := *listener.Addr().(*net.TCPAddr)
	if reach.IP.IsUnspecified() { // which a browser will not open
		reach.IP = net.IPv4(127, 0, 0, 1)
	}
	if server.IsPublic(listener) {
		cmd.PrintErrf("Warning: others can reach this server at %v. It has no password, and will work for them too.\n", listener.Addr())
	}
	if _, err := fmt.Printf("The card table is at http://%v/\n", &reach); err != nil {
		return err
	}
	return server.Serve(cmd.Context(), listener, host, allowed, most)
}

func (c *serveCommand) allowedOrigins() (allowed []server.Origin, _ error) {
	for _, text := range c.origins {
		origin, err := server.ParseOrigin(text)
		if err != nil {
			return nil, answer.BadInputf("--allow-origin %.80q: %w", text, err)
		}
		allowed = append(allowed, origin)
	}
	return allowed, nil
}
