package canvas

// A browser wants a pixel's bytes as red, green, blue and alpha.
const redShift, blueShift = 0, 16
