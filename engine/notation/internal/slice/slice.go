// Package slice has what the readers need and package slices lacks.
package slice

import "slices"

// Count is the number of items that pass the test.
func Count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// Filter is a copy with only the items that pass the test.
func Filter[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

// Map is what f makes of each item.
func Map[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// Reversed is a copy in the opposite order.
func Reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}
