package report

import (
	"fmt"
	"slices"

	"klondike/bench/batch/internal/runfile"
)

// A split is a plan cut into some number of shards, with the fullest file of each.
type split struct {
	runfile.Plan
	shards int64
	files  map[int64]*runfile.Reader
}

// byPlan sorts files that have been read into plans, and each plan's into splits.
func byPlan(files []*runfile.Reader) [][]split {
	var plans [][]split
	places := map[runfile.Plan]int{}
	for _, file := range files {
		h := file.Header
		p, known := places[h.Plan]
		if !known {
			p, plans = len(plans), append(plans, nil)
			places[h.Plan] = p
		}
		s := slices.IndexFunc(plans[p], func(s split) bool { return s.shards == h.Shards })
		if s < 0 {
			s, plans[p] = len(plans[p]), append(plans[p], split{h.Plan, h.Shards, map[int64]*runfile.Reader{}})
		}
		if held := plans[p][s].files[h.Shard]; held == nil || held.Rows < file.Rows {
			plans[p][s].files[h.Shard] = file
		}
	}
	return plans
}

func (s split) rows() (rows int64) {
	for _, file := range s.files {
		rows += file.Rows
	}
	return rows
}

func (s split) nameGaps(m *Missing) {
	for shard := range min(s.shards, s.Size) { // any further shards are empty
		file := s.files[shard]
		switch {
		case len(m.Shards) == maxShardsNamed:
			return
		case file == nil:
			m.Shards = append(m.Shards, fmt.Sprintf("%d/%d of %v", shard, s.shards, s.Plan))
		case file.Rows < file.Header.Share():
			m.Unfinished = append(m.Unfinished, file.Path())
		}
	}
}
