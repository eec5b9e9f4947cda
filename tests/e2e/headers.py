"""What the library promises in its headers."""
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def public_functions():
    text = "".join(header.read_text() for header in (ROOT / "include/hitlab").iterdir())
    return set(re.findall(r"\b(hit_\w+)\(", re.sub(r"/\*.*?\*/", "", text, flags=re.S)))
