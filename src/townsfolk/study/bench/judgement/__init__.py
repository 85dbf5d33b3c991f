"""`bench judgement`: how well a model answers single questions, each put as one form."""
