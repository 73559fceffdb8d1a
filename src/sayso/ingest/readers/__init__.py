"""One reader a format. Each yields headings and pieces, and leaves cutting them to `passages`."""
