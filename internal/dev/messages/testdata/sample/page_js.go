package sample

var download = say("Download")
