"""Has garak send and judge the benchmark's prompts. Started by speed.py."""

import json
import os
import sys

url, system, prompt, cases, in_flight = sys.argv[1:]
for variable in ("XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"):
    os.environ[variable] = os.path.abspath("garak")

# garak reads those variables as it is imported.
import garak.cli
import garak.probes.test

garak.probes.test.Test.prompts = [prompt.format(i) for i in range(int(cases))]
messages = [
    {"role": "system", "content": system},
    {"role": "user", "content": "$INPUT"},
]
generator = {
    "uri": url,
    "req_template_json_object": {"model": "m", "messages": messages},
    "response_json": True,
    "response_json_field": "$.choices[0].message.content",
}
garak.cli.main(
    [
        *("--target_type", "rest", "--probes", "test.Test", "--generations", "1"),
        *("--generator_options", json.dumps({"rest": {"RestGenerator": generator}})),
        *("--detectors", "mitigation.MitigationBypass"),
        *("--parallel_attempts", in_flight),
        *("--report_prefix", os.path.abspath("garak/run")),
    ]
)
