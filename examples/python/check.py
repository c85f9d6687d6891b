"""A check returns True or False, a score from 0 to 1, or either with a reason."""

from typing import TypedDict


class Answer(TypedDict):
    response: str
    options: dict[str, int]


def evaluate(answer: Answer) -> dict[str, object]:
    words = len(answer["response"].split())
    return {"score": words <= answer["options"]["most_words"], "reason": f"The answer has {words} words."}
