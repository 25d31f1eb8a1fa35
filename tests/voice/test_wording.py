import pytest

from tenu.voice.japanese import read_japanese
from tenu.voice.wording import choose_language, spoken_sentences


@pytest.mark.parametrize(
    ("lang", "written", "said"),
    [
        (
            "en",
            "## Plan\n- [ ] **Call** [Léa](https://example.org) `now` [1]. Go!",
            "Plan|Call Léa now.|Go!",
        ),
        (
            "en",
            "See [[Home/Boiler|the boiler]] at https://example.org/a?b=1.",
            "See the boiler at.",
        ),
        ("en", "Wash the t-shirt (c3f9a01bc) <!-- t-k3x9qa7m --> 📅 ^block", "Wash the t-shirt"),
        ("en", "The 125th iphone15 weighs 1000kg.", "The 125th iphone15 weighs 1000kg."),
        ("en", "Run it:\n```sh\nrm x\n```\n---", "Run it:"),
        (
            "en",
            "Fri 9 Oct, 09:05-12:00, for 1h30",
            "Friday the 9th of October, 9 oh 5 AM to noon, for 1 hour 30",
        ),
        ("en", "[due:: 2026-10-22] 45 min", "due: Thursday the 22nd of October 2026 45 minutes"),
        ("en", "Jan saw the Sun at 2:30 pm", "Jan saw the Sun at 2:30 pm"),
        (
            "fr",
            "Le jeu. 1er oct. à 14:30. Puis 21h.",
            "Le jeudi 1er octobre à 14 heures 30.|Puis vingt et une heures.",
        ),
        ("fr", "00:00–01:15, 2026-02-30", "minuit à une heure 15, 2026-02-30"),
        ("fr", "会議は14:00です。はい。", "会議は14:00です。|はい。"),
    ],
)
def test_text_is_said_as_a_person_would(lang, written, said):
    assert spoken_sentences(written, lang) == said.split("|")
    assert spoken_sentences(said.replace("|", "\n"), lang) == said.split("|")


def test_kana_or_kanji_choose_japanese():
    assert [choose_language(text, "fr") for text in ("会議", "ok です", "ok")] == ["ja", "ja", "fr"]


@pytest.mark.parametrize(
    ("written", "sounds"),
    [
        ("東京は", "toːkʲoː βa"),
        ("ちょっと新聞。", "ʨoʔto ɕimbɯɴ ."),
        ("ファイル", "ɸaiɾɯ"),
        ("ウィスキー", "βisɯkʲiː"),
        ("20:00", "ɲiʥɯː ʥi"),
    ],
)
def test_japanese_is_read_by_the_dictionary(written, sounds):
    assert read_japanese(written) == sounds
