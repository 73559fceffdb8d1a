"""Pure functions on text: search terms, sentences, chunks and dates. No database, no model."""
