"""`tenu say` and `tenu voices`."""

import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import click

from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import Lang
from tenu.kit.session import Command, Session
from tenu.voice import files, speaking
from tenu.voice.wording import spoken_sentences

_PLAYERS = ("afplay", "pw-play", "paplay", "aplay -q", "ffplay -nodisp -autoexit -v error")


@click.command(cls=Command)
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write a WAV file.")
@click.pass_obj
def say(session: Session, words: tuple[str, ...], out: Path | None) -> None:
    """Speak a text."""
    text = " ".join(words)
    speaking.check_length(text)
    if out:
        _offer_download(session)
        speech = speaking.speak(session.settings, text)
        out.write_bytes(speech.wav)
        if speech.notice:
            session.warn(speech.notice)
    else:
        read_out(session, text, speaking.guess_language(text, session.settings))
    session.show({"out": out}, list)


@click.command(cls=Command)
@click.option("--download", is_flag=True, help="Get the model and its voices from Hugging Face.")
@click.pass_obj
def voices(session: Session, download: bool) -> None:
    """List the voices that are present."""
    files.check_installed()
    if download:
        files.download(session.settings)
    found = files.list_voices(session.settings)
    lines = [f"{language}  {' '.join(own) or '-'}" for language, own in found.items()]
    session.show(found, lambda: lines)


def read_out(session: Session, text: str, lang: Lang) -> None:
    """Play a text aloud.

    The next sentence is made while this one plays.
    """
    _offer_download(session)
    if not (sentences := spoken_sentences(text, lang)):
        raise Invalid("voice.nothing")
    make, notice = partial(speaking.speak_sentences, session.settings, lang=lang), None
    speech = make(sentences[:1])
    with ThreadPoolExecutor(1) as pool:
        for following in [*sentences[1:], None]:
            ahead = pool.submit(make, [following]) if following else None
            if speech.notice and not notice:
                session.warn(notice := speech.notice)
            _play(speech.wav)
            speech = ahead.result() if ahead else speech


def _offer_download(session: Session) -> None:
    files.check_installed()
    can_offer = session.interactive and not files.has_model(session.settings)
    if can_offer and click.confirm(session.say("voice.ask_download")):
        files.download(session.settings)


def _play(wav: bytes) -> None:
    if sys.platform == "win32":
        import winsound

        winsound.PlaySound(wav, winsound.SND_MEMORY)
        return
    player = next((each.split() for each in _PLAYERS if shutil.which(each.split()[0])), None)
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        file.write(wav)
        file.flush()
        if not player or subprocess.run([*player, file.name], stdout=subprocess.DEVNULL).returncode:
            raise TenuError("voice.no_player")
