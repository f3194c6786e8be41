"""Writes the licences of all that is compiled into the wheel, the command and the playground.

Each text is the crate's own file, with its copyright line. With --check, nothing is written, and
the exit status says whether the files are up to date.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
# The wheel holds the whole command, so its notices serve for that too.
TARGETS = {
    "arad-py": ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"],
    "arad-web": ["wasm32-unknown-unknown"],
}
NOTICE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE")


def cargo(*words: str) -> str:
    """What cargo prints."""
    return subprocess.check_output(["cargo", *words, "--locked"], cwd=ROOT, encoding="utf-8")


def compiled_into(package: str) -> set[str]:
    """The name and version of each crate."""
    targets = [f"--target={target}" for target in TARGETS[package]]
    tree = cargo("tree", "-p", package, "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    return {" ".join(line.split()[:2]) for line in tree.splitlines()}


def notices_of(crate: dict[str, Any]) -> list[str]:
    """Its licence files. Where it offers a choice, the MIT licence is taken."""
    folder = Path(crate["manifest_path"]).parent
    files = sorted(path for path in folder.iterdir() if path.name.upper().startswith(NOTICE_NAMES))
    mit = [path for path in files if "MIT" in path.name.upper()]
    if mit and " AND " not in crate["license"]:
        files = mit
    # The fonts that a crate carries have a licence of their own.
    files += folder.glob("assets/*/LICENSE")
    texts = [path.read_text(encoding="utf-8").strip() for path in files if path.is_file()]
    return texts or [f"Licensed as {crate['license']}. See {crate['repository']}"]


def shortened(text: str, own: str) -> str:
    """Where `text` has the very terms of our `own` licence, it points to them."""
    terms = own[own.index("Permission is hereby granted") :]
    pattern = r"\s+".join(re.escape(word) for word in terms.split())
    return re.sub(pattern, "(The terms of the MIT licence, as for arad above.)", text)


def notices(package: str, crates: list[dict[str, Any]]) -> str:
    """Each text once, under the crates that it covers."""
    own = (ROOT / "LICENSE").read_text(encoding="utf-8").strip()
    wanted = compiled_into(package)
    covered = defaultdict(set)
    for crate in crates:
        if crate["source"] and f"{crate['name']} v{crate['version']}" in wanted:
            for text in notices_of(crate):
                covered[shortened(text, own)].add(crate["name"])
    sections = sorted(f"{', '.join(sorted(names))}\n\n{text}" for text, names in covered.items())
    return f"\n\n{'=' * 80}\n".join([f"arad\n\n{own}", *sections]) + "\n"


if __name__ == "__main__":
    all_crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    for name in TARGETS:
        file, text = ROOT / "crates" / name / "NOTICES.txt", notices(name, all_crates)
        if "--check" not in sys.argv:
            file.write_text(text, encoding="utf-8")
        elif file.read_text(encoding="utf-8") != text:
            sys.exit(f"{file} is out of date: run python3 .ci/write_notices.py")
