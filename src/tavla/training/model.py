"""The two nets in NumPy, with their gradients. kernel/net.c computes the same functions."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tavla.engine.weights import BOARD_INPUTS, layer_shapes

Array = NDArray[np.float32]

OUTCOMES = 5
# A win moves the equity twice as far as a gammon does.
_OUTCOME_WEIGHTS = np.array([2, 1, 1, 1, 1], np.float32)
_HUBER = 0.06  # the pruning net should get small gaps right; large ones need only stay large


def fresh_layers(width: int, random: np.random.Generator) -> list[Array]:
    """Random weights, in the order of a weights file."""
    scales = (0.1, 0.1, 0.2, 0.05, 0.1, 0.02)
    layers = [
        random.normal(0, scale, shape).astype(np.float32)
        for scale, shape in zip(scales, layer_shapes(width), strict=True)
    ]
    layers[3][-1, :OUTCOMES] = 0, -2, -4, -2, -4
    return layers


def main_gradients(layers: list[Array], inputs: Array, targets: Array) -> tuple[list[Array], float]:
    """The cross-entropy's gradient for the four main layers, and the mean error in equity."""
    first = _relu(_affine(inputs, layers[0]))
    left, right = np.split(first, 2, axis=1)
    products = left * right
    second = _relu(_affine(products, layers[1]))
    third = _relu(_affine(second, layers[2]))
    logits = _affine(third, layers[3])
    errors = 0.5 + 0.5 * np.tanh(logits[:, :OUTCOMES] / 2) - targets

    at_logits = np.zeros_like(logits)
    at_logits[:, :OUTCOMES] = errors * _OUTCOME_WEIGHTS / len(inputs)
    at_third = at_logits @ layers[3][:-1].T * (third > 0)
    at_second = at_third @ layers[2][:-1].T * (second > 0)
    at_products = at_second @ layers[1][:-1].T
    at_products *= products > 0
    at_first = np.empty_like(first)
    np.multiply(at_products, right, out=at_first[:, : left.shape[1]])
    np.multiply(at_products, left, out=at_first[:, left.shape[1] :])
    pairs = (inputs, at_first), (products, at_second), (second, at_third), (third, at_logits)
    equity_error = np.abs(errors @ np.array([2, 1, 1, -1, -1], np.float32)).mean()
    return [_gradient(*pair) for pair in pairs], float(equity_error)


def pruning_gradients(
    layers: list[Array], favoured: Array, rivals: Array, gaps: Array
) -> list[Array]:
    """The gradient for the two pruning layers, which learn the gap between two plays of a roll."""
    inputs = np.concatenate([favoured[:, :BOARD_INPUTS], rivals[:, :BOARD_INPUTS]])
    hidden = _relu(_affine(inputs, layers[0]))
    of_favoured, of_rivals = np.split(hidden @ layers[1][:-1], 2)
    errors = np.clip(of_rivals - of_favoured - gaps[:, None], -_HUBER, _HUBER) / len(gaps)
    at_scores = np.concatenate([-errors, errors])
    at_hidden = at_scores * layers[1][:-1].T * (hidden > 0)
    return [_gradient(inputs, at_hidden), _gradient(hidden, at_scores)]


def _affine(inputs: Array, layer: Array) -> Array:
    outputs = inputs @ layer[:-1]
    outputs += layer[-1]
    return outputs


def _relu(values: Array) -> Array:
    np.maximum(values, 0, out=values)
    return values


def _gradient(inputs: Array, at_outputs: Array) -> Array:
    return np.vstack([inputs.T @ at_outputs, at_outputs.sum(axis=0)])
