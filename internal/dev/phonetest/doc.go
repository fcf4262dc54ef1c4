// Package phonetest plays the real screens with a finger, as the window's painter lays them out for phones.
package phonetest
