package msg

var runTexts = []entry{}
