"""Save how Tenu sounds."""

from dataclasses import dataclass

from tenu.core.saying import Message
from tenu.core.settings import read_setting
from tenu.door.catalogue import Outcome, handles
from tenu.door.stores import change_setting
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class SetVoice:
    """Settings of these names. One that is left out stays as it is."""

    voice_en: str | None = None
    voice_fr: str | None = None
    voice_ja: str | None = None
    voice_speed: float | None = None
    rvc_on: bool | None = None
    rvc_model: str | None = None
    rvc_f0_method: str | None = None
    rvc_f0_up_key: int | None = None
    rvc_index_rate: float | None = None
    rvc_filter_radius: int | None = None
    rvc_rms_mix_rate: float | None = None
    rvc_protect: float | None = None


def changed_voice(ws: Workspace, form: SetVoice) -> dict[str, object]:
    """Return the values that differ from those in force."""
    given = {name: value for name, value in vars(form).items() if value is not None}
    read = {name: read_setting(name, value, "voice") for name, value in given.items()}
    return {name: value for name, value in read.items() if value != getattr(ws.settings, name)}


@handles(SetVoice, "settings.voice", "change")
def set_voice(action: SetVoice, ws: Workspace, draft: Draft) -> Outcome:
    """Save the settings of speech that differ from those in force."""
    rows = [change_setting(ws, *each) for each in changed_voice(ws, action).items()]
    return Outcome(Message("voice.saved"), rows=rows)
