//go:build !js

package canvas

const redShift, blueShift = 16, 0
