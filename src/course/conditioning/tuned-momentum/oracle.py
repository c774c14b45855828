"""The golden values of tuned-momentum."""

import numpy
import torch
from golden import Case, Golden
from optimizers import torch_path
from oracles import PYTORCH


def case(largest: float, smallest: float, turn: float, steps: int) -> Case:
    roots = largest**0.5, smallest**0.5
    gamma = ((roots[0] - roots[1]) / sum(roots)) ** 2
    eta = (1 + gamma) * 2 / (largest + smallest)
    axes = numpy.array([[numpy.cos(turn), -numpy.sin(turn)], [numpy.sin(turn), numpy.cos(turn)]])
    curvature = (axes @ numpy.diag([smallest, largest]) @ axes.T).tolist()
    run = {"start": [4, 1], "curvature": curvature}
    script = {"settings": [gamma], "rates": [eta] * steps, "slopes": [[0, 0]] * steps}
    *_, theta = torch_path(lambda p, mu: torch.optim.SGD(p, momentum=mu), run | script)
    return run | {
        "L": largest,
        "mu": smallest,
        "gamma": gamma,
        "eta": eta,
        "steps": steps,
        "theta": theta,
    }


def golden() -> Golden:
    cases = {
        "worked": case(9, 1, 0, 1),
        "two steps": case(9, 1, 0, 2),
        "turned": case(37, 0.3, 0.6, 12),
        "round": case(2, 2, 0, 1),
    }
    return Golden(PYTORCH, cases)
