"""What Obsidian and its plugins would act on in a note, by the rules of their own source."""

import re

from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_OWN_HTML = re.compile(r"<!-- (?:(?:tenu:|t-)\S+|tenu:lines [\w+ ]+) -->\s*")
_FIELD = re.compile(r"[\[(]([^\[\]()]*)::([^\]]*)")
_OWN_FIELDS = ("date", "source", "waiting", "since", "ctx", "project", "due", "completion")


def find_live(note):
    """Return each thing in a note that is more than text."""
    found = re.findall(r"<%|%%", note)
    found += [key for key, _ in _FIELD.findall(note) if key not in _OWN_FIELDS]
    return found + _live_on_page(note)


def shown(line):
    """Return the words that a line shows."""
    tokens = MARKDOWN.parseInline(line)[0].children
    return "".join(token.content for token in tokens).replace("\u2060", "")


def _live_on_page(source):
    found = []
    for block in MARKDOWN.parse(source):
        page = ""
        for token in block.children or [block]:
            is_code = token.type in ("code_inline", "code_block", "fence")
            runs = is_code and re.match(r"[\s\ufeff]*\$?=", token.content)
            named = token.type == "fence" and token.info not in ("", "python")
            html = token.type.startswith("html") and not _OWN_HTML.fullmatch(token.content)
            if runs or named or html or token.type == "image":
                found.append(f"{token.type}: {token.content}")
            page += "§" if token.nesting else token.content + "\n" * (token.type == "softbreak")
        found += re.findall(r"<%[-_]?\s*[*~]?\+", page)
        for key, value in _FIELD.findall(page):
            found += _live_on_page(value) if key in _OWN_FIELDS else [key]
    return found
