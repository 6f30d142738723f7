import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from extract.errors import UserError
from extract.workers import ordered_map, process_pool


def test_a_slow_item_holds_the_reading_back():
    taken = []

    def items():
        for item in [0.2] + [0] * 99:
            taken.append(item)
            yield item

    with ThreadPoolExecutor(2) as pool:
        for done, _ in enumerate(ordered_map(pool, time.sleep, items(), 4)):
            assert len(taken) <= done + 4
    assert len(taken) == 100


@pytest.mark.parametrize("workers", [1, 2])
def test_results_come_in_order_up_to_an_error(workers):
    results = []
    with process_pool(workers) as pool, pytest.raises(ValueError, match="'x'"):
        for result in ordered_map(pool, int, "123x5", 3):
            results.append(result)
    assert results == [1, 2, 3]


def test_a_worker_that_dies_at_work_is_an_error_and_no_hang():
    with process_pool(2) as pool, pytest.raises(UserError, match="worker process died"):
        pool.submit(os._exit, 1).result()
