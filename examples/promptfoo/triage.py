"""Stands in for an application that asks a model which team should get a ticket."""

import json

TEAMS: dict[str, list[str]] = {"billing": ["charge", "invoice"], "accounts": ["log in", "password"]}


def call_api(prompt: str, options: dict[str, dict[str, str]], context: dict[str, object]) -> dict[str, str]:
    text = prompt.lower()
    matching = (team for team, words in TEAMS.items() if any(word in text for word in words))
    team = next(matching, options["config"]["fallback"])
    return {"output": json.dumps({"team": team, "urgent": "twice" in text})}
