"""Cards: what is known about a person or a thing. A card is a view, and is never stored."""
