"""Checks a trace of the Bot API stand-in against aiogram's models: each request, and each reply.

    BOT_API_TRACE=$PWD/trace.jsonl npx playwright test --project bot --grep-invert decoded
    python3 tools/shapes.py trace.jsonl
"""

import json
import sys
from collections import Counter

from aiogram import methods
from pydantic import BaseModel, ValidationError


def unknown_fields(value):
    """aiogram keeps the fields that it does not know, where a misspelt one would hide."""
    if isinstance(value, list):
        return [name for item in value for name in unknown_fields(item)]
    if isinstance(value, BaseModel):
        inner = [getattr(value, name) for name in value.model_fields_set]
        return list(value.model_extra or {}) + unknown_fields(inner)
    return []


checked, wrong = Counter(), Counter()
with open(sys.argv[1], encoding="utf-8") as trace:
    for call in map(json.loads, trace):
        name = call["method"]
        method = getattr(methods, name[0].upper() + name[1:])
        checked[name] += 1
        try:
            reply = methods.Response[method.__returning__].model_validate(call["reply"])
            problems = unknown_fields([method.model_validate(call["parameters"]), reply])
        except ValidationError as error:
            problems = [".".join(map(str, error.errors()[0]["loc"]))]
        wrong.update(f"{name}: {problem}" for problem in problems)

print("checked:", dict(checked))
print("wrong:", dict(wrong))
sys.exit(bool(wrong))
