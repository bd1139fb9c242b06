"""The review console, corrections and guardrails."""
