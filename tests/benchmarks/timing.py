"""CPU time, which a busy machine disturbs less than the clock."""

import time


def timed(work, *arguments, **options):
    """Milliseconds, and what the work returned."""
    start = time.process_time()
    result = work(*arguments, **options)
    return 1000 * (time.process_time() - start), result


def milliseconds(work):
    return timed(work)[0]
