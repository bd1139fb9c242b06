"""Sample designs, estimates with intervals, and drift tests."""
