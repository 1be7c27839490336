import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from flood.surface.depths import patches
from flood.surface.spread import SHEET, spread
from flood.surface.terrain import Grid

X, Y = np.meshgrid(np.arange(-99, 100, 2.0), np.arange(99, -100, -2.0))


def pour(levels, *sources):
    return spread(Grid(levels, -100, 100, 2), sources, 3600, lambda: None)


@given(st.integers(0, 10_000), st.sampled_from([0, 0.05, 1]), st.floats(0, 0.05), st.booleans())
def test_volume_is_conserved_on_any_ground(seed, roughness, slope, terraced):
    dice = np.random.default_rng(seed)
    levels = (roughness * dice.normal(size=X.shape) + slope * X)[:40, :40]
    levels = levels.round(1) if terraced else levels
    levels[:3, :5] = math.nan
    sources = [
        ((dice.uniform(-100, -20), dice.uniform(20, 100)), 10 ** dice.uniform(-1, 3.5)) for _ in range(5)
    ]
    depths, lost = pour(levels, *sources)
    assert depths.values.min() >= 0 and lost >= 0
    assert sum(patch.volume for patch in patches(depths)) + lost == pytest.approx(sum(v for _, v in sources))


def test_water_runs_down_into_a_bowl_and_lies_level():
    bowl = (X**2 + Y**2) / 2000
    depths, lost = pour(bowl, ((60, 0), 3000))
    surface = (bowl + depths.values)[depths.values > 0.15]
    assert lost == 0 and np.ptp(surface) < 1e-9
    assert depths.values.max() == pytest.approx(math.sqrt(2 * 3000 / (2000 * math.pi)), rel=0.03)


def test_a_hollow_fills_before_it_spills_into_the_next():
    ground = np.minimum(((X + 40) ** 2 + Y**2) / 1000 + 0.5, ((X - 40) ** 2 + Y**2) / 1000)
    little, _ = pour(ground, ((-40, 0), 1000))
    much, _ = pour(ground, ((-40, 0), 4500))
    assert little.at((-40, 0)) > 0.5 and little.at((40, 0)) == 0
    assert much.at((-40, 0)) == pytest.approx(1.36 + SHEET, abs=0.06) and much.at((40, 0)) > 0.5


def test_no_water_climbs_and_none_piles_up_at_the_edge():
    depths, lost = pour(0.02 * X, ((0, 0), 5000))
    assert not depths.values[X > 2].any()
    assert lost > 4000 and depths.values.max() < 0.2


def test_level_ground_gets_a_round_sheet():
    depths, _ = pour(np.zeros(X.shape), ((0, 0), 500))
    wet = depths.values > 0
    assert wet.sum() * 4 == pytest.approx(500 / SHEET, abs=4)
    assert np.hypot(X, Y)[wet].max() < 45
