package sample

var tested = say("Only in a test")
