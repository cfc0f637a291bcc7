"""Keeping values in step with a pipeline."""

from typing import Any

from amaranth import Module, Signal

__all__ = ["delayed"]


def delayed(m: Module, name: str, value: Any, clocks: int = 1) -> Any:
    """``value`` as it was ``clocks`` clocks ago, in the same shape."""
    for clock in range(clocks):
        register = Signal(value.shape(), name=f"{name}_{clock + 1}")
        m.d.sync += register.eq(value)
        value = register
    return value
