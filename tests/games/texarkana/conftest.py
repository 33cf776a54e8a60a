import pytest

from tests.support.texarkana import Table


@pytest.fixture
def table():
    return Table()
