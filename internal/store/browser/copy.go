//go:build js

package browser

import (
	"cmp"
	"math"
)

func (s *Storage) Copy(from, to string) error {
	text, err := s.Read(from, math.MaxInt64)
	if err != nil {
		return err
	}
	return s.Update(to, math.MaxInt64, func(earlier string) (string, error) { return cmp.Or(earlier, text), nil })
}
