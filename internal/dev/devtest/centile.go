package devtest

import "slices"

// Centile returns the value that so many in a hundred do not exceed.
func Centile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)*percent+99)/100-1]
}
