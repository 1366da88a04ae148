package msg

var generateTexts = []entry{}
