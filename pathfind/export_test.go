package pathfind

// MovesTo lets the tests check when a flood reached each cell.
var MovesTo = (*Finder).moves
