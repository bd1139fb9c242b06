"""The marks that loggers leave where they cut or withhold text."""

import re

CUT_SHORT = re.compile(
    r"litellm_truncated|redacted-by-litellm|__REDACTED__|\.\.\. ?truncated\b"
    r"|[\[<(][. …]*(?:(?:\d[\d,]* )?\w+ )?truncated\b[^\[\]<>()]{0,40}[\]>)]",
    re.I,
)
