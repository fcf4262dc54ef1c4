package theme

import (
	"cmp"

	"snakegame/internal/look"
)

// Skin is a look's colours, as 0xRRGGBB.
type Skin struct{ Body, Marks, Head uint32 }

// The rival is darker than any other snake of a bluish colour, as purple is blue to those who cannot tell red from green.
var skins = [look.Count]Skin{
	look.Diamond:    {Body: 0x4280f2, Marks: 0xffd84a},
	look.Dotty:      {Body: 0xdb5604, Marks: 0xfff4dc},
	look.Sweetheart: {Body: 0xff9ecb, Marks: 0xc2185b},
	look.Ziggy:      {Body: 0xffdf38, Marks: 0x33260c},
	look.Bandit:     {Body: 0xcc2040, Marks: 0xfff4e8},
	look.Bubbles:    {Body: 0xf4f4f0, Marks: 0x39425c},
	look.Baron:      {Body: 0x8f5f3c, Marks: 0xf3d9a4},
	look.Dragon:     {Body: 0x12a88c, Marks: 0xffe08a},
	look.Rival:      {Body: 0x521c8c, Marks: 0xc9a0f5},
	look.Daisy:      {Body: 0x3d9c35, Marks: 0xffffff, Head: 0xffcc29},
	look.Koi:        {Body: 0xfffaf2, Marks: 0xf04a1c},
	look.Firefly:    {Body: 0x24483a, Marks: 0xeaff6a},
	look.Frost:      {Body: 0x74bcf8, Marks: 0xffffff, Head: 0xa8e2fc},
	look.Jewel:      {Body: 0xb8145a, Marks: 0xffd04a},
	look.Ember:      {Body: 0x5e1c16, Marks: 0xff7a1c, Head: 0xd8361c},
	look.Sunrise:    {Body: 0xff7d6b, Marks: 0xffe45c, Head: 0xffa63c},
	look.Bumble:     {Body: 0xffc014, Marks: 0x2e2118},
	look.Tiger:      {Body: 0xff8c1c, Marks: 0x2a1810},
	look.Shadow:     {Body: 0x2f3038, Marks: 0xd8e0ec},
	look.Candy:      {Body: 0xfff0f4, Marks: 0xf5386a, Head: 0xffb0c8},
	look.Rainbow:    {Body: 0x48c85a, Marks: 0xffe23c, Head: 0xefdcff},
	look.Harlequin:  {Body: 0xe02c3c, Marks: 0xffd23e, Head: 0xfff4e8},
	look.Plume:      {Body: 0x0c8a62, Marks: 0xf5c842, Head: 0x1f78e8},
}

// ownSkins are where a theme departs from the usual colours.
var ownSkins = map[Name]map[look.Look]Skin{
	Night: {
		look.Diamond: {Body: 0x62ecdc, Marks: 0xfff3b0},
		look.Dotty:   {Body: 0xff9436, Marks: 0xfff4dc},
	},
	Contrast: {
		look.Diamond: {Body: 0xffee00},
		look.Dotty:   {Body: 0x00e0ff},
		look.Ziggy:   {Body: 0x8cf000},
		look.Bandit:  {Body: 0xff3838, Marks: 0xffffff},
		look.Bubbles: {Body: 0xffffff},
		look.Baron:   {Body: 0xa07850},
		look.Rival:   {Body: 0x7020c4, Marks: 0xffffff},
	},
}

// Skin returns a look's colours. A theme of one colour must make its own shades of them.
func (n Name) Skin(l look.Look) Skin {
	skin, own := ownSkins[n][l]
	if !own {
		skin = skins[l]
	}
	skin.Head = cmp.Or(skin.Head, skin.Body)
	return skin
}
