"""Machi Koro's own controls."""

from cogs.kit.controls import OrderChange, Panel


class SwapPanel(Panel, frozen=True, tag="swap"):
    """With what has been chosen so far."""

    target: int | None = None
    take: str | None = None


class Queue(OrderChange, frozen=True, tag="queue"):
    card: str


class Unqueue(OrderChange, frozen=True, tag="unqueue"): ...
