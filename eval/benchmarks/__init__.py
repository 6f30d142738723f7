"""Timings, each run as `python -m eval.benchmarks.NAME`."""
