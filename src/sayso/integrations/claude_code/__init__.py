"""Claude Code: hooks that journal and brief, and their installer."""
