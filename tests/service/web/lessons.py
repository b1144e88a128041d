"""What a reader has to see of a review's lesson, and of the cards."""

PHONES = [{"width": w, "height": h} for w, h in [(320, 568), (568, 320), (390, 720)]]
# The buttons of a replay stick to the foot of a phone's screen, and hide what is under them.
OUT_OF_VIEW = """() => {
    const buttons = document.querySelector(".transport").getBoundingClientRect();
    const foot = Math.min(innerHeight, buttons.top);
    return [...document.querySelectorAll(".seat, .total, .chance, .lesson, .hint:not(:empty)")]
        .filter(element => { const { left, top, right, bottom } = element.getBoundingClientRect();
                             return left < 0 || top < 0 || right > innerWidth || bottom > foot; })
        .map(element => element.className);
}"""
NAMES_ON_CARDS = """() => [...document.querySelectorAll(":is(.table, .kinds) .card text")]
    .filter(text => /[A-Z]/.test(text.textContent) && text.getClientRects().length)
    .filter(text => { const { a, b } = text.getScreenCTM(), { fontSize } = getComputedStyle(text);
                      return parseFloat(fontSize) * Math.hypot(a, b) >= 10; })
    .map(text => text.textContent)"""


def lesson_out_of_view(page):
    """Return what a phone would have to scroll to. The page is left at the size that it had."""
    size, found = page.viewport_size, []
    for screen in PHONES:
        page.set_viewport_size(screen)
        found += [(screen, part) for part in page.evaluate(OUT_OF_VIEW)]
    page.set_viewport_size(size)
    return found
