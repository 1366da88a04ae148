package msg

var verifyTexts = []entry{}
