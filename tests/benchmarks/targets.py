"""Rows of the table of speed targets. Each benchmark prints its own, and `python -m tests.benchmarks` gathers them."""

MARK = "target: "
HEADER = "| work | Lacuna | against | | ratio | at most | |\n|---|--:|---|--:|--:|--:|---|"


def _figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def target(work, ours, against, theirs, limit, unit="ms"):
    """Our cost may be `limit` times the other's."""
    costs = [f"{_figure(cost)} {unit}" for cost in (ours, theirs)]
    verdict = "met" if ours <= limit * theirs else "**missed**"
    cells = [work, costs[0], against, costs[1], f"{ours / theirs:#.2g}".rstrip("."), f"{limit:.2g}", verdict]
    print(f"{MARK}| {' | '.join(cells)} |", flush=True)
