"""Finding and settling disagreements between records."""
