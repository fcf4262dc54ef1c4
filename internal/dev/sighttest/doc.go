// Package sighttest plays the real screens in both front ends, and checks that nothing hides the game and that text stands out.
package sighttest
