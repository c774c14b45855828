"""The golden values of lasso."""

from coordinates import converged, hard_problems, penalised, small_problems, sweep
from golden import Golden
from oracles import MPMATH, SKLEARN
from sklearn.linear_model import Lasso


def golden() -> Golden:
    small, hard = small_problems(), hard_problems()
    for case in small.values():
        case |= {"alpha": 0.5, "swept": sweep(case, penalised(0.5, 1))}
    for case in hard.values():
        case |= {"alpha": 0.1, "fitted": converged(Lasso(alpha=0.1), case)}
    return Golden(f"{SKLEARN}, {MPMATH}", small | hard)
