import re

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """Replace NUL, which PostgreSQL refuses, and lone surrogates, which are not UTF-8."""
    return _UNSTORABLE.sub("\ufffd", text)
