"""A net for any family, for the tests whose answers do not depend on its judgement."""

import math
from functools import cache

from tavla.engine.kernel import Net
from tavla.engine.weights import HALF_BYTES, WIDTHS, Weights, layer_shapes
from tavla.native.library import load_kernel, read_weights, weights_path


def any_weights(family):
    """The shipped weights or, for a family that has none yet, weights that are all zero."""
    if weights_path(family).exists():
        return read_weights(weights_path(family), family)
    count = sum(map(math.prod, layer_shapes(family, WIDTHS[0], ())))
    return Weights(family, WIDTHS[0], bytes(HALF_BYTES * count), {})


@cache
def any_net(family):
    return Net(load_kernel(), any_weights(family))
