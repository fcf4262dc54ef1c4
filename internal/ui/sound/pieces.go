package sound

// pieces holds one for each scenery that a level may name.
var pieces = map[string]*piece{"lawn": stroll, "water": barcarolle, "orchard": nocturne, "snow": waltz, "palace": pavane}

// A stroll in C major, for flute and marimba.
var stroll = &piece{
	scale: "C D E F G A B", beatsPerMinute: 108, beatsPerBar: 4, echo: 0.15,
	chords: `
		C  | Am | F    | G
		C  | Em | F G  | C
		F  | G  | Em   | Am
		Dm | G  | C Am | Dm G
		C  | Am | F    | G
		Am | F  | Dm G | C`,
	parts: []part{
		{on: flute, loudness: 0.17, ring: 0.05, bars: `
			E5 -  G5 E5 C5 -  D5 E5 | C5 -  A4 -  -  -  .  C5 | A4 C5 F5 -  A5 -  G5 F5 | D5 -  -  .
			E5 -  G5 E5 C5 -  E5 G5 | B5 -  G5 -  E5 -  .  G5 | A5 -  F5 A5 G5 -  D5 -  | C5 -  -  .
			.  .  A5 -  A5 G5 F5 -  | G5 -  -  D5 B4 -  D5 -  | .  .  G5 -  G5 F5 E5 -  | E5 -  -  C5 A4 -  C5 -
			D5 -  F5 -  A5 -  G5 F5 | G5 -  -  -  B4 -  D5 -  | E5 -  G5 -  C6 -  B5 A5 | F5 A5 G5 .
			E5 -  G5 E5 C5 -  D5 E5 | C5 -  A4 -  -  C5 E5 G5 | A5 -  -  F5 C5 -  F5 A5 | G5 -  -  .
			C6 -  B5 A5 E5 -  A5 G5 | A5 -  G5 F5 C5 -  .  .  | D5 -  F5 A5 G5 F5 D5 B4 | C5 -  .  .`},
		{on: marimba, loudness: 0.13, ring: 0.3, lowest: "G3", bars: `
			. . 123 . . 1 23 . | . . 123 . . 1 23 . | . . 123 . . 1 23 . | . 1 2 3 4 3 2 .`},
		{on: doubleBass, loudness: 0.26, ring: 0.1, bars: `
			C3 G2 | A2 E3 | F2 C3 | G2 - A2 B2
			C3 G2 | E3 B2 | F2 G2 | C3 - G2 E2
			F2 C3 | G2 D3 | E3 B2 | A2 - B2 C3
			D3 A2 | G2 B2 | C3 A2 | D3 - G2 B2
			C3 G2 | A2 E3 | F2 C3 | G2 - B2 G2
			A2 E3 | F3 C3 | D3 G2 | C3 - G2 B2`},
	},
}

// A boat song in E flat major, for vibraphone and a rippling harp.
var barcarolle = &piece{
	scale: "Eb F G Ab Bb C D", transpose: 3, beatsPerMinute: 56, beatsPerBar: 2, echo: 0.35,
	chords: `
		Eb  | Abmaj7 | Eb | Bb
		Cm  | Gm     | Ab | Bb
		Eb  | Abmaj7 | Gm | Cm
		Fm  | Bb     | Eb | Eb
		Ab  | Bb     | Gm | Cm
		Fm7 | Gm     | Ab | Bb7`,
	parts: []part{
		{on: vibraphone, loudness: 0.21, ring: 0.8, bars: `
			G5  - -  Bb5 -   G5  | Eb5 - -  C5  - Eb5 | G5  - F5  Eb5 -   G5 | F5
			G5  - -  C6  -   G5  | Bb5 - -  D5  - G5  | Ab5 - G5  Eb5 -   C5 | D5  F5
			G5  - -  Bb5 -   Eb6 | C6  - -  G5  - Ab5 | Bb5 - G5  D5  -   F5 | Eb5 G5
			Ab5 - G5 F5  -   C5  | D5  - F5 Bb5 - D5  | Eb5                  | . . . Bb4 Eb5 G5
			C6  - -  -   Bb5 Ab5 | Bb5 F5             | Bb5 - -   -   Ab5 G5 | G5  Eb5
			Ab5 - -  -   G5  F5  | G5  - -  D5  - Bb4 | C5  - Eb5 Ab5 -   G5 | F5`},
		{on: harp, loudness: 0.11, ring: 0.8, lowest: "G3", bars: `
			1 2 3 4 3 2 | 1 2 3 4 3 2 | 1 3 2 4 3 2 | 1 - 2 - 3 - 4 5 6 5 4 3`},
		{on: doubleBass, loudness: 0.2, ring: 0.3, bars: `
			Eb3 | Ab2 | Eb3     | Bb2
			C3  | G2  | Ab2     | Bb2
			Eb3 | Ab2 | G2      | C3
			F2  | Bb2 | Eb3 Bb2 | Eb3 G2
			Ab2 | Bb2 | G2      | C3
			F2  | G2  | Ab2     | Bb2 D3`},
	},
}

// A nocturne in B minor, for clarinet and guitar, with crickets.
var nocturne = &piece{
	scale: "B C# D E F# G A", transpose: 2, beatsPerMinute: 70, beatsPerBar: 4, echo: 0.3,
	chords: `
		Bm    | Gmaj7 | D   | A
		Bm    | Em    | G   | F#m
		G     | D     | Em  | Bm
		Gmaj7 | Em    | F#m | Bm`,
	parts: []part{
		{on: clarinet, loudness: 0.17, ring: 0.1, bars: `
			F#4 - -  B4 D5 - C#5 B4  | B4  - -  -   F#4 - G4 - | A4 - -  D5 F#5 - E5 D5 | C#5 - -   .
			F#4 - -  B4 D5 - E5  F#5 | G5  - -  F#5 E5  - B4 - | D5 - -  B4 G4  - A4 B4 | C#5 - A4  .
			.   . D5 E5 G5 - -   -   | F#5 - E5 D5  A4  - -  - | .  . B4 D5 E5  - -  -  | D5  - C#5 B4 F#4 - - -
			G4  - B4 -  D5 - F#5 -   | E5  - -  D5  B4  - G4 - | A4 - -  -  C#5 - -  A4 | B4  - -   .`},
		{on: guitar, loudness: 0.14, ring: 0.9, lowest: "E3", bars: `. 1 2 3 - 2 4 2 | . 1 2 3 - 2 13 -`},
		{on: doubleBass, loudness: 0.22, ring: 0.4, bars: `
			B2 | G2 | D3  | A2
			B2 | E2 | G2  | F#2
			G2 | D3 | E3  | B2
			G2 | E2 | F#2 | B2 - - F#2`},
		{on: glass, loudness: 0.03, bars: `. | . | . | . . . . . . . . . . . . . . . . . . . . . . B7 B7 B7 . . B7 B7 B7 . .`},
	},
}

// A waltz in A major, for a music box, violins and sleigh bells.
var waltz = &piece{
	scale: "A B C# D E F# G#", transpose: -3, beatsPerMinute: 100, beatsPerBar: 3, echo: 0.4,
	chords: `
		A   | C#m | D | A
		Bm  | F#m | D | E
		A   | C#m | D | F#m
		Bm  | E   | A | A
		F#m | D   | A | E
		F#m | Bm  | D | E7`,
	parts: []part{
		{on: musicBox, loudness: 0.18, ring: 0.9, bars: `
			E6  C#6 A5             | G#5 -  E5             | F#5 A5  D6           | C#6
			D6  B5  F#5            | A5  -  C#6            | F#6 -   E6 D6  A5 -  | B5
			E6  C#6 A5             | G#5 -  -   -   C#6 E6 | F#6 D6  A5           | C#6 -   A5
			B5  -   D6  C#6 B5 F#5 | G#5 B5 E6             | A5                   | .   .   E5 A5 C#6 E6
			F#6 -   -   E6  C#6 -  | D6  -  -   C#6 A5  -  | E6  -   -  C#6 A5 -  | B5  G#5 E5
			A5  C#6 F#6 -   E6 C#6 | B5  D6 F#6 -   D6  B5 | A5  F#5 A5           | G#5 B5  D6`},
		{on: musicBox, loudness: 0.07, ring: 0.3, lowest: "E4", bars: `. 12 23`},
		{on: violins, loudness: 0.042, ring: 0.5, lowest: "G#3", bars: `123`},
		{on: harp, loudness: 0.19, ring: 0.3, bars: `
			A2  | C#3 | D3 | A2
			B2  | F#2 | D3 | E3
			A2  | C#3 | D3 | F#3
			B2  | E3  | A2 | A2 - G#2
			F#2 | D3  | A2 | E3
			F#3 | B2  | D3 | E3`},
		{on: sleighBell, loudness: 0.045, bars: `. E7 E7 | . . E7 E7 E7 .`},
	},
}

// A pavane, the peacock's own dance, in G minor for oboe, harpsichord, viol and drum.
var pavane = &piece{
	scale: "G A Bb C D Eb F F#", transpose: -2, beatsPerMinute: 84, beatsPerBar: 4, echo: 0.3,
	chords: `
		Gm | F  | Gm   | D
		Bb | F  | Cm D | Gm
		Bb | F  | Eb   | Bb
		Cm | Gm | Cm D | Gm`,
	parts: []part{
		{on: oboe, loudness: 0.17, ring: 0.03, bars: `
			G5  - D5 G5            | A5 - -  G5  F5  - C5 -  | D5 - G5  A5 Bb5 -  A5  G5  | F#5 - D5 .
			F5  - D5 F5            | A5 - -  Bb5 C6  - A5 -  | G5 - Eb5 G5 A5  -  F#5 -   | G5  - -  .
			Bb5 - F5 Bb5           | A5 - G5 F5  C5  - F5 -  | G5 - -   -  Eb5 F5 G5  Eb5 | F5  - D5 .
			Eb5 - -  D5 C5 - Eb5 - | D5 - G5 -   Bb5 - A5 G5 | G5 - Eb5 C5 D5  -  F#5 -   | G5  - -  .`},
		{on: harpsichord, loudness: 0.16, ring: 0.3, lowest: "A3", bars: `
			123 - 23 23 | 123 - 23 23 | 1 3 2 3 1 3 2 3 | 123 - - - 1 2 3 4 5 4 3 2 3 - - -`},
		{on: viol, loudness: 0.15, ring: 0.05, bars: `
			G2  - Bb2 G2  | F2 - A2 F2  | G2  - Bb2 G2  | D3  - D3  C3
			Bb2 - D3  Bb2 | F2 - A2 F3  | C3  D3        | G2  - G2  A2
			Bb2 - D3  Bb2 | F3 - C3 F3  | Eb3 - Bb2 Eb3 | Bb2 - D3  Bb2
			C3  - Eb3 C3  | G2 - D3 Bb2 | C3  D3        | G2  - Bb2 D3`},
		{on: tabor, loudness: 0.12, bars: `D3 . D3 D3`},
	},
}
