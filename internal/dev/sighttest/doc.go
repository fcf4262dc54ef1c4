// Package sighttest plays the real screens in both front ends, and checks that nothing hides the game.
package sighttest
