from playwright.sync_api import expect

NOTE = "99_Assistant/Memory.md"


def test_facts_are_added_contradicted_and_forgotten(visit, tenu):
    page = visit("/memory")
    for text in ("I live in Lyon", "I live in Paris"):
        page.get_by_label("Something to remember").fill(text)
        page.keyboard.press("Enter")
        expect(page.get_by_label("Something to remember")).to_be_empty()
    page.get_by_role("button", name="Keep both").click()
    page.get_by_role("button", name="Forget: I live in Paris").wait_for()
    page.get_by_role("button", name="Forget: I live in Lyon").click()
    page.get_by_role("button", name="Forget", exact=True).click()
    expect(page.get_by_role("region", name="Identity").get_by_role("listitem")).to_have_count(1)
    assert [fact["text"] for fact in tenu("memory")] == ["I live in Paris"]


def test_the_editor_loses_neither_what_was_typed_nor_a_change_meanwhile(visit, notes):
    notes[NOTE] = text = "Before any heading\n\n## Identity\n\n- a\n"
    page = visit("/memory")
    page.get_by_role("button", name="Edit the note").click()
    editor = page.get_by_role("textbox", name=NOTE)
    expect(editor).to_have_value(text)
    editor.fill(text + "- mine\n")
    editor.press("Escape")
    expect(page.get_by_text("Your changes are not saved.")).to_be_visible()
    notes[NOTE] = text + "- theirs\n"
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("has changed since you opened it")
    expect(page.locator("pre")).to_contain_text("- theirs")
    editor.fill(text + "- theirs\n- mine\n")
    page.get_by_role("button", name="I have merged them").click()
    expect(editor).to_have_count(0)
    assert notes[NOTE] == text + "- theirs\n- mine\n"


def test_the_palette_finds_a_passage_and_opens_it_at_its_line(visit, notes):
    notes["Car.md"] = "Filler.\n" * 300 + "The insurance is with Maif.\n"
    page = visit()
    page.get_by_role("button", name="Find or do").click()
    page.get_by_role("combobox").fill("insurances")
    expect(page.get_by_text("Searched by words only")).to_be_visible()
    page.get_by_role("option", name="with Maif").click()
    expect(page.get_by_role("dialog", name="Car.md:301").locator("mark")).to_be_in_viewport()


def test_the_palette_finds_a_note_by_its_title_and_says_why_a_passage_matched(visit, notes):
    notes["Home/Workshop.md"] = "## Papers\nThe insurance is with Maif.\n"
    page = visit()
    page.get_by_role("button", name="Find or do").click()
    page.get_by_role("combobox").fill("workshop insurnace")
    passage = page.get_by_role("option", name="with Maif")
    expect(passage.locator("mark")).to_have_text("insurance")
    expect(passage).to_contain_text("title: workshop · text: insurance")
    page.get_by_role("combobox").fill("works")
    page.get_by_role("option", name="Workshop Home/Workshop.md").click()
    expect(page.get_by_role("dialog", name="Home/Workshop.md:1")).to_be_visible()
