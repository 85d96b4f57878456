"""The application as Discord has it: how it is installed, and its commands."""

import discord

from bot.client import Turntable
from bot.command_sync import Node, definitions, differing, registered
from bot.connecting import FAILURES
from bot.doctor.refusals import refusal
from bot.doctor.report import Report
from cogs.channel import permissions
from engines.store.database import Database
from engines.text import listed

_SCOPES = ("bot", "applications.commands")
PERMISSIONS = [name for name, is_asked_for in permissions.ALL if is_asked_for]


def check_installing(application: discord.AppInfo, report: Report) -> None:
    if application.bot_require_code_grant:
        report.problem("Requires OAuth2 Code Grant is on, so no invite link adds the bot. Turn it off on the Bot page.")
    if application.bot_public:
        report.note("Public Bot is on, so anybody can add the bot to a server of theirs. The Bot page turns that off.")
    else:
        report.ok("Public Bot is off, so only you can add the bot to a server, by its invite link.")
    for_servers = application.guild_integration_config
    if application.user_integration_config and not for_servers:
        report.problem("Guild Install is off, so no server can add the bot. Turn it on, on the Installation page.")
    elif application.bot_public:
        _check_add_app((for_servers and for_servers.oauth2_install_params) or application.install_params, report)


def _check_add_app(install: discord.AppInstallParams | None, report: Report) -> None:
    if install is None:
        report.note('Guild Install has no default settings for "Add App". Add the bot by the link that it logs.')
        return
    lacking = [f"the scope {scope}" for scope in _SCOPES if scope not in install.scopes]
    if not install.permissions.administrator:
        lacking += permissions.missing(install.permissions, PERMISSIONS)
    if lacking:
        report.problem(
            f'"Add App" would install the bot without {listed(lacking)}. '
            "Add what is missing on the Installation page, under Guild Install."
        )
    else:
        report.ok('"Add App" installs the bot with the scopes and permissions that it needs.')


async def check_commands(client: discord.Client, scratch: Database, report: Report) -> None:
    try:
        theirs = await registered(client)
    except FAILURES as error:
        report.problem(refusal("list the slash commands", error))
        return
    if not theirs:
        report.problem("Discord has none of the slash commands yet. Run the bot once, which registers them.")
    elif names := differing(await _own_commands(scratch), theirs):
        report.problem(
            f"Discord's slash commands differ from this release's in {listed(f'/{name}' for name in names)}. "
            "Restart the bot, and check that no other program uses its token."
        )
    else:
        report.ok(f"Discord has all {len(theirs)} groups of slash commands as this release defines them.")


async def _own_commands(scratch: Database) -> list[Node]:
    """Of a bot that never logs in, which would register them."""
    bot = Turntable(scratch)
    await bot.add_commands()
    return await definitions(bot.tree)
