"""The paper's 108 runs, written as one would in PyTorch. Also the baseline for `kata grid`'s speed.

python src/oracle/grid.py curves.csv
"""

import argparse
import csv
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import NamedTuple

import numpy
import torch
from torch.nn.functional import mse_loss

SEED = 100
STEPS = 1000
TRAINING_ROWS = 900
# The authors' runs were in float32, and ended where that overflows.
LOSS_LIMIT = float(numpy.finfo(numpy.float32).max)
METHODS = [
    ("sgd", 0.0),
    *product(("momentum", "nesterov"), (0.1, 0.9)),
    *product(("adagrad", "rmsprop", "adadelta", "adam"), (0.0,)),
]
ADAPTIVE = {
    "adagrad": torch.optim.Adagrad,
    "rmsprop": torch.optim.RMSprop,
    "adadelta": torch.optim.Adadelta,
    "adam": torch.optim.Adam,
}


class Cell(NamedTuple):
    method: str
    batch: int
    rate: float
    momentum: float

    def optimizer(self, parameters: list[torch.Tensor]) -> torch.optim.Optimizer:
        if self.method in ADAPTIVE:
            return ADAPTIVE[self.method](parameters, lr=self.rate)
        nesterov = self.method == "nesterov"
        return torch.optim.SGD(parameters, lr=self.rate, momentum=self.momentum, nesterov=nesterov)


class Problem(NamedTuple):
    x: torch.Tensor
    y: torch.Tensor
    validation_x: torch.Tensor
    validation_y: torch.Tensor
    start: torch.Tensor


CELLS = [
    Cell(method, batch, rate, momentum)
    for (method, momentum), batch, rate in product(
        METHODS, (1, 32, TRAINING_ROWS), (1, 0.1, 0.01, 0.001)
    )
]


def paper_problem() -> Problem:
    random = numpy.random.RandomState(SEED)
    features = random.uniform(0, 101, (1000, 5))
    noise, weights, bias = random.randn(1000), random.randn(5), random.randn()
    features /= features.max()
    x = torch.tensor(numpy.column_stack([features, numpy.ones(1000)]))
    y = torch.tensor(features @ weights + bias + 0.1 * noise)
    order = numpy.random.RandomState(SEED).permutation(1000)
    validation, training = order[:100], order[100:]
    uniform = torch.rand(6, dtype=torch.float32, generator=torch.Generator().manual_seed(SEED))
    start = (2 * uniform.double() - 1) / 5**0.5
    return Problem(x[training], y[training], x[validation], y[validation], start)


def curve(problem: Problem, cell: Cell) -> Iterator[tuple[float, float]]:
    """Yields the training and validation loss after each step, until the run diverges."""
    theta = problem.start.clone().requires_grad_()
    optimizer = cell.optimizer([theta])
    for _ in range(STEPS):
        x, y = problem.x, problem.y
        if cell.batch < TRAINING_ROWS:
            rows = torch.randperm(TRAINING_ROWS)[: cell.batch]
            x, y = x[rows], y[rows]
        optimizer.zero_grad()
        mse_loss(x @ theta, y).backward()
        optimizer.step()
        with torch.no_grad():
            training = mse_loss(problem.x @ theta, problem.y).item()
            validation = mse_loss(problem.validation_x @ theta, problem.validation_y).item()
        if not training <= LOSS_LIMIT:
            return
        yield training, validation


def rows_of(cell: Cell) -> list[tuple[object, ...]]:
    torch.manual_seed(SEED)
    # On tensors this small, more threads only get in each other's way. More processes do help.
    torch.set_num_threads(1)
    return [(*cell, t, *row) for t, row in enumerate(curve(paper_problem(), cell), 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the CSV file to write")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    with (
        open(options.out, "w", newline="", encoding="utf-8") as file,
        ProcessPoolExecutor(options.jobs) as pool,
    ):
        out = csv.writer(file)
        out.writerow([*Cell._fields, "step", "train_mse", "validation_mse"])
        for rows in pool.map(rows_of, CELLS):
            out.writerows(rows)


if __name__ == "__main__":
    main()
