MODEL_URL = "http://127.0.0.1:28400/v1"


def find_order(order_id: str) -> str:
    """Look up an order."""
    return f"{order_id} shipped"


def instructions(context: dict) -> str:
    return f"The customer's plan is {context.get('plan', '')}."
