SELECT headword, senses FROM headwords
