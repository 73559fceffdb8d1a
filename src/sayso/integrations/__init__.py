"""Adapters for the agents that people already run. Each imports its own SDK, and no other."""
