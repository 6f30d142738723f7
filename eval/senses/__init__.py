"""The experiments of Ohashi, Kobayashi and Masuyama: which listed sense does a word have?"""
