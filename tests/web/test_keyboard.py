from playwright.sync_api import expect


def reach(page, control, key="Tab"):
    """Tabs to it, and sees that the focus is marked."""
    expect(control).to_be_visible()
    for _ in range(40):
        if control.evaluate("one => one === document.activeElement"):
            return expect(control).to_have_css("outline-style", "solid")
        page.keyboard.press(key)
    raise AssertionError(f"{key} does not reach {control}")


def test_the_keyboard_alone_watches_understands_and_steps_in(viewer, tab):
    page = tab(f"{viewer.url}&at=2024-05-06T09:20:00")
    keys, panel = page.keyboard, page.locator("#panel")

    def press(name, key="Tab"):
        control = panel.get_by_role("button", name=name).first
        reach(page, control, key)
        keys.press("Enter")
        return control

    expect(page.locator("#hour")).to_have_text("9:20 am")
    keys.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("play or pause")
    keys.press("Escape")
    keys.press("t")
    keys.press("ArrowRight")
    expect(page.locator("#hour")).to_have_text("9:21 am")

    keys.press("3")
    press("Noor Haddad")
    why = press("why?")
    expect(panel.locator("h2")).to_have_text("Why?")
    press("Back")
    expect(why).to_be_focused()

    # The latest memories come in above the one that has the focus.
    press("Memories", "Shift+Tab")
    latest = panel.locator(".list > li").first
    reach(page, latest.get_by_role("button"))
    words = latest.text_content()
    keys.press("End")
    expect(latest).not_to_have_text(words)
    expect(panel.locator(".list > li:focus-within")).to_have_text(words)

    keys.press("6")
    reach(page, page.get_by_role("textbox", name="Your name"))
    keys.type("Jo\n")
    expect(page.locator("#body-hint")).to_be_visible()
    expect(page.locator("#stage")).to_be_focused()
    keys.press("Enter")
    expect(page.get_by_role("textbox", name="Your words")).to_be_focused()
    reach(page, page.get_by_role("button", name="Leave"))
    keys.press("Enter")
    expect(page.locator("#stage")).to_be_focused()


def test_the_keys_still_work_after_a_click(viewer, tab):
    page = tab(f"{viewer.url}&at=2024-05-06T09:20:00&resident=noor-haddad")
    page.get_by_role("button", name="Memories").click()
    page.keyboard.press("End")
    expect(page.locator("#panel .list > li")).not_to_have_count(0)
    page.keyboard.press("Home")
    expect(page.locator("#hour")).to_have_text("9:00 am")
    expect(page.locator("#panel .list time").first).to_have_text("Mon 9:00 am")
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Pause")
