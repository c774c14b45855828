"""The golden values of grid."""

import math

import numpy
import torch
from golden import Case, Golden
from grid import CELLS, LOSS_LIMIT, SEED, STEPS, TRAINING_ROWS, Cell, Problem, curve, paper_problem
from optimizers import torch_path
from oracles import NUMPY, PYTORCH
from runs import inputs

RUNS = 1000


WINDOWS = [(0, 10), (10, 100), (100, STEPS)]


def exact_curve(problem: Problem, cell: Cell) -> Case:
    """Keeps the steps that rounding cannot change.

    A few runs are chaotic. Runs nudged by a thousand times the rounding error show where: the curve
    ends once any of them has strayed by 1e-7, a tenth of what the check allows.
    """
    losses = numpy.array(list(curve(problem, cell)))
    stable = len(losses)
    for nudge in (1e-13, -1e-13, 3e-13):
        nudged = problem._replace(y=problem.y * (1 + nudge * torch.cos(problem.y * 1e4)))
        strayed = numpy.abs(numpy.array(list(curve(nudged, cell))) / losses - 1).max(axis=1) > 1e-7
        stable = min(stable, int(strayed.argmax()) if strayed.any() else stable)
    return {
        "steps": len(losses),
        "validation": [float(f"{loss:.8g}") for loss in losses[:stable, 1]],
        "training": losses[stable - 1, 0],
    }


def draw_batches(size: int) -> torch.Tensor:
    """Returns distinct rows for every step of every run."""
    random = numpy.random.default_rng(SEED)
    draws = [random.choice(TRAINING_ROWS, size, replace=False) for _ in range(STEPS * RUNS)]
    return torch.tensor(numpy.array(draws)).reshape(STEPS, RUNS, size)


def bands(problem: Problem, cell: Cell, batches: torch.Tensor) -> Case:
    """Returns the range, over many runs, of the steps survived and each window's mean log loss.

    The rules act on each element alone, so one tensor with a row for each run makes them all.
    """
    theta = problem.start.repeat(RUNS, 1).requires_grad_()
    optimizer = cell.optimizer([theta])
    xtx, xty = problem.x.T @ problem.x, problem.x.T @ problem.y
    alive = torch.ones(RUNS, dtype=torch.bool)
    log_losses = torch.empty(STEPS, RUNS)
    for step, rows in enumerate(batches):
        optimizer.zero_grad()
        residuals = (problem.x[rows] @ theta.unsqueeze(2)).squeeze(2) - problem.y[rows]
        residuals.square().mean(dim=1).sum().backward()
        optimizer.step()
        with torch.no_grad():
            rss = (theta @ xtx * theta).sum(dim=1) - 2 * theta @ xty + problem.y @ problem.y
            alive &= rss / TRAINING_ROWS <= LOSS_LIMIT
            loss = (theta @ problem.validation_x.T - problem.validation_y).square().mean(dim=1)
            log_losses[step] = torch.where(alive, loss.log(), math.inf)
    measures = [log_losses.isfinite().sum(dim=0).double()]
    measures += [log_losses[first:last].mean(dim=0) for first, last in WINDOWS]
    return {
        "lowest": [measure.min().item() for measure in measures],
        "highest": [measure.max().item() for measure in measures],
    }


def defaults(method: str) -> Case:
    """A short run on which each of PyTorch's default settings leaves its mark."""
    case = inputs([], [], [])["tiny"] | {"rates": [0.1, 0.3, 0.05, 0.2], "momentum": 0.37}
    make = Cell(method, batch=1, rate=1, momentum=0 if method == "sgd" else 0.37).optimizer
    return case | {"path": list(torch_path(make, case))}


def golden() -> Golden:
    problem = paper_problem()
    batches = {size: draw_batches(size) for size in (1, 32)}
    cases = {cell.method: defaults(cell.method) for cell in CELLS}
    for cell in CELLS:
        name = f"{cell.method} batch {cell.batch} rate {cell.rate:g} momentum {cell.momentum:g}"
        sampled = cell.batch < TRAINING_ROWS
        cases[name] = (
            bands(problem, cell, batches[cell.batch]) if sampled else exact_curve(problem, cell)
        )
    return Golden(f"{PYTORCH}, {NUMPY}", cases)
