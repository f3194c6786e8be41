"""The `arad` command."""

import sys

from . import _native


def main() -> int:
    """Carries out the command line, and returns the exit status."""
    return _native.main(["arad", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
