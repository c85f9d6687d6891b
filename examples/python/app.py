"""Stands in for your application. It is loaded once, and may be async."""

FACTS = {"refund": "Refunds take 30 days.", "shipping": "Shipping is free."}


def answer(case: dict[str, object]) -> dict[str, object]:
    prompt = str(case["prompt"]).lower()
    found = [fact for topic, fact in FACTS.items() if topic in prompt]
    greeting = "" if prompt.startswith("be brief") else "Thank you for asking. "
    return {"response": greeting + " ".join(found), "contexts": found}
