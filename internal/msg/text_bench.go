package msg

var benchTexts = []entry{}
