"""The golden values of the code that test-closed-form tests."""

import numpy
from golden import Case, Golden
from oracles import SKLEARN
from sklearn.linear_model import LinearRegression


def golden() -> Golden:
    random = numpy.random.default_rng(1)

    def case(rows: int, scales: list[float]) -> Case:
        x = (random.normal(size=(rows, len(scales))) * scales).round(3)
        y = random.normal(size=rows).round(3)
        theta = LinearRegression(fit_intercept=False).fit(x, y).coef_
        return {"x": x.tolist(), "y": y.tolist(), "theta": theta.tolist()}

    return Golden(SKLEARN, {"line": case(3, [1]), "stretched": case(12, [0.4, 1, 2])})
