"""Lessons, and the habits that they become by being given again."""
