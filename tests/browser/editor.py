"""The editor, as a person sees and works it."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def serious_accessibility_faults(page):
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], [node["target"] for node in violation["nodes"]][:3])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


class EditorPage:
    def __init__(self, page, site, corpus):
        self.page, self.site, self.corpus = page, site, corpus

    def get(self, path):
        response = self.page.request.get(self.site.url + path)
        assert response.ok, response.text()
        return response.json()

    def open(self, sentence):
        self.page.goto(f"{self.site.url}/sentences/{sentence}/")
        return self.ready()

    def open_first(self):
        return self.open(self.get(f"/api/corpora/{self.corpus}/sentences/?limit=1")[0]["id"])

    def ready(self):
        self.page.wait_for_selector("body[data-ready]")
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def word(self, form):
        """The word's box in the tree."""
        exactly = re.compile(f"^{re.escape(form)}$")
        return self.page.locator("#canvas .word").filter(has=self.page.locator(".form", has_text=exactly)).first

    def edge(self, form):
        return self.page.locator(
            f"#canvas .edge:not(.enhanced)[data-key='{self.word(form).get_attribute('data-key')}']"
        )

    def select(self, form):
        self.word(form).locator(".form").click()

    def attach(self, head):
        """Give the selected word a head by keys."""
        self.attach_to_key(self.word(head).get_attribute("data-key"))

    def attach_to_key(self, key):
        """Returns the number of keys that it took."""
        self.press("h")
        hint = self.page.locator(f"#canvas .badge.mark-hint[data-key='{key}']").first.text_content()
        self.press(*hint)
        return 1 + len(hint)

    def choose(self, key, text):
        """Open a list with a key, type, and take the first match."""
        self.press(key)
        self.type(text)

    def type(self, text):
        dialog = self.page.get_by_role("dialog").element_handle()
        self.page.keyboard.type(text)
        self.press("Enter")
        dialog.wait_for_element_state("hidden")

    def answer(self, text):
        self.page.get_by_role("dialog").get_by_role("textbox").fill(text)
        self.press("Control+Enter")

    def saved(self):
        expect(self.page.locator("#saving")).to_have_text("Saved")

    def stored(self):
        """The open sentence as the server has it, once all is saved."""
        self.saved()
        return self.get(f"/api{self.page.url.removeprefix(self.site.url)}")

    def column(self, name):
        return [token[name] for token in self.stored()["tokens"]]

    def export(self):
        self.saved()
        return self.site.run("export_corpus", self.corpus).stdout
