"""Where the sources and the built programs are, and a way to run things."""
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("RUBIK_BIN", ROOT / "build")).resolve()


def output(*command: object, stdin: str = "") -> str:
    """What a command prints. It must succeed."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=stdin, capture_output=True, text=True, timeout=120)
    if done.returncode != 0:
        raise AssertionError(f"{' '.join(words)} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout
