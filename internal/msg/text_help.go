package msg

var helpTexts = []entry{}
