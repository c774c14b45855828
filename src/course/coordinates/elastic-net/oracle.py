"""The golden values of elastic-net."""

import numpy
from coordinates import converged, hard_problems, penalised, small_problems, sweep
from golden import Golden
from oracles import MPMATH, SKLEARN
from sklearn.linear_model import ElasticNet
from sklearn.metrics import mean_squared_error


def golden() -> Golden:
    small, hard = small_problems(), hard_problems()
    for case in small.values():
        case |= {"alpha": 2, "rho": 0.25, "swept": sweep(case, penalised(2, 0.25))}
        first = sweep(case, penalised(2, 0.25), [0] * len(case["theta"]))
        case |= {"alphas": [2, 0.5], "warm": [first, sweep(case, penalised(0.5, 0.25), first)]}
    for case in hard.values():
        alphas = [3, 1, 0.3, 0.1, 0.03]
        path = [converged(ElasticNet(alpha=alpha, l1_ratio=0.7), case) for alpha in alphas]
        x, y = numpy.array(case["validationX"]), case["validationY"]
        best = numpy.argmin([mean_squared_error(y, x @ theta) for theta in path])
        case |= {"alphas": alphas, "rho": 0.7, "path": path, "best": int(best)}
    return Golden(f"{SKLEARN}, {MPMATH}", small | hard)
