package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"klondike/engine/notation"
	"klondike/solver"
)

// ReadReport reads a Report that any release wrote as JSON. It fills in the fingerprints and the method where the
// release left them out.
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

func parseReport(text string) (Report, error) {
	var saved struct {
		Report
		Settings *Settings `json:"settings"` // nil from 1d7b445
	}
	if text == "" {
		return Report{}, errors.New("it is empty")
	}
	if text[0] != '{' {
		return Report{}, fmt.Errorf("it starts with %.20q, and not with a JSON object", text)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&saved); err != nil {
		return Report{}, inPlainWords(err)
	}
	report := saved.Report
	switch rest := strings.TrimSpace(text[decoder.InputOffset():]); {
	case report.Suites == nil:
		return report, errors.New(`it has no "suites"`)
	case rest != "":
		return report, fmt.Errorf("the first result is followed by %.20q; keep one result to a file", rest)
	case len(report.Suites) == 0:
		return report, errors.New("it has no finished suite")
	}
	if saved.Settings != nil {
		report.Settings = *saved.Settings
	} else {
		report.completeReleased()
	}
	if err := checkSuites(report.Suites); err != nil {
		return report, err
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
		return fmt.Errorf("%q cannot be a JSON %.40s", strings.TrimPrefix(wrong.Field, "Report."), wrong.Value)
	}
	return fmt.Errorf("its JSON cannot be read: %.100w", err)
}

// completeReleased adds what 1d7b445 did not write.
func (r *Report) completeReleased() {
	for i, s := range r.Suites {
		if known := releasedSuites[s.id()]; s.Fingerprint == "" && s.Deals == known.deals {
			r.Suites[i].Fingerprint = known.fingerprint
		}
	}
	// The first suite is of typical deals, and only a method that allows one stage ends them all in a late one.
	allEndedIn := func(stage solver.Stage) bool {
		return slices.ContainsFunc(r.Suites[0].Stages, func(s Share) bool { return s.Stage == stage.String() && s.Deals == 1 })
	}
	if allEndedIn(solver.StageSearch) {
		r.Settings.Method = solver.SearchOnly
	} else if allEndedIn(solver.StageProver) {
		r.Settings.Method = solver.ProverOnly
	}
}

// checkSuites makes sure of everything that a comparison uses.
func checkSuites(suites []Suite) error {
	const shortest, longest = 1e-9, 1e9 // seconds; no clock gives a time beyond these, and a ratio could overflow
	for i, s := range suites {
		var fault string
		switch {
		case s.Name == "":
			fault = `has no "name"`
		case s.Rules.Validate() != nil:
			fault = `has no valid "rules"`
		case s.Deals <= 0:
			fault = `has no count of "deals"`
		case s.Nodes < 0:
			fault = `has negative "nodes"`
		case s.Seconds < shortest || s.Seconds > longest:
			fault = `has no possible time in "seconds"`
		case s.Fingerprint == "":
			fault = `has no "fingerprint" to tell its deals by`
		case indexOf(suites, s.id()) < i:
			fault = "repeats an earlier one"
		default:
			continue
		}
		return fmt.Errorf("suite %d %s", i+1, fault)
	}
	return nil
}
