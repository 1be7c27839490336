"""Where a picture's labels go."""

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from flood.maps.picture_labels import Labels, lettering
from flood.surface.terrain import Grid


def test_a_label_keeps_off_deep_water_and_is_led_back_to_its_spot():
    axes = FigureCanvasAgg(Figure((6, 6), dpi=100)).figure.add_axes(
        (0, 0, 1, 1), xlim=(0, 600), ylim=(0, 600)
    )
    x, y = np.meshgrid(np.arange(600), np.arange(600))
    pond = Grid(1.0 * (np.hypot(x - 300, y - 300) < 40), 0, 600, 1)
    Labels(axes, [], pond).beside((300, 300), 0, "Not modelled", lettering(9), is_minor=False)
    (label,), (leader,) = axes.texts, axes.lines
    assert not pond.at(label.get_window_extent().corners()).any()
    assert np.hypot(*(leader.get_xydata()[0] - 300)) < 2
