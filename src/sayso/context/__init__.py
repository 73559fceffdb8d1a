"""Fit memories into a token budget, labelled so that a model can weigh them."""
