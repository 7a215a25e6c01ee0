package engine

import (
	"reflect"
	"slices"
)

// DefaultRules is the game that is played when nothing else is asked for.
func DefaultRules() Rules { return Rules{Draw: 3} }

// A RuleName is a field of Rules, as JSON spells it. A list of them tells the rules that a user gave from those that
// were left at their defaults, which the values alone cannot.
type RuleName string

// RuleNames lists the fields of Rules in order. It reads them off the type, so a new rule cannot be left out.
func RuleNames() (names []RuleName) {
	for field := range reflect.TypeFor[Rules]().Fields() {
		names = append(names, RuleName(field.Tag.Get("json")))
	}
	return names
}

// With is r, except for the named rules, which are taken from other.
func (r Rules) With(other Rules, named []RuleName) Rules {
	for i, name := range RuleNames() {
		if slices.Contains(named, name) {
			reflect.ValueOf(&r).Elem().Field(i).Set(reflect.ValueOf(other).Field(i))
		}
	}
	return r
}
