"""Training, evaluation and benchmarks. Nothing that ships imports this."""
