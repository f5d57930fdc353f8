"""What Telegram refuses, in its own words."""

import html
import re
from typing import Any

Json = dict[str, Any]

MESSAGE_LENGTH = 4096
CAPTION_LENGTH = 1024
CALLBACK_ANSWER_LENGTH = 200
BUTTON_DATA_BYTES = 64
INLINE_RESULTS = 50
DOWNLOAD_BYTES = 20 * 1024 * 1024
UPLOAD_BYTES = 50 * 1024 * 1024

DESCRIPTIONS = {
    401: "Unauthorized",
    403: "Forbidden: bot was blocked by the user",
    404: "Not Found",
    409: "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
}
HTML_TAGS = {
    *("a", "b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "code", "pre", "blockquote"),
    *("span", "tg-spoiler", "tg-emoji", "tg-time"),
}
TAG = re.compile(r"<(?P<end>/?)(?P<name>[^\s>]*)(?P<attributes>[^>]*)(?P<closed>>?)")
ENTITY = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")


class ApiError(Exception):
    def __init__(self, status: int, description: str = "", retry_after: int | None = None) -> None:
        self.status = status
        self.description = description or DESCRIPTIONS[status]
        self.retry_after = retry_after
        super().__init__(self.description)

    def body(self) -> Json:
        parameters = {} if self.retry_after is None else {"parameters": {"retry_after": self.retry_after}}
        return {"ok": False, "error_code": self.status, "description": self.description, **parameters}


def bad_request(cause: str) -> ApiError:
    return ApiError(400, f"Bad Request: {cause}")


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def message_text(source: str, parse_mode: str | None) -> str:
    text = _displayed(source, parse_mode)
    if not text:
        raise bad_request("message text is empty")
    if utf16_length(text) > MESSAGE_LENGTH:
        raise bad_request("message is too long")
    return text


def caption_text(source: str, parse_mode: str | None) -> str:
    text = _displayed(source, parse_mode)
    if utf16_length(text) > CAPTION_LENGTH:
        raise bad_request("message caption is too long")
    return text


def inline_buttons(markup: Json | None) -> list[Json]:
    buttons = [button for row in (markup or {}).get("inline_keyboard", []) for button in row]
    for button in buttons:
        if not button.keys() - {"text"}:
            raise bad_request("text buttons are unallowed in the inline keyboard")
        if "callback_data" in button and not 0 < len(button["callback_data"].encode()) <= BUTTON_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
    return buttons


def check_inline_results(results: list[Json]) -> None:
    if len(results) > INLINE_RESULTS:
        raise bad_request("RESULTS_TOO_MUCH")
    if len({result["id"] for result in results}) < len(results):
        raise bad_request("RESULT_ID_DUPLICATE")
    for result in results:
        inline_buttons(result.get("reply_markup"))
        content = result.get("input_message_content", {})
        if "message_text" in content:
            message_text(content["message_text"], content.get("parse_mode"))


def check_commands(commands: list[Json]) -> None:
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 0 < len(command["description"]) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")


def _displayed(source: str, parse_mode: str | None) -> str:
    if not parse_mode:
        return source.strip()
    if parse_mode.upper() != "HTML":  # Telegram also reads Markdown; the stand-in does not
        raise bad_request("unsupported parse_mode")
    if defect := _html_defect(source):
        raise bad_request(f"can't parse entities: {defect}")
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), TAG.sub("", source)).strip()


def _html_defect(source: str) -> str | None:
    opened: list[str] = []
    for tag in TAG.finditer(source):
        name = tag["name"].lower()
        place = f"at byte offset {len(source[: tag.start()].encode())}"
        if not tag["end"] and name not in HTML_TAGS:
            return f'Unsupported start tag "{name}" {place}'
        if not tag["closed"]:
            return f"Unclosed {'end' if tag['end'] else 'start'} tag {place}"
        if not tag["end"]:
            if name == "span" and "tg-spoiler" not in tag["attributes"]:
                return f'Tag "span" must have class "tg-spoiler" {place}'
            opened.append(name)
        elif not opened:
            return f"Unexpected end tag {place}"
        elif (expected := opened.pop()) != name:
            return f'Unmatched end tag {place}, expected "</{expected}>", found "</{name}>"'
    return f'Can\'t find end tag corresponding to start tag "{opened[-1]}"' if opened else None
