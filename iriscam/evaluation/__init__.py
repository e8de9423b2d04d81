"""Error rates, trial lists and the reproductions of the two papers."""
