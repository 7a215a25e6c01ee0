package runfile

import _ "embed"

//go:embed player.sql
var playerSchema string

// A Player names the way in which the games of a run were played. It is empty in a file that has no player table.
type Player string

// CountsWith reports whether the games of two runs under the same rules may be counted together. A mean over two players
// would be that of neither.
//
// The files that name no player are those of version bc05a78. With unlimited passes it wins as often as today's player does,
// to within what 20,000 games can tell, so those runs can still be finished.
func (h Header) CountsWith(other Header) bool {
	return h.Player == other.Player || h.Rules.Passes == 0 && (h.Player == "" || other.Player == "")
}

func (f *file) readPlayer() (p Player, err error) {
	var isNamed bool
	if err = f.scan("SELECT count(*) FROM sqlite_schema WHERE name = 'player'", &isNamed); err == nil && isNamed {
		err = f.scan("SELECT coalesce(max(name), '') FROM player", &p)
	}
	return p, err
}
