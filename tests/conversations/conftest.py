import pytest


@pytest.fixture
def chat(plain):
    return plain.conversation("chat")
