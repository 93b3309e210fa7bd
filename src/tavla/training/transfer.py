"""Turning one family's trained nets into the starting point of another family's."""

from __future__ import annotations

import numpy as np

from tavla.engine.inputs import BOARD_INPUTS, COMPUTED_INPUTS

from .model import Array


def first_layer_for(family: str, source_family: str, first_layer: Array) -> Array:
    """Return the first layer with the rows of this family's inputs.

    An input that both families have keeps its weights. Any other begins at zero, so that the net
    at first judges every position as it did before.
    """
    board_rows = first_layer[:BOARD_INPUTS]
    biases = first_layer[-1]
    known = dict(zip(COMPUTED_INPUTS[source_family], first_layer[BOARD_INPUTS:-1], strict=True))
    computed_rows = [known.get(name, np.zeros_like(biases)) for name in COMPUTED_INPUTS[family]]
    return np.vstack([board_rows, *computed_rows, biases])
