package main

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// decimalFlag adds a flag that takes a whole number. pflag's own would read 010 as eight, and scripts pad their numbers.
func decimalFlag[T int | int64](cmd *cobra.Command, target *T, name string, byDefault T, usage string) {
	*target = byDefault
	cmd.Flags().Var(decimal[T]{target}, name, usage)
}

type decimal[T int | int64] struct{ target *T }

func (d decimal[T]) Type() string   { return "int" }
func (d decimal[T]) String() string { return strconv.FormatInt(int64(*d.target), 10) }

func (d decimal[T]) Set(text string) error {
	if !regexp.MustCompile(`^[-+]?\d+(_\d+)*$`).MatchString(text) {
		return errors.New("must be a whole number in decimal digits")
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), 10, 64)
	if err != nil || int64(T(n)) != n {
		return errors.New("has too many digits")
	}
	*d.target = T(n)
	return nil
}
