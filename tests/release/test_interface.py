"""A program written against a release keeps working in every later one."""

import pytest

from tests.release.interface import facts, promised


@pytest.fixture(scope="module")
def today():
    return facts()


def test_all_that_was_promised_is_still_there(today):
    assert sorted(promised() - today) == []


def test_nothing_becomes_public_by_accident(today):
    advice = "If it is meant to be kept for ever, run: python -m tests.release.interface"
    assert sorted(today - promised()) == [], advice
