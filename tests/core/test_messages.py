import ast
import re
from datetime import date
from pathlib import Path
from string import Formatter

import pytest

import tenu
from tenu.core.packages import PACKAGES, load_part, package_of
from tenu.core.saying import Message, say

CATALOG = {
    key: texts
    for package in PACKAGES
    for module in load_part(package, "messages")
    for key, texts in module.MESSAGES.items()
}
SAYING = {"say", "Message", "own_path", "TenuError", "Invalid", "NotFound", "Conflict", "TooLarge"}
SOURCE = [
    ast.parse(path.read_text("utf-8"))
    for path in Path(tenu.__file__).parent.rglob("*.py")
    if path.name != "messages.py"
]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_exists_in_both_languages_with_the_same_placeholders():
    for key, (english, french) in CATALOG.items():
        assert english.strip(), key
        assert french.strip(), key
        assert placeholders(english) == placeholders(french), key


def test_every_message_that_the_code_names_exists_and_is_given_its_values():
    calls = (node for tree in SOURCE for node in ast.walk(tree) if isinstance(node, ast.Call))
    checked = 0
    for call in calls:
        if getattr(call.func, "attr", getattr(call.func, "id", None)) in SAYING:
            given = {keyword.arg for keyword in call.keywords}
            for key in (arg.value for arg in call.args if isinstance(arg, ast.Constant)):
                if "." in key:
                    assert None in given or placeholders(CATALOG[key][0]) <= given, key
                    checked += 1
    assert checked > 100


def test_every_message_is_in_the_package_that_its_prefix_leads_to():
    for key, texts in CATALOG.items():
        (module,) = load_part(package_of(key.partition(".")[0]), "messages")
        assert module.MESSAGES[key] == texts


def test_no_message_is_left_unused():
    patterns = set()
    for node in (node for tree in SOURCE for node in ast.walk(tree)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            patterns.add(re.escape(node.value))
        elif isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant):
            parts = (
                re.escape(p.value) if isinstance(p, ast.Constant) else r"\w+" for p in node.values
            )
            patterns.add("".join(parts))
    used = re.compile("|".join(patterns))
    assert [key for key in CATALOG if not used.fullmatch(key.removesuffix(".asked"))] == []


@pytest.mark.parametrize(
    ("lang", "n", "text"),
    [
        ("en", 0, "and 0 more deferrals"),
        ("en", 1, "and 1 more deferral"),
        ("fr", 0, "et 0 autre report"),
        ("fr", 2, "et 2 autres reports"),
    ],
)
def test_plurals_follow_the_language(lang, n, text):
    assert say(lang, "plan.more_deferrals", n=n) == text


def test_dates_are_spelled_in_the_language():
    title = Message("plan.title", day=date(2026, 8, 1))
    assert title.text("en") == "Plan for Saturday 1 August 2026"
    assert title.text("fr") == "Plan du samedi 1er août 2026"


def test_braces_in_a_value_stay_text():
    assert say("en", "tasks.quoted", title="{title.__class__}") == "“{title.__class__}”"
