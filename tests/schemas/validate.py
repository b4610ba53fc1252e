"""Prints what a JSON Schema has against the YAML or JSON on standard input."""

import json
import sys

import jsonschema
import yaml

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
validator = jsonschema.validators.validator_for(schema)
validator.check_schema(schema)
for error in validator(schema).iter_errors(yaml.safe_load(sys.stdin.buffer)):
    print(list(error.absolute_path), error.message)
