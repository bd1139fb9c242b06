"""The audit file, and the jobs that join sources, sampling, scoring and sinks."""
