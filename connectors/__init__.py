"""Sources, sinks, log shapes and the chat client: all that talks to the outside."""
