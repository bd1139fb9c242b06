"""The NLI and embedding models, and how they are run."""
