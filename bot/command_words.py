"""The commands' descriptions and choices in each language. Their names stay English."""

from collections.abc import Sequence

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Where

from engines.text.language import Language, nearest

_NAMES = (Where.command_name, Where.group_name, Where.parameter_name)


class CommandWords(app_commands.Translator):
    def __init__(self, languages: Sequence[Language]) -> None:
        self._languages = {locale: nearest(locale.value, languages) for locale in Locale}

    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location in _NAMES:
            return None
        translation = self._languages[locale].catalogue.gettext(string.message)
        return None if translation == string.message else translation
