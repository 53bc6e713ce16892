"""Usage: schema_verdicts.py SCHEMA DOCUMENTS VERDICTS

DOCUMENTS is a JSON list of documents, in which a string is the path of a YAML file.
Writes a JSON list of whether the schema accepts each.
"""

import json
import sys
from pathlib import Path

import jsonschema
import yaml

schema_file, documents_file, verdicts_file = map(Path, sys.argv[1:])
schema = json.loads(schema_file.read_bytes())
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
verdicts = [
    validator.is_valid(
        yaml.safe_load(Path(each).read_bytes()) if isinstance(each, str) else each
    )
    for each in json.loads(documents_file.read_bytes())
]
verdicts_file.write_text(json.dumps(verdicts))
