"""Times iriscam beside its peers. Run `python -m benchmarks.speed --help`; see docs/speed.md."""
