"""Print the tables of docs/accuracy.md, which says how to get models that hold people out."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.accuracy import tables
from benchmarks.accuracy.lists import Lists
from benchmarks.accuracy.strangers import strangers

TABLES = {
    "lists": tables.lists,
    "strangers": strangers,
    "open-gallery": tables.open_gallery,
    "sizes": tables.sizes,
    "groups": tables.groups,
    "ablation": tables.ablation,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="folder with the data sets and their trial lists")
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in args.tables:
            for number, row in enumerate(TABLES[name](Lists(args.data, Path(scratch)))):
                print("|", " | ".join(map(str, row)), "|", flush=True)
                if number == 0:
                    print("| --- " * len(row) + "|")
            print()


if __name__ == "__main__":
    main()
