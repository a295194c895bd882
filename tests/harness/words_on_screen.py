"""All that a learner can read or hear on a page, with the language that it is marked as."""

import json
import re
from typing import NamedTuple

_READ = """() => {
    const ATTRIBUTES = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext",
        "title", "placeholder", "alt"];
    const CODE = "code, pre, samp, kbd, math, .cm-line, .steps-call dt, [translate=no]";
    const direction = (element) => {
        const { direction: set, unicodeBidi } = getComputedStyle(element);
        if (unicodeBidi === "plaintext" || element.dir === "auto") return "auto";
        return unicodeBidi === "normal" && element.parentElement
            ? direction(element.parentElement) : set;
    };
    const found = [["title", document.title, document.documentElement]];
    for (const element of document.body.querySelectorAll(":not(script, style, noscript)")) {
        for (const node of element.childNodes) {
            if (node.nodeType === Node.TEXT_NODE) found.push(["text", node.data, element]);
        }
        for (const name of ATTRIBUTES) found.push([name, element.getAttribute(name), element]);
        for (const part of ["::before", "::after"]) {
            const quoted = getComputedStyle(element, part).content.match(/"(.*)"/);
            found.push([part, quoted?.[1], element]);
        }
    }
    const words = found.filter(([, text]) => text?.trim()).map(([source, text, element]) => [
        text.trim(),
        source,
        element.cloneNode().outerHTML.slice(0, 120),
        element.closest("[lang]").getAttribute("lang"),
        direction(element),
        source === "text" && !!element.closest(CODE) && !element.closest(".comparison i"),
    ]);
    return JSON.stringify(words); // Playwright passes one string far faster than many.
}"""


class Words(NamedTuple):
    text: str
    source: str
    """`text`, an attribute's name, `::before`, `::after`, or `title` for the document's too."""
    element: str
    lang: str
    dir: str
    """As laid out: `ltr`, `rtl`, or `auto` where its own letters decide."""
    is_code: bool
    """Whether it is code, or a program's output or value."""


def words_on_screen(page):
    """What is folded away or hidden counts too, since it may be shown next."""
    return [Words(*each) for each in json.loads(page.evaluate(_READ))]


def in_latin_letters(words, but=()):
    """Those outside code that still have a Latin letter without the words and phrases of `but`."""
    phrases = sorted(map(re.escape, but), key=len, reverse=True)
    excused = re.compile(rf"(?<![A-Za-z])({'|'.join(phrases)})(?![A-Za-z])")
    prose = (each for each in words if not each.is_code)
    return [each for each in prose if re.search("[A-Za-z]", excused.sub("", each.text))]
