"""Finds English on a page that should be Japanese."""

import re

# All that a page says, also in closed sections and to screen readers. Commands are not translated.
TEXTS = """() => {
  const texts = [document.title];
  const all = document.querySelectorAll("body *:not(code, code *, noscript, .verbatim)");
  for (const element of all) {
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    const labels = ["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name));
    texts.push(...own.map(({ data }) => data), ...labels.filter(Boolean));
  }
  return [...new Set(texts)];
}"""
# Names, keys, and the button that leads to English.
_SAME_IN_JAPANESE = (
    "Neu|API|CSV|SDK|Safari|random|careful|expert|(Enter|Esc|D|Home|End|Space) [でと]|English"
)


def english_in(texts, names=()):
    """Return the texts that have Latin letters, but for those of names that users gave."""
    allowed = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), _SAME_IN_JAPANESE])
    return sorted({text for text in texts if re.search("[A-Za-z]", re.sub(allowed, "", text))})
