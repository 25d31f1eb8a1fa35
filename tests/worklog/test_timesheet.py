"""The timesheet, and its CSV."""

import csv
import io
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

TITLES = ["=1+1", "+33 6", "@Léa", "- 2", "007", "12/10", "TRUE", 'Été; "a",=2+2']


@pytest.fixture
def week(tenu):
    tenu("spent", "A.md:1", "1h", "--date", "30 September")
    tenu("spent", "A.md:1", "1h30")
    tenu("spent", "A.md:2", "20m")
    tenu("spent", "A.md:2", "15m", "--date", "friday")


@pytest.mark.parametrize(
    ("words", "first", "last", "minutes"),
    [
        ((), "2026-10-12", "2026-10-18", 110),
        (("last", "week"), "2026-10-05", "2026-10-11", 15),
        (("la semaine dernière",), "2026-10-05", "2026-10-11", 15),
        (("friday",), "2026-10-09", "2026-10-09", 15),
        (("septembre",), "2026-09-01", "2026-09-30", 60),
        (("december",), "2025-12-01", "2025-12-31", 0),
        (("2026-10",), "2026-10-01", "2026-10-31", 125),
        (("this year",), "2026-01-01", "2026-12-31", 185),
        (("last 7 days",), "2026-10-06", "2026-10-12", 125),
        (("2026-09-30..2026-10-09",), "2026-09-30", "2026-10-09", 75),
        (("du 1 octobre au 15 octobre",), "2026-10-01", "2026-10-15", 125),
        (("--from", "1 October"), "2026-10-01", "2026-10-12", 125),
        (("month", "--project", "site"), "2026-10-01", "2026-10-31", 90),
    ],
)
def test_any_span(tenu, week, words, first, last, minutes):
    sheet = tenu("time", *words)
    assert (sheet["first"], sheet["last"], sheet["minutes"]) == (first, last, minutes)


@pytest.mark.parametrize(
    ("by", "groups"),
    [
        ("project", [("Site", 90), (None, 35)]),
        ("context", [("desk", 90), (None, 35)]),
        ("task", [("Report", 90), ("Mail", 35)]),
        ("day", [("2026-10-09", 15), ("2026-10-12", 110)]),
    ],
)
def test_each_grouping(tenu, week, by, groups):
    found = tenu("time", "this month", "--by", by)["groups"]
    assert [(group["name"], group["minutes"]) for group in found] == groups


def test_the_csv_follows_the_language(tenu, week):
    assert tenu.run("time", "--csv", "--by", "project", "--lang", "fr").out == (
        '\ufeff"Projet";"Minutes";"Heures"\r\n"Site";"90";"1,50"\r\n"";"20";"0,33"\r\n'
    )
    rows = [*csv.reader(io.StringIO(tenu.run("time", "--csv").out))]
    assert rows[1] == ["2026-10-12", "", "Report", "Site", "desk", "90", "1.50"]


def test_the_api_records_and_gives_the_sheet_and_its_csv(tenu, api):
    id = tenu.id("Report")
    assert api.post(f"/api/tasks/{id}/timer").status_code == 200
    timer = api.get("/api/timer").json()["running"]["id"]
    assert api.post("/api/timer/stop", json={"timer": timer, "minutes": 30}).status_code == 200
    assert api.post("/api/timer/stop", json={"timer": timer}).status_code == 409
    assert api.post(f"/api/tasks/{id}/spent", json={"minutes": -5}).status_code == 422
    api.post(f"/api/tasks/{id}/spent", json={"minutes": 45, "date": "2026-10-01"})
    assert api.get("/api/time", params={"first": "2026-10-01"}).json()["minutes"] == 75
    sheet = api.get("/api/time.csv", params={"lang": "fr"})
    assert sheet.content.decode("utf-8-sig").endswith(
        '"09:00";"Report";"Site";"desk";"30";"0,50"\r\n'
    )


@pytest.mark.skipif(not shutil.which("soffice"), reason="no LibreOffice")
@pytest.mark.parametrize(("lang", "separator", "locale"), [("fr", 59, 1036), ("en", 44, 1033)])
def test_a_real_spreadsheet_reads_numbers_as_numbers_and_titles_as_text(
    tenu, tmp_path, lang, separator, locale
):
    for title in TITLES:
        tenu("spent", tenu("add", "--literal", f" {title}")["task_id"], "1h30")
    (tmp_path / "time.csv").write_bytes(tenu.run("time", "--csv", "--lang", lang).out.encode())
    # The last options detect dates and run formulas, as Excel does.
    options = f"--infilter=CSV:{separator},34,76,1,,{locale},false,true,false,false,false,0,true"
    command = ["soffice", "--headless", options, "--convert-to", "fods", "time.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    def read(cell):
        values = {name.rpartition("}")[2]: value for name, value in cell.attrib.items()}
        text = "".join(cell.itertext()).strip()
        return values.get("formula") or values.get("value-type"), values.get("value", text)

    rows = ElementTree.parse(tmp_path / "time.fods").findall(".//{*}table-row")[1:]
    cells = [[read(cell) for cell in row if "".join(cell.itertext()).strip()] for row in rows]
    assert [row[1] for row in cells] == [("string", f"'{t}") for t in TITLES[:-1]] + [
        ("string", TITLES[-1])
    ]
    assert {(row[0][0], *row[2:]) for row in cells} == {("date", ("float", "90"), ("float", "1.5"))}
