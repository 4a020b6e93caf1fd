"""Checks that the editor has help for all of the add-on: check_help.py extension_api.json."""

import json
import sys
from pathlib import Path

api = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
classes = [entry for entry in api["classes"] if entry["name"].startswith("Carom")]
texts: dict[str, str] = {}
for entry in classes:
    texts[entry["name"] + " in brief"] = entry.get("brief_description", "")
    texts[entry["name"]] = entry.get("description", "")
    constants = [value for enum in entry.get("enums", []) for value in enum["values"]]
    for member in entry["methods"] + constants:
        texts[f"{entry['name']}.{member['name']}"] = member.get("description", "")
lacking = [name for name, text in texts.items() if not text.strip()]
if lacking or not classes:
    sys.exit(f"These have no help in the editor: {lacking or 'all the classes'}")
print(f"{len(texts)} entries have help in the editor")
