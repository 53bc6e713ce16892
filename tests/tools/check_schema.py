#!/usr/bin/env python3
"""Checks JSON files against a JSON Schema. Exits 1 if any breaks it."""

import argparse
import json
import sys
from pathlib import Path

import jsonschema


def close_objects(node: object) -> None:
    """Makes every object with listed keys reject the others."""
    if isinstance(node, dict):
        if "type" in node and "properties" in node:
            node.setdefault("additionalProperties", False)
        for child in node.values():
            close_objects(child)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("schema", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument(
        "--closed", action="store_true", help="reject keys that the schema lacks"
    )
    arguments = parser.parse_args()

    schema = json.loads(arguments.schema.read_bytes())
    if arguments.closed:
        close_objects(schema)
    validator = jsonschema.validators.validator_for(schema, default=None)
    if validator is None:
        parser.error(f"{arguments.schema} does not name a JSON Schema draft")
    validator.check_schema(schema)

    problems = []
    for path in arguments.files:
        try:
            document = json.loads(path.read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            problems.append(f"{path}: {error}")
            continue
        problems += [
            f"{path}: {error.json_path}: {error.message[:200]}"
            for error in validator(schema).iter_errors(document)
        ]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
