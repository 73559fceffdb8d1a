"""Find the records that bear on a query, and put them in order."""
