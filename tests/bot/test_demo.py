"""The demo, played by mouse in a real browser."""

import asyncio
import os
import re
import shutil
import sys

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.page import Page
from bot.demo.standin import StandIn
from tests.harness.process import TURNTABLE, seat_people

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
IN_SPANISH = (sys.executable, "-c", "import sys; from bot import cli; cli.app([*sys.argv[1:], '--language', 'es'])")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
FLAT_OUT = (
    sys.executable,
    "-c",
    "import functools; from bot import cli; from bot.demo import main;"
    "main.serve_demo = functools.partial(main.serve_demo, channel_limit=False); cli.app()",
)
"""The demo without the channel's limit, under which a whole game would take minutes."""
LANDMARK_OR_NO_SWAP = "coins · |No swap"
expect.set_options(timeout=20_000)


@pytest.fixture
async def address(tmp_path, request):
    pipe, command = asyncio.subprocess.PIPE, getattr(request, "param", (TURNTABLE,))
    demo = await asyncio.create_subprocess_exec(
        *command, "demo", "--no-browser", cwd=tmp_path, stdout=pipe, stderr=pipe
    )
    try:
        yield re.search(r"http://127\.0\.0\.1:\d+/", (await asyncio.wait_for(demo.stdout.readline(), 60)).decode())[0]
    finally:
        demo.terminate()
        _, logged = await demo.communicate()
    assert (demo.returncode, logged) == (0, b"")


@pytest.fixture
def browser_path():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("needs Chromium or Chrome on the PATH")
    return CHROMIUM


@pytest.fixture
async def blank_page(browser_path):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=browser_path, args=OFFLINE)
        page = await browser.new_page(viewport={"width": 390, "height": 800})
        errors = []
        page.on("pageerror", errors.append)
        yield page
    assert errors == []


@pytest.fixture
async def page(address, blank_page):
    await blank_page.goto(address)
    await move(blank_page, button(blank_page, "I know it"))
    return blank_page


async def press(page, target):
    """One slow press of the mouse where the target is now. Unlike `click`, it never tries again."""
    await target.scroll_into_view_if_needed()
    box = await target.bounding_box()
    await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=30)


async def move(page, target):
    """Presses, and requires that the one press made the bot change the newest message."""
    # A menu shows its choice before the bot has done anything.
    shown = "article:last-child :is(p, img:not(.emoji))"
    newest = f"[...document.querySelectorAll('{shown}')].map(node => node.outerHTML).join()"
    await page.locator("article").last.wait_for()
    before = await page.evaluate(newest)
    await press(page, target)
    await page.wait_for_function(f"before => {newest} !== before", arg=before)


def button(page, name):
    return page.locator("article").last.get_by_role("button", name=re.compile(name))


@pytest.mark.thorough
@pytest.mark.parametrize("address", [FLAT_OUT], ids=["flat out"], indirect=True)
async def test_a_whole_game_against_the_computer_by_mouse(page):
    await move(page, button(page, "Add computer"))
    await move(page, button(page, "Start"))
    newest, menus = page.locator("article").last, 0
    while "🏆" not in await newest.inner_text():
        # Cards come first for a while, or lucky dice would leave the menu all but untried.
        if await button(page, LANDMARK_OR_NO_SWAP if menus >= 3 else "No swap").count():
            await move(page, button(page, LANDMARK_OR_NO_SWAP).last)
        elif menus < 15 and await button(page, "Build with").count():
            await press(page, button(page, "Build with"))
            await move(page, page.get_by_role("option").first)
            menus += 1
        else:
            await move(page, button(page, "Roll|Keep|Pass|Take").first)
    assert menus >= 3
    await expect(page.get_by_text("Bolt 🤖 rolled").last).to_be_visible()
    await expect(newest.get_by_alt_text("Machi Koro: the board")).to_have_js_property("naturalWidth", 1200)


async def test_a_card_in_a_menu_has_its_own_picture(page):
    await move(page, button(page, "Rules"))
    for _ in range(50):
        await move(page, button(page, "Look up"))
        await press(page, page.locator("article").last.locator("button.menu").first)
        if await (icon := page.get_by_role("option").first.locator("img")).count():
            break
        # The emojis are still being uploaded.
        await page.keyboard.press("Escape")
        await move(page, button(page, "Rules"))
    await expect(icon).to_have_js_property("naturalWidth", 128)


async def test_commands_can_be_typed_and_friends_can_take_turns(page):
    await press(page, page.get_by_role("button", name="Wren"))
    await expect(page.get_by_role("button", name="Wren")).to_have_attribute("aria-pressed", "true")
    await move(page, button(page, "Join"))
    await expect(page.get_by_text("2. Wren")).to_be_visible()
    await page.get_by_label("Command").fill("/machikoro card chee")
    await press(page, page.get_by_role("button", name="Cheese Factory"))
    await move(page, page.get_by_role("button", name="Send"))
    await expect(page.locator("article.private")).to_contain_text("for each Ranch")
    await press(page, page.get_by_role("button", name="Robin"))
    await expect(page.locator("article.private")).to_have_count(0)


async def test_a_form_is_sent_by_its_button_or_by_enter_and_dismissed_by_cancel_or_from_outside(page):
    await page.get_by_label("Command").fill("/turntable settings")
    await move(page, page.get_by_role("button", name="Send"))
    panel, dialog = page.locator("article.private"), page.get_by_role("dialog")
    await press(page, button(page, "Type a time zone"))
    await dialog.get_by_label("A city near you").fill("tokyo")
    await press(page, dialog.get_by_role("button", name="Submit"))
    await expect(panel).to_contain_text("Asia/Tokyo")
    await press(page, button(page, "Type quiet hours"))
    await dialog.get_by_label("From").fill("11pm")
    await dialog.get_by_label("Until").fill("6.30")
    await page.keyboard.press("Enter")
    await expect(panel).to_contain_text("23:00 to 06:30")
    await press(page, button(page, "Type a time zone"))
    await expect(dialog).to_be_visible()
    await page.mouse.click(2, 2)
    await expect(dialog).to_be_hidden()
    await press(page, button(page, "Type a time zone"))
    await dialog.get_by_label("A city near you").fill("paris")
    async with page.expect_request("**/act") as next_act:
        await press(page, dialog.get_by_role("button", name="Cancel"))
        await expect(dialog).to_be_hidden()
        await press(page, button(page, "Type quiet hours"))
    assert "paris" not in (await next_act.value).post_data


async def test_a_choice_stays_selected_and_dead_until_its_menu_is_sent_again(blank_page):
    page, standin, heard = blank_page, StandIn(), asyncio.Queue()
    backend, [ada] = standin.backend, seat_people(standin, "ada")
    backend.commands[None] = {}
    Page(standin, [ada.id])
    options = [{"label": label, "value": label} for label in ("Tea", "Milk")]
    rows = [{"type": 1, "components": [{"type": 3, "custom_id": "drink", "placeholder": "Drink…", "options": options}]}]
    message = backend.create_message(ada.channel_id, backend.bot_user.id, components=rows)
    backend.subscribers.append(lambda event, data: event == "INTERACTION_CREATE" and heard.put_nowait(data))

    async def choose_tea(shown):
        await expect(button(page, shown)).to_be_visible()
        await press(page, button(page, shown))
        async with page.expect_request("**/act") as act:
            await press(page, page.get_by_role("option", name="Tea"))
        return await act.value

    async with standin.listening(), aiohttp.ClientSession(headers={"Authorization": f"Bot {standin.token}"}) as bot:
        backend.iso_after = lambda _seconds: "9999"
        await page.goto(f"http://{standin.address}/")
        await choose_tea("Drink…")
        sent = await asyncio.wait_for(heard.get(), 20)
        await bot.post(f"{standin.api_url}/interactions/{sent['id']}/{sent['token']}/callback", json={"type": 6})
        assert (await (await choose_tea("Tea")).response()).ok
        assert heard.empty()
        await bot.patch(f"{standin.api_url}/channels/{ada.channel_id}/messages/{message.id}", json={"components": rows})
        await choose_tea("Drink…")
        assert (await asyncio.wait_for(heard.get(), 20))["data"]["values"] == ["Tea"]


async def test_other_sites_cannot_use_the_demo(address):
    async with aiohttp.ClientSession() as session:
        assert (await session.get(address + "channel")).status == 200
        assert (await session.get(address + "channel", headers={"Host": "other.invalid"})).status == 403
        assert (await session.post(address + "act", headers={"Origin": "http://other.invalid"})).status == 403


async def test_the_organiser_can_take_the_demos_tournament_into_its_second_round(page):
    for tab in ("games", "Organiser"):
        await press(page, page.locator("nav").get_by_role("button", name=tab, exact=True))
    await expect(page.get_by_text("with 4 players so far").last).to_be_visible()
    await move(page, button(page, "Start"))
    for number in ("#1", "#2"):
        await press(page, page.locator("#threads").get_by_role("button", name=number))
        await expect(button(page, "Roll")).to_be_visible()
        await page.get_by_label("Command").fill("/table manage")
        await move(page, page.get_by_role("button", name="Send"))
        await move(page, button(page, "End"))
        await press(page, button(page, "End it"))
        await expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    await press(page, page.locator("nav").get_by_role("button", name="games", exact=True))
    await expect(page.get_by_alt_text("Standings: after round 1")).to_have_js_property("naturalWidth", 1100)


@pytest.mark.parametrize("address", [IN_SPANISH], indirect=True)
async def test_the_demo_has_its_tables_and_commands_in_the_language_that_is_asked_for(address):
    async with aiohttp.ClientSession(address) as session:
        channel, commands = [await (await session.get(path)).json() for path in ("/channel", "/commands")]
    assert channel["messages"][0]["components"][0]["components"][0]["label"] == "Unirse"
    assert "turno" in next(command for command in commands if command["name"] == "machikoro roll")["description"]
