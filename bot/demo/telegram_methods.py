"""The stand-in's Bot API methods, apart from the long poll."""

import time
from collections.abc import Callable
from dataclasses import replace

from bot.demo import telegram_limits as limits
from bot.demo.telegram_limits import ApiError, Json, bad_request
from bot.demo.telegram_state import Chat, File, Received, State

BOT: Json = {"id": 123456, "is_bot": True, "first_name": "Escalafón", "username": "escalafon_ficticio_bot"}
STALE_QUERY = "query is too old and response timeout expired or query ID is invalid"
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same as a "
    "current content and reply markup of the message"
)


def get_me(state: State, params: Json) -> Json:
    return BOT | {"can_join_groups": True, "supports_inline_queries": True}


def delete_webhook(state: State, params: Json) -> bool:
    if params.get("drop_pending_updates"):
        state.updates.pending.clear()
    return True


def get_file(state: State, params: Json) -> Json:
    file_id = params.get("file_id", "")
    if _file(state, file_id).size > limits.DOWNLOAD_BYTES:
        raise bad_request("file is too big")
    return state.describe(file_id) | {"file_path": f"documents/{file_id}"}


def send_message(state: State, params: Json) -> Json:
    text = limits.message_text(params.get("text", ""), params.get("parse_mode"))
    return _send(state, params, {"text": text})


def send_document(state: State, params: Json) -> Json:
    file = _file(state, params.get("document", ""))
    return _send(state, params, state.document(file) | _caption(params), file)


def send_photo(state: State, params: Json) -> Json:
    file = _file(state, params.get("photo", ""))
    return _send(state, params, state.photo(file) | _caption(params), file)


def send_chat_action(state: State, params: Json) -> bool:
    _chat(state, params)
    return True


def edit_message_text(state: State, params: Json) -> Json:
    chat, shown = _to_edit(state, params)
    if "text" not in chat.messages[shown.message_id]:
        raise bad_request("there is no text in the message to edit")
    text = limits.message_text(params.get("text", ""), params.get("parse_mode"))
    edited = replace(shown, text=text, html=params["text"], buttons=_buttons(params))
    if edited == shown:
        raise bad_request(NOT_MODIFIED)
    chat.deliver(replace(edited, at=time.perf_counter(), edited=True))
    return chat.amend(shown.message_id, {"text": text} | _keyboard(params), "reply_markup")


def edit_message_reply_markup(state: State, params: Json) -> Json:
    chat, shown = _to_edit(state, params)
    edited = replace(shown, buttons=_buttons(params))
    if edited == shown:
        raise bad_request(NOT_MODIFIED)
    chat.from_bot[shown.message_id] = edited
    return chat.amend(shown.message_id, _keyboard(params), "reply_markup")


def answer_callback_query(state: State, params: Json) -> bool:
    text = params.get("text", "")
    if params.get("callback_query_id") not in state.button_presses:
        raise bad_request(STALE_QUERY)
    if len(text) > limits.CALLBACK_ANSWER_LENGTH:
        raise bad_request("MESSAGE_TOO_LONG")
    state.button_presses.pop(params["callback_query_id"]).put_nowait(text)
    return True


def answer_inline_query(state: State, params: Json) -> bool:
    results = params.get("results", [])
    if params.get("inline_query_id") not in state.inline_queries:
        raise bad_request(STALE_QUERY)
    limits.check_inline_results(results)
    state.inline_queries.pop(params["inline_query_id"]).put_nowait(results)
    return True


def set_my_commands(state: State, params: Json) -> bool:
    commands = params.get("commands", [])
    limits.check_commands(commands)
    state.menus[_scope(params)] = {command["command"]: command["description"] for command in commands}
    return True


def delete_my_commands(state: State, params: Json) -> bool:
    state.menus.pop(_scope(params), None)
    return True


METHODS: dict[str, Callable[[State, Json], Json | bool]] = {
    "getMe": get_me,
    "deleteWebhook": delete_webhook,
    "getFile": get_file,
    "sendMessage": send_message,
    "sendDocument": send_document,
    "sendPhoto": send_photo,
    "sendChatAction": send_chat_action,
    "editMessageText": edit_message_text,
    "editMessageReplyMarkup": edit_message_reply_markup,
    "answerCallbackQuery": answer_callback_query,
    "answerInlineQuery": answer_inline_query,
    "setMyCommands": set_my_commands,
    "deleteMyCommands": delete_my_commands,
}


def _send(state: State, params: Json, content: Json, file: File | None = None) -> Json:
    chat, buttons = _chat(state, params), _buttons(params)
    message = chat.post(BOT, content | _keyboard(params), reply_to=_replied_to(chat, params))
    field = "caption" if file else "text"
    name, data = (file.name, file.data) if file else (None, None)
    chat.deliver(
        Received(message["message_id"], content.get(field, ""), params.get(field, ""), buttons, name, data)
    )
    return message


def _chat(state: State, params: Json) -> Chat:
    chat = state.chats.get(params.get("chat_id", 0))
    if chat is None:
        raise bad_request("chat not found")
    if chat.blocked:
        raise ApiError(403)
    return chat


def _replied_to(chat: Chat, params: Json) -> int | None:
    reply = params.get("reply_parameters", {})
    if reply.get("message_id") in chat.messages:
        return int(reply["message_id"])
    if reply and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return None


def _to_edit(state: State, params: Json) -> tuple[Chat, Received]:
    chat, number = _chat(state, params), params.get("message_id", 0)
    if number not in chat.from_bot:
        raise bad_request(
            "message can't be edited" if number in chat.messages else "message to edit not found"
        )
    return chat, chat.from_bot[number]


def _file(state: State, upload_or_id: File | str) -> File:
    file = upload_or_id if isinstance(upload_or_id, File) else state.files.get(upload_or_id)
    if file is None:
        raise bad_request("invalid file_id")
    if not file.size:
        raise bad_request("file must be non-empty")
    return file


def _caption(params: Json) -> Json:
    caption = limits.caption_text(params.get("caption", ""), params.get("parse_mode"))
    return {"caption": caption} if caption else {}


def _buttons(params: Json) -> dict[str, str]:
    buttons = limits.inline_buttons(params.get("reply_markup"))
    return {button["text"]: button.get("callback_data") or button.get("url", "") for button in buttons}


def _keyboard(params: Json) -> Json:
    return {"reply_markup": params["reply_markup"]} if _buttons(params) else {}


def _scope(params: Json) -> str:
    scope = params.get("scope", {"type": "default"})
    parts = (scope["type"], scope.get("chat_id"), scope.get("user_id"), params.get("language_code"))
    return ":".join(str(part) for part in parts if part)
