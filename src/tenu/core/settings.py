"""Settings, taken from a flag, then `TENU_<NAME>`, then `config.toml`, then the default."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from tenu.core.errors import Invalid
from tenu.core.messages import Lang, Message
from tenu.core.plain import to_plain


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(value)
    return str(value).strip()


def _one_of(*choices: str) -> Callable[[object], str]:
    return lambda value: choices[choices.index(_text(value).lower())]


def _listed(separator: str) -> Callable[[object], tuple[str, ...]]:
    """A semicolon always separates, as that is how lists are shown."""

    def read(value: object) -> tuple[str, ...]:
        items = value if isinstance(value, list) else re.split(f"[;{separator}]", _text(value))
        return tuple(filter(None, map(_text, items)))

    return read


def _count(value: object) -> int:
    if not 0 <= (count := int(_text(value))) <= 100_000:
        raise ValueError(value)
    return count


def _days(value: object) -> int:
    return _count(_count(value) - 1) + 1


def _origin(value: object) -> str:
    if not re.fullmatch(r"https://[\w.:\[\]-]+", origin := _text(value).rstrip("/").lower()):
        raise ValueError(value)
    return origin


def _path(value: object) -> Path:
    return Path(_text(value)).expanduser().resolve()


def _folder(value: object) -> str:
    folder = _text(value).replace("\\", "/").rstrip("/")
    if not folder or any(not part or part.startswith(".") for part in folder.split("/")):
        raise ValueError(value)
    return folder


def _zone(value: object) -> ZoneInfo:
    return ZoneInfo(_text(value))


def _moment(value: object) -> datetime:
    moment = value if isinstance(value, datetime) else datetime.fromisoformat(_text(value))
    if not 1970 <= moment.year < 9000:
        raise ValueError(value)
    return moment


def _marks(value: object) -> dict[str, str]:
    pairs = value.items() if isinstance(value, dict) else re.findall(r"(\S)=(\w*)", _text(value))
    meaning = _one_of("open", "doing", "blocked", "done", "cancelled", "none")
    marks = {mark: meaning(status) for mark, status in pairs}
    if not marks or any(len(mark) != 1 or mark in " x" for mark in marks):
        raise ValueError(value)
    return marks


def _yes_or_no(value: object) -> bool:
    return _one_of("true", "false")(str(value)) == "true"


def _between(least: int, most: int) -> Callable[[object], int]:
    return lambda value: range(least, most + 1).index(int(_text(value))) + least


def _address(value: object) -> str | None:
    address = _text(value).rstrip("/")
    if not re.fullmatch(r"off|https?://[\w.:\[\]-]+(?:/[\w./~-]*)?", address, re.ASCII):
        raise ValueError(value)
    return None if address == "off" else address


def _topic(value: object) -> str | None:
    if (address := _address(value)) and address.count("/") < 3:
        raise ValueError(value)
    return address


def _pairs(names: str, read: Callable[[object], object]) -> Callable[[object], dict[str, object]]:
    """Read `name=value, name=value`, or a table."""

    def read_pairs(value: object) -> dict[str, object]:
        pairs = (
            value.items()
            if isinstance(value, dict)
            else (p.split("=") for p in _listed(",")(value))
        )
        return {_one_of(*names.split())(name): read(each) for name, each in pairs}

    return read_pairs


def _decimal(least: float, most: float) -> Callable[[object], float]:
    def read(value: object) -> float:
        if not least <= (number := float(str(value))) <= most:
            raise ValueError(value)
        return number

    return read


def _setting(default: object, read: Callable[[object], object], example: str) -> Any:
    return field(default_factory=lambda: default, metadata={"read": read, "example": example})


@dataclass(frozen=True)
class Settings:
    vault: Path | None = _setting(None, _path, "~/Notes")
    home: Path | None = _setting(None, _path, "~/.tenu/home")
    lang: Lang = _setting("en", _one_of("en", "fr"), "en | fr")
    tz: ZoneInfo | None = _setting(None, _zone, "Europe/Paris")
    now: datetime | None = _setting(None, _moment, "2026-10-09T08:30")
    date_order: str | None = _setting(None, _one_of("dmy", "mdy"), "dmy | mdy")
    names: tuple[str, ...] = _setting((), _listed(","), "Alex, Alex Martin")

    folder: str = _setting("99_Assistant", _folder, "99_Assistant")
    projects_folder: str | None = _setting(None, _folder, "Projects")
    exclude: tuple[str, ...] = _setting((), _listed(","), "Archive, Clippings")
    private: tuple[str, ...] = _setting((), _listed(","), "Journal, Health")
    task_tag: str | None = _setting(None, _text, "#task")
    marks: Mapping[str, str] = _setting({}, _marks, "!=open, i=none")
    dialect: str | None = _setting(None, _one_of("dataview", "emoji"), "dataview | emoji")
    follow_up_days: int = _setting(7, _count, "7")
    card_days: int = _setting(7, _days, "7")
    token: str | None = _setting(None, _text, "a long random text")
    server_url: str | None = _setting(None, _origin, "https://tenu.example.org")
    backlog: Path | None = _setting(None, _path, "~/.tenu/backlog")
    backup_days: int = _setting(30, _count, "30")

    llm_url: str | None = _setting(None, _address, "http://127.0.0.1:11434 | off")
    llm_key: str | None = _setting(None, _text, "a key")
    llm_remote: bool = _setting(False, _yes_or_no, "true | false")
    llm_model: str = _setting("qwen3:4b-instruct", _text, "qwen3:4b-instruct")
    llm_jobs: Mapping[str, str] = _setting(
        {}, _pairs("route extract answer write", _text), "route=qwen3:1.7b, write=qwen3:8b"
    )
    embed_model: str = _setting("embeddinggemma", _text, "embeddinggemma")
    llm_context: int = _setting(8192, _between(2048, 2**21), "8192")
    llm_timeout: int = _setting(120, _between(1, 3600), "120")
    llm_budget: int = _setting(1_000_000, _between(0, 10**12), "1000000")
    route_confidence: float = _setting(0.5, _decimal(0, 1), "0.5")
    route_margin: float = _setting(0.2, _decimal(0, 1), "0.2")
    searxng_url: str | None = _setting(None, _address, "http://127.0.0.1:8888 | off")
    folders: tuple[Path, ...] = _setting(
        (), lambda value: (*map(_path, _listed(",")(value)),), "~/code"
    )
    automatic: bool = _setting(True, _yes_or_no, "true | false")
    desktop: bool = _setting(True, _yes_or_no, "true | false")
    ntfy_url: str | None = _setting(None, _topic, "https://ntfy.example.org/TOPIC | off")
    ntfy_token: str | None = _setting(None, _text, "an access token")
    memory_weights: Mapping[str, float] = _setting(
        {},
        _pairs("identity decisions projects preferences knowledge history", _decimal(0, 3)),
        "history=1.2, identity=2",
    )

    voice_folder: Path | None = _setting(None, _path, "~/Kokoro")
    voice_en: str | None = _setting(None, _text, "af_heart")
    voice_fr: str | None = _setting(None, _text, "ff_siwis")
    voice_ja: str | None = _setting(None, _text, "jf_alpha")
    voice_speed: float = _setting(1.0, _decimal(0.5, 2), "0.5 … 2")
    rvc_url: str | None = _setting(None, _address, "http://127.0.0.1:5050 | off")
    rvc_on: bool = _setting(False, _yes_or_no, "true | false")
    rvc_model: str | None = _setting(None, _text, "a model's name")
    rvc_f0_method: str = _setting("rmvpe", _one_of("rmvpe", "harvest", "crepe", "pm"), "rmvpe | pm")
    rvc_f0_up_key: int = _setting(0, _between(-24, 24), "-24 … 24")
    rvc_index_rate: float = _setting(0.6, _decimal(0, 1), "0 … 1")
    rvc_filter_radius: int = _setting(3, _between(0, 7), "0 … 7")
    rvc_rms_mix_rate: float = _setting(0.25, _decimal(0, 1), "0 … 1")
    rvc_protect: float = _setting(0.5, _decimal(0, 0.5), "0 … 0.5")

    hub_url: str | None = _setting(None, _address, "https://hub.example.org | off")
    hub_token: str | None = _setting(None, _text, "the token that the hub gave")
    # These are for the hub itself.
    hub_database: str | None = _setting(None, _text, "~/hub | postgresql://USER@HOST/NAME")
    hub_skills: Path | None = _setting(None, _path, "~/skills.toml")
    hub_keep_hours: int = _setting(72, _count, "72")
    hub_keep_days: int = _setting(30, _days, "30")
    hub_most_tokens: int = _setting(100_000, _between(1, 10**9), "100000")
    hub_most_running: int = _setting(5, _days, "5")
    hub_at_once: int = _setting(4, _between(1, 1000), "4")
    hub_lost_seconds: int = _setting(30, _between(3, 3600), "30")

    # These hold the same plain phrases as the profile note, and `planning` reads both.
    hours: tuple[str, ...] = _setting((), _listed(";"), "09:00-18:00; Fri 09:00-13:00")
    capacity: tuple[str, ...] = _setting((), _listed(";"), "6h; Sat-Sun 2h")
    gap: tuple[str, ...] = _setting((), _listed(";"), "5m")
    lunch: tuple[str, ...] = _setting((), _listed(";"), "12:00-13:00")
    focus: tuple[str, ...] = _setting((), _listed(";"), "09:00-11:00")
    protected: tuple[str, ...] = _setting((), _listed(";"), "Tue 14:00-16:00 Gym")

    @property
    def day_first(self) -> bool:
        return self.date_order == "dmy" if self.date_order else self.lang == "fr"


SETTINGS = {setting.name: setting.metadata for setting in fields(Settings)}


def describe_settings(settings: Settings) -> dict[str, Any]:
    """Give them as JSON, without the secrets."""
    values: dict[str, Any] = to_plain(settings)
    secrets = ("token", "llm_key", "ntfy_token", "hub_token", "hub_database")
    return values | {name: "…" for name in secrets if values[name]}


def read_setting(name: str, value: object, source: object) -> object:
    if name not in SETTINGS:
        raise Invalid("settings.unknown", name=name, source=source, names=list(SETTINGS))
    try:
        return SETTINGS[name]["read"](value)
    except (ValueError, KeyError, OSError, RuntimeError) as error:
        example = SETTINGS[name]["example"]
        raise Invalid(
            "settings.unreadable", name=name, value=value, source=source, example=example
        ) from error


def load_settings(flags: Mapping[str, object], *files: Path) -> Settings:
    """Merge every source. Of two files, the later one wins."""
    values: dict[str, Any] = {"lang": system_lang()}
    for path in files:
        for name, value in read_config(path).items():
            values[name.lower()] = read_setting(name.lower(), value, path)
    for name in SETTINGS:
        if source := overriding_source(flags, name):
            values[name] = read_setting(name, flags.get(name) or os.environ[source], source)
    return Settings(**values)


def overriding_source(flags: Mapping[str, object], name: str) -> str | None:
    """Name the flag, else the variable, that gives a setting."""
    variable = f"TENU_{name.upper()}"
    return f"--{name}" if flags.get(name) else variable if os.environ.get(variable) else None


def read_config(path: Path) -> dict[str, object]:
    if not path.is_file():
        return {}
    import tomllib

    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        cause = Message("settings.not_utf8")
        raise Invalid("settings.broken", path=path, cause=cause) from error
    except tomllib.TOMLDecodeError as error:
        raise Invalid("settings.broken", path=path, cause=str(error)) from error


def system_lang() -> Lang:
    variables = ("TENU_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, variables)), "")
    return "fr" if locale.lower().startswith("fr") else "en"
