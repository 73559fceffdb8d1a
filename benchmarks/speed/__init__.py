"""Speed, memory and disk, as ratios in one run."""
