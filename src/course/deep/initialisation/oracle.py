"""The golden values of initialisation. For a small signal, tanh is PyTorch's "linear"."""

import torch
from golden import Case, Golden
from oracles import PYTORCH


def case(layer: str, inputs: int, outputs: int) -> Case:
    """The spread is what PyTorch multiplies the same standard draws by."""
    torch.manual_seed(1)
    standard = torch.empty(outputs, inputs).normal_()
    torch.manual_seed(1)
    function = {"TANH": "linear", "RELU": "relu"}[layer]
    weights = torch.nn.init.kaiming_normal_(torch.empty(outputs, inputs), nonlinearity=function)
    spread = (weights.norm() / standard.norm()).item()
    return {"layer": layer, "inputs": inputs, "outputs": outputs, "spread": spread}


def golden() -> Golden:
    shapes = [("TANH", 7, 30), ("RELU", 50, 11)]
    return Golden(PYTORCH, {shape[0]: case(*shape) for shape in shapes})
