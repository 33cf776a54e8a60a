from collections import Counter

from gloaming.engine import Chance


def draws(*keys):
    chance = Chance(*keys)
    return tuple(chance.below(1 << 30) for _ in range(3))


def test_the_seed_the_step_and_the_purpose_each_change_the_draws():
    assert draws(b"a", 1) == draws(b"a", 1)
    assert len({draws(b"a", 1), draws(b"b", 1), draws(b"a", 2), draws(b"a", 1, "bot")}) == 4


def test_every_order_is_about_as_likely():
    orders = Counter("".join(Chance(b"a", step).shuffled("abc")) for step in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
