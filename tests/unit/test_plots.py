"""Real matplotlib, on CPython."""

import base64
import io
import runpy

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from PIL import Image

from steplab.show import plots, screen


@pytest.fixture
def shown(monkeypatch):
    monkeypatch.setattr(plots, "SHARPNESS", 0.5)
    plt.switch_backend("module://steplab.show.plots")
    screen.attach((figures := []).append)
    yield figures
    plt.close("all")
    screen.detach()


def test_show_sends_the_picture_with_words_and_the_next_plot_starts_afresh(shown):
    plt.plot([1, 2, 3], [4, np.nan, 9], color="red", linewidth=9, marker="o", label="Oslo")
    plt.gca().set(title="Rain", xlabel="day", ylabel="mm")
    plt.show()
    plt.show()
    [figure] = shown
    assert figure["alt"] == (
        "Plot: Rain. The x axis is day. The y axis is mm. "
        'Line "Oslo" of 3 points: x from 1 to 3, y from 4 to 9.'
    )
    image = Image.open(io.BytesIO(base64.b64decode(figure["png"]))).convert("RGB")
    assert (figure["width"], figure["height"]) == (2 * image.width, 2 * image.height)
    assert (255, 0, 0) in {colour for _, colour in image.getcolors(10**6)}
    assert plt.get_fignums() == []


def test_a_figure_is_shown_again_only_once_it_has_changed(shown):
    figure, axes = plt.subplots()
    figure.show()
    figure.show()
    axes.set_title("Later")
    plt.show()
    assert [picture["alt"] for picture in shown] == ["Plot.", "Plot: Later."]


DAYS = pd.DataFrame({"a": [1, 5]}, index=pd.date_range("2024-01-01", periods=2))


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (lambda: plt.barh(["tea", "milk"], [3, 4.5]), "Bars, 2 of them: tea 3, milk 4.5."),
        (lambda: plt.hist([0, 1, 1, 10]), "Bars, 10 of them: x from 0 to 10, sizes from 0 to 2."),
        (lambda: plt.scatter([1, 2], [7, 7]), "Scatter of 2 points: x from 1 to 2, y 7."),
        (lambda: plt.pie([1, 3], labels=["no", "yes"]), "Pie of 2 slices: no 25%, yes 75%."),
        (lambda: plt.colorbar(plt.imshow(np.eye(3))), "Image of 3 by 3 with values from 0 to 1."),
        (DAYS.plot, 'Line "a" of 2 points: x from 2024-01-01 to 2024-01-02, y from 1 to 5.'),
    ],
)
def test_each_kind_of_plot_is_described(shown, draw, words):
    draw()
    plt.show()
    assert [figure["alt"] for figure in shown] == [f"Plot. {words}"]


def test_a_large_picture_is_made_to_fit(shown, monkeypatch):
    monkeypatch.setattr(plots, "MAX_CHARACTERS", 30_000)
    plt.imshow(np.random.default_rng(0).random((200, 200, 3)))
    plt.show()
    assert len(shown[0]["png"]) <= 30_000 and shown[0]["width"] > 350


def test_check_draws_nothing_and_can_still_read_the_plot(shown, monkeypatch):
    monkeypatch.delattr(plots, "image_of")
    screen.attach(shown.append, plots=False)
    plt.title("Kept")
    plt.show()
    plt.gcf().show()
    assert (shown, plt.gca().get_title()) == ([], "Kept")


def test_a_plot_that_was_never_shown_is_drawn_at_the_end(shown, monkeypatch, tmp_path):
    monkeypatch.setenv("MPLCONFIGDIR", str(tmp_path))
    monkeypatch.setattr(screen, "_last", [])
    plt.switch_backend("agg")
    runpy.run_module("steplab.runner.plot_support")
    plt.title("Forgotten")
    plt.figure()
    screen.flush()
    assert shown == []
    screen.end()
    assert [figure["alt"] for figure in shown] == ["Plot: Forgotten."]
