from collections import Counter
from hashlib import blake2b
from itertools import permutations

from spaceport.core.chance import Chance


def test_the_nth_number_is_a_hash_of_the_seed_and_n_so_records_replay_anywhere():
    chance = Chance("seed")

    for count in (1, 2, 3):
        digest = blake2b(f"seed:{count}".encode(), digest_size=8).hexdigest()
        assert chance.below(1000) == int(digest, 16) % 1000


def test_a_copy_rolls_the_same_without_touching_the_original():
    chance = Chance("seed")
    chance.die()
    twin = chance.copy()

    rolls = [twin.die() for _ in range(20)]

    assert [chance.die() for _ in range(20)] == rolls


def test_every_face_and_every_order_is_about_as_likely():
    chance = Chance("fair")
    faces = Counter(chance.die() for _ in range(12_000))
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(12_000))

    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert set(orders) == set(permutations("abc"))
    # Four standard deviations of 41 either side of 2,000.
    assert all(abs(count - 2000) < 164 for count in [*faces.values(), *orders.values()])
