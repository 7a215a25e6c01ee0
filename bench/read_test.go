package bench

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

// oldJSON is what the binary of commit 1d7b445 printed for bench --json --workers 2.
func oldJSON(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/report-1d7b445.json")
	require.NoError(t, err)
	return string(data)
}

func read(t *testing.T, text string) Report {
	t.Helper()
	report, err := ReadReport(strings.NewReader(text))
	require.NoError(t, err)
	return report
}

// oldHardSeeds are the hard lists of 1d7b445. Its other suites are still today's.
var oldHardSeeds = map[engine.Rules]string{
	closed: `4003235 4004242 4006115 4006246 4009080 4011132 4019406 4027894 4030515 4033845
		4035548 4036242 4037696 4038303 4041290 4042639 4044129 4044487 4045234 4045856`,
	faceUp: `4003235 4004242 4006115 4006246 4009080 4009286 4011132 4015895 4016794 4028433
		4030058 4035548 4036242 4037696 4038303 4041290 4044487 4044985 4045234 4045856`,
}

func deal(t *testing.T, seeds string) (deals []engine.Position) {
	t.Helper()
	for seed := range strings.FieldsSeq(seeds) {
		p, err := numbering.Deal(numbering.Default, seed)
		require.NoError(t, err)
		deals = append(deals, p)
	}
	return deals
}

// This also fails if the way to take a fingerprint changes, which would orphan every report that users have kept.
func TestAnOldReportGetsTheFingerprintsOfItsDeals(t *testing.T) {
	report := read(t, oldJSON(t))
	require.Len(t, report.Suites, 6)
	assert.EqualValues(t, 1970331, report.Signature)
	for i, s := range report.Suites {
		deals, err := suiteSpecs[i].deals()
		require.NoError(t, err)
		if s.Name == "hard" {
			deals = deal(t, oldHardSeeds[s.Rules])
		}
		assert.Equal(t, fingerprint(s.Rules, deals), s.Fingerprint, "%s, %v", s.Name, s.Rules)
	}
}

func TestAFingerprintCoversTheDealsAndTheirOrder(t *testing.T) {
	seen := map[string]bool{}
	for _, seeds := range []string{"1 2", "2 1", "1 3", "1"} {
		seen[fingerprint(closed, deal(t, seeds))] = true
	}
	assert.Len(t, seen, 4)
}

func TestAReportReadsBackAsItWasWritten(t *testing.T) {
	report := run(t, solver.Options{Workers: 1, Method: solver.SearchOnly, MaxNodes: 1})
	text, err := json.MarshalIndent(report, "", "\t")
	require.NoError(t, err)
	assert.Equal(t, report, read(t, string(text)))
}

func TestAReportReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := oldJSON(t)
	windows := strings.ReplaceAll(strings.ReplaceAll(clean, ",", ",\n"), "\n", "\r\n")
	powerShell, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	require.NoError(t, err)
	for _, saved := range []string{"\uFEFF" + clean, windows, powerShell, "# before the change\n\n" + clean} {
		assert.Equal(t, read(t, clean), read(t, saved))
	}
}

func TestAnyOtherFileIsRefusedWithItsCause(t *testing.T) {
	good := oldJSON(t)
	with := func(old, changed string) string { return strings.Replace(good, old, changed, 1) }
	for cause, text := range map[string]string{
		"it is empty":                        " \r\n",
		`it starts with "One worker`:         "One worker  deals  unknown",
		`it starts with "[1, 2]"`:            "[1, 2]",
		`it has no "suites"`:                 `{"seed": "1"}` + "\n" + `{"seed": "2"}`,
		"cut short":                          good[:len(good)/2],
		"invalid character":                  with(`"suites":`, `"suites"`),
		"keep one result to a file":          good + good,
		"no finished suite":                  `{"suites": [], "gains": []}`,
		`"suites" cannot be a JSON number`:   `{"suites": 3}`,
		`suite 1 has no "name"`:              `{"suites": [null]}`,
		`suite 1 has no valid "rules"`:       with(`"draw":3`, `"draw":0`),
		`suite 2 has no count of "deals"`:    with(`"deals":300,`, ""),
		`suite 1 has negative "nodes"`:       with(`"nodes":`, `"nodes":-`),
		`suite 1 has no possible time`:       with(`"seconds":`, `"time":`),
		`suite 2 has no "fingerprint"`:       with(`"deals":300`, `"deals":200`),
		`suite 1 has no "fingerprint"`:       with(`"gains"`, `"settings":{},"gains"`),
		"suite 4 repeats an earlier one":     with(`"face_up":true`, `"face_up":false`),
		"method must be auto, search or pro": with(`"gains"`, `"settings":{"method":"luck"},"gains"`),
		"do not add up":                      with(`"nodes":652818,`, ""),
		"larger than 1024 KiB":               strings.Repeat(good, 1000),
	} {
		_, err := ReadReport(strings.NewReader(text))
		assert.ErrorContains(t, err, cause)
	}
}
