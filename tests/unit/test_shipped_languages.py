"""The catalogues that come with Steplab keep up with the English."""

import re

import pytest

from steplab.course.language.catalogue import shipped_file, shipped_languages
from steplab.course.language.originals import originals
from steplab.course.language.translations import placeholders, read_translations


@pytest.fixture(scope="module", params=shipped_languages())
def language(request):
    return request.param


@pytest.fixture(scope="module")
def translations(language):
    return read_translations(shipped_file(language), language)


def test_spanish_and_french_ship():
    assert shipped_languages() == ["es", "fr"]


def test_it_says_who_translated_it(language):
    assert "model-translated" in shipped_file(language).read_text("utf-8").splitlines()[0].lower()


def test_every_message_is_translated_and_none_is_left_over(translations):
    """To mend this, see "Translations" in docs/developing.md."""
    assert [each.text for each in originals() if each not in translations.forms] == []
    assert translations.unknown == []


def test_no_value_or_code_is_lost(translations):
    def kept(text):
        return set(placeholders(text)), sorted(re.findall("`.*?`", text))

    for original, forms in translations.forms.items():
        assert kept(forms[-1]) == kept(original.plural or original.text), original.text


def test_zero_is_singular_in_french_alone(language, translations):
    assert translations.plurals[:3] == {"es": [1, 0, 1], "fr": [0, 0, 1]}[language]
