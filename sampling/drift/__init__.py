"""Drift tests: quality, mix, topic and volume."""
