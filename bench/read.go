package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"klondike/engine/notation"
)

// oldSuites are those of a report that has neither settings nor fingerprints. No flag changed their deals, so their
// fingerprints are known. They stay as they are when today's suites change.
var oldSuites = Report{Suites: []Suite{
	{Name: "typical", Rules: closed, Deals: 2000, Fingerprint: "0784a4c40e1a2e80"},
	{Name: "lost", Rules: closed, Deals: 300, Fingerprint: "b063f196b854c824"},
	{Name: "hard", Rules: closed, Deals: 20, Fingerprint: "0b5eb1d06c5594cf"},
	{Name: "typical", Rules: faceUp, Deals: 2000, Fingerprint: "374a82cac18bdac6"},
	{Name: "lost", Rules: faceUp, Deals: 300, Fingerprint: "6ac51e6433b82ffd"},
	{Name: "hard", Rules: faceUp, Deals: 20, Fingerprint: "cce3892b2348ff0f"},
}}

// ReadReport reads a Report that any release wrote as JSON.
func ReadReport(file io.Reader) (Report, error) {
	text, err := notation.ReadText(file)
	if err != nil {
		return Report{}, err
	}
	report, err := parseReport(strings.TrimSpace(text))
	if err != nil {
		return Report{}, fmt.Errorf("this is not a result of bench --json: %w", err)
	}
	return report, nil
}

func parseReport(text string) (report Report, _ error) {
	if text == "" {
		return report, errors.New("it is empty")
	} else if text[0] != '{' {
		return report, fmt.Errorf("it starts with %.20q, and not with a JSON object", text)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&report); err != nil {
		return report, inPlainWords(err)
	}
	switch rest := strings.TrimSpace(text[decoder.InputOffset():]); {
	case report.Suites == nil:
		return report, errors.New(`it has no "suites"`)
	case rest != "":
		return report, fmt.Errorf("the first result is followed by %.20q; keep one result to a file", rest)
	case len(report.Suites) == 0:
		return report, errors.New("it has no finished suite")
	}
	for i, s := range report.Suites {
		if old, _ := oldSuites.find(s); report.Settings == nil && s.Fingerprint == "" && s.Deals == old.Deals {
			report.Suites[i].Fingerprint = old.Fingerprint
		}
		if fault := report.faultIn(i); fault != "" {
			return report, fmt.Errorf("suite %d %s", i+1, fault)
		}
	}
	if report.Signature != 0 && report.Signature != sign(report.Suites) {
		return report, errors.New(`its suites' "nodes" do not add up to its "signature"`)
	}
	return report, nil
}

func inPlainWords(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("its JSON is cut short")
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot be a JSON %.40s", wrong.Field, wrong.Value)
	}
	return fmt.Errorf("its JSON cannot be read: %.100w", err)
}

// faultIn checks all that a comparison uses of one suite, and is empty if it is sound.
func (r Report) faultIn(i int) string {
	const shortest, longest = 1e-9, 1e9 // seconds; no clock gives a time beyond these, and a ratio could overflow
	switch s := r.Suites[i]; {
	case s.Name == "":
		return `has no "name"`
	case s.Rules.Validate() != nil:
		return `has no valid "rules"`
	case s.Deals <= 0:
		return `has no count of "deals"`
	case s.Nodes < 0:
		return `has negative "nodes"`
	case s.Seconds < shortest || s.Seconds > longest:
		return `has no possible time in "seconds"`
	case s.Fingerprint == "":
		return `has no "fingerprint" to tell its deals by`
	case r.indexOf(s) < i:
		return "repeats an earlier one"
	}
	return ""
}
