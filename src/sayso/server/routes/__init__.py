"""The routes. Each is one call on the library, and is named after it."""
