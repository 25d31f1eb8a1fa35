"""From text to sound."""

from collections.abc import Sequence
from dataclasses import dataclass

from tenu.conversations.store import read_turns
from tenu.core.errors import Invalid, NotFound, TenuError, TooLarge
from tenu.core.saying import Lang, Message
from tenu.core.settings import Settings
from tenu.core.stems import language_of_words, split_words
from tenu.llm.guard.judging import judge
from tenu.llm.sentences import cut_sentences
from tenu.voice import files
from tenu.voice.conversion import convert
from tenu.voice.kokoro import synthesize, write_wav
from tenu.voice.wording import choose_language, spoken_sentences
from tenu.workspace import Workspace

LONGEST_TEXT = 5_000


@dataclass(frozen=True)
class Speech:
    wav: bytes
    notice: Message | None
    """Why it is the plain voice."""


@dataclass(frozen=True)
class Script:
    lang: Lang
    sentences: list[str]


def speak(settings: Settings, text: str, lang: Lang | None = None) -> Speech:
    """Return the sound of a written text. Its language is guessed if none is given."""
    check_length(text)
    lang = lang or guess_language(text, settings)
    return speak_sentences(settings, spoken_sentences(text, lang), lang)


def speak_sentences(settings: Settings, sentences: Sequence[str], lang: Lang) -> Speech:
    """Return the sound of sentences that are already worded as they are to be said.

    If RVC fails, it is the plain voice, with a notice.
    """
    files.check_installed()
    folder = files.folder_of(settings)
    if not files.has_model(settings):
        raise TenuError("voice.no_model", folder=folder)
    said = [(each, _choose_voice(settings, each, lang)) for each in sentences]
    parts = [synthesize(folder, text, voice, settings.voice_speed) for text, voice in said]
    if not any(parts):
        raise Invalid("voice.nothing")
    wav = write_wav(parts)
    try:
        return Speech(convert(settings, wav) if settings.rvc_on else wav, None)
    except TenuError as error:
        return Speech(wav, Message("voice.plain", cause=error.message))


def check_length(text: str) -> None:
    """Refuse a text that is too long to speak."""
    if len(text) > LONGEST_TEXT:
        raise TooLarge("voice.too_long", most=LONGEST_TEXT)


def guess_language(text: str, settings: Settings) -> Lang:
    """Return the language of a text, or the person's own if it is unclear."""
    return language_of_words(split_words(text)) or settings.lang


def write_script(ws: Workspace, conversation: str, number: int) -> Script:
    """Return the sentences to speak for one reply of a conversation.

    A reply is stored as the guard left it, but a hub's has not met the guard yet.
    """
    turns = read_turns(ws.state, conversation)
    if not 0 <= number < len(turns) or turns[number].role != "assistant":
        raise NotFound("chat.unknown", id=f"{conversation}/{number}")
    text = turns[number].text
    if turns[number].details.get("from") == "hub":
        text = "".join(each for each in cut_sentences([text]) if judge(each) != "claim")
    asked = guess_language(" ".join(each.text for each in turns[: number + 1]), ws.settings)
    lang = language_of_words(split_words(text)) or asked
    return Script(lang, spoken_sentences(text, lang))


def _choose_voice(settings: Settings, sentence: str, lang: Lang) -> str:
    language = choose_language(sentence, lang)
    present, chosen = files.list_voices(settings)[language], getattr(settings, f"voice_{language}")
    if not present or (chosen and chosen not in present):
        folder = files.folder_of(settings) / "voices"
        raise TenuError("voice.no_voice", name=chosen or language, folder=folder)
    return str(chosen or present[0])
