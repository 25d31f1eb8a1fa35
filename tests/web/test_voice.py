from playwright.sync_api import expect

from tenu.conversations.store import StoredTurn, add_turn, start_conversation
from tenu.voice.kokoro import RATE, write_wav
from tests.web.toasts import toast

LISTENING = """
window.heard = [];
const [start, ask] = [AudioBufferSourceNode.prototype.start, fetch];
AudioBufferSourceNode.prototype.start = function () {
  const length = Math.round(this.buffer.duration * 10);
  heard.push(`start ${length}`);
  this.addEventListener("ended", () => heard.push(`end ${length}`));
  window.output = this.context;
  start.call(this);
};
window.fetch = (request, ...more) => {
  if (request.url?.endsWith("/tts")) heard.push("ask");
  return ask(request, ...more);
};
"""


def test_a_reply_is_spoken_in_order_one_sentence_ahead_until_stop(visit, ws):
    tenths = {"One is here.": 2, "Two is here.": 3, "Three is here.": 600, "Four.": 4, "Five.": 5}
    start_conversation(ws.state, ws.clock, "own", "Count")
    add_turn(
        ws.state, ws.clock, "own", StoredTurn("assistant", " ".join(tenths), {}), searchable=False
    )

    def sound(route):
        route.fulfill(
            body=write_wav([bytes(tenths[route.request.post_data_json["text"]] * RATE // 5)])
        )

    page = visit()
    page.add_init_script(LISTENING)
    page.route("**/api/tts", sound)
    page.goto("/chat/own")
    page.get_by_role("button", name="Listen").click()
    page.wait_for_function("() => heard.length >= 9")
    page.get_by_role("button", name="Stop speaking").click()
    page.wait_for_function("() => output.state === 'closed'")
    assert page.evaluate("heard") == [
        *("ask", "start 2", "ask", "end 2", "start 3", "ask", "end 3", "start 600", "ask")
    ]
    expect(page.get_by_role("button", name="Listen")).to_be_visible()


def test_the_screen_tries_a_voice_without_saving_it_and_then_saves_it(kokoro, visit, ws):
    page, config = visit("/control/voice"), ws.home / "config.toml"
    page.get_by_label("English").select_option("bf_two")
    page.get_by_label("Speed").fill("2")
    with page.expect_response("**/api/tts", timeout=60_000) as tried:
        page.get_by_role("button", name="Test").first.click()
    assert tried.value.ok
    assert tried.value.request.post_data_json["trying"]["voice_en"] == "bf_two"
    assert not config.exists()
    page.get_by_role("button", name="Save").click()
    expect(toast(page, "The voice is saved.")).to_be_visible()
    assert config.read_text().splitlines() == ['voice_en = "bf_two"', "voice_speed = 2.0"]
