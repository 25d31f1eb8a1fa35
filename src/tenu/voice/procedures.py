"""Save the settings of speech, and fetch its model."""

from tenu.door.catalogue import procedure
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.kit.calling import Host
from tenu.voice import files
from tenu.voice.actions import SetVoice, changed_voice
from tenu.voice.queries import Choices, Voices, describe_voices
from tenu.workspace import Workspace


@procedure("voice.save", "PATCH /voice")
def save_voice(ws: Workspace, host: Host, body: Choices) -> Receipt:
    """Save the settings of speech that are given."""
    action = SetVoice(**vars(body))
    for name in changed_voice(ws, action):
        host.require_settable(name)
    return submit(ws, action)


@procedure("voice.download", "POST /voice/download")
def download_model(ws: Workspace) -> Voices:
    """Fetch the speech model. Calling this is agreeing to reach Hugging Face."""
    files.download(ws.settings)
    return describe_voices(ws)
