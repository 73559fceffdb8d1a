"""Measurements of Sayso through its public interface. Run each with `python -m`."""
