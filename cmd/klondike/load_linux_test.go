package main

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
)

func residentMiB(b *testing.B, server *os.Process, figure string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Pid))
	require.NoError(b, err)
	kiB, err := strconv.ParseFloat(string(regexp.MustCompile(figure + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	require.NoError(b, err)
	return kiB / 1024
}

// BenchmarkLoad holds 50 clients on a server for a minute. Each asks for the examples by turns, and checks every answer.
func BenchmarkLoad(b *testing.B) {
	const clients, sixth = 50, 10 * time.Second
	url, server := startServer(b, "--memory", "512MiB")
	all := examples(b)
	var mu sync.Mutex
	var waits []time.Duration
	var everyone errgroup.Group
	start := time.Now()
	for first := range clients {
		everyone.Go(func() error {
			client := &http.Client{Transport: new(http.Transport)}
			for turn := first; time.Since(start) < 6*sixth; turn++ {
				e, asked := all[turn%len(all)], time.Now()
				_, answer, err := post(client, url, e.Request)
				if err != nil {
					return fmt.Errorf("%s: %w", e.Args, err)
				}
				if strings.TrimSpace(timeless(answer)) != strings.TrimSpace(e.want) {
					return fmt.Errorf("%s: the command line does not answer %s", e.Args, answer)
				}
				mu.Lock()
				waits = append(waits, time.Since(asked))
				mu.Unlock()
			}
			return nil
		})
	}
	for range 6 {
		time.Sleep(sixth)
		b.Logf("%.0f MiB resident", residentMiB(b, server, "VmRSS"))
	}
	require.NoError(b, everyone.Wait())
	slices.Sort(waits)
	b.ReportMetric(float64(len(waits)), "answers")
	b.ReportMetric(1000*waits[len(waits)/2].Seconds(), "median-ms")
	b.ReportMetric(1000*waits[len(waits)*99/100].Seconds(), "p99-ms")
	b.ReportMetric(residentMiB(b, server, "VmHWM"), "peak-MiB")
}
