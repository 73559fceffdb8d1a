"""Bring files in: find them, read each into pieces, and keep the store in step with them."""
