"""`python -m iriscam`."""

import sys

from iriscam.cli import main

if __name__ == "__main__":
    sys.exit(main())
