package msg

var situationTexts = []entry{}
