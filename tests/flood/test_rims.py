"""The ground through the rims."""

import numpy as np
import pytest

from flood.network.elements import Node
from flood.surface.rims import MARGIN, rim_surface
from flood.surface.spread import spread


def street_grid(town, level):
    """Three streets that fall east, 100 m apart, with a manhole every 50 m."""
    town.clear()
    for y in (0, 100, 200):
        for x in range(0, 401, 50):
            town.node(f"{x}_{y}", x, y, level(x, y) - 2)
            if x:
                town.pipe(f"{x - 50}_{y}", f"{x}_{y}")
    return town.repaired().network


def xy_of(network, name, east=0, north=0):
    return np.add(next(node.xy for node in network.nodes if node.name == name), (east, north))


def test_the_ground_follows_the_rims_and_ends_soon_after_the_last_street(town):
    network = street_grid(town, lambda x, y: 30 - x / 50 + y / 100)
    ground = rim_surface(network)
    assert ground.level(xy_of(network, "200_0", 20, 50)) == pytest.approx(30 - 220 / 50 + 0.5, abs=0.1)
    assert ground.covers(xy_of(network, "200_0", 0, -MARGIN / 2))
    assert not ground.covers(xy_of(network, "200_0", 0, -1.5 * MARGIN))


def test_the_ground_past_the_last_street_holds_no_water_back(town):
    network = street_grid(town, lambda x, y: 30 - x / 50 + y / 100)
    depths, lost = spread(rim_surface(network), [(xy_of(network, "300_0"), 5000)], 3600, lambda: None)
    assert lost > 4000 and depths.values.max() < 0.2


def test_water_that_leaves_by_a_low_rim_cuts_no_narrow_streak_through_the_margin(town):
    network = street_grid(town, lambda x, y: 30 + abs(x - 200) / 20 + y / 50)
    depths, _ = spread(rim_surface(network), [(xy_of(network, "200_100"), 20_000)], 3600, lambda: None)
    across = [depths.at(xy_of(network, "200_0", east, -45)) for east in range(-60, 61, 3)]
    assert max(across) < 0.15 and sum(depth > 0 for depth in across) > 8


def deepest_water(network):
    sources = [(node.xy, 300) for node in network.nodes]
    return spread(rim_surface(network), sources, 3600, lambda: None)[0].values.max()


def test_a_low_rim_makes_a_pond(town):
    assert deepest_water(street_grid(town, lambda x, y: 30 - x / 200 - 1.5 * ((x, y) == (200, 100)))) > 0.7


def test_a_steep_bank_digs_no_pond_across_the_street(town):
    network = street_grid(town, lambda x, y: 30 - x / 200)
    network.left_out += [
        Node(f"bank {i}", tuple(xy_of(network, "200_100", 10 * i, 20)), rim=45) for i in range(-3, 3)
    ]
    assert deepest_water(network) < 0.4
