"""The golden values of prox. With X = I, a penalised regression is the proximal step."""

import numpy
from golden import Case, Golden
from oracles import SKLEARN
from sklearn.linear_model import Lasso, MultiTaskLasso, Ridge


def case(v: list[float], t: float, size: int) -> Case:
    found: Case = {"v": v, "t": t, "size": size}
    if t == 0:
        return found | {"l1": v, "squaredL2": v, "groups": v}
    rows = numpy.reshape(v, (-1, size))
    each, whole = numpy.eye(len(v)), numpy.eye(len(rows))
    l1 = Lasso(t / len(v), fit_intercept=False, tol=1e-14).fit(each, v)
    squared = Ridge(t, fit_intercept=False).fit(each, v)
    groups = MultiTaskLasso(t / len(rows), fit_intercept=False, tol=1e-14).fit(whole, rows)
    return found | {
        "l1": (l1.coef_ + 0).tolist(),
        "squaredL2": squared.coef_.tolist(),
        "groups": (groups.coef_.T.ravel() + 0).tolist(),
    }


def golden() -> Golden:
    cases = {
        "one group": case([3.3, -4.4], 0.7, 2),
        "a short group": case([0.3, -0.4, -2.4, 0.7], 1.3, 2),
        "zeros": case([0, 0, 0, 1.9, 0, -0.6], 0.45, 3),
        "no penalty": case([0, 0, -1.5, 2], 0, 2),
        "small": case([0.0003, 0.0004, -0.02, 0.015], 0.0001, 2),
        "large": case([-170, 35, 260, -8, 90, 410], 55, 3),
    }
    return Golden(SKLEARN, cases)
