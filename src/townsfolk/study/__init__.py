"""Studying runs: their tables, measures and reports, interviews and surveys, experiments, and the benchmark."""
