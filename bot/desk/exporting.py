"""A stored list, by its name."""

from bot.desk.ratings import ratings_of
from bot.desk.work import Work
from bot.messages import lists as texts
from bot.messages.reply import Paragraph, Refusal, Reply
from bot.publish.files import Format, list_data, list_file
from storage import lists


def export_list(work: Work, name: str, format: Format | None) -> Reply:
    """With no format, only as data."""
    say = work.say
    if (found := lists.named(work.db, name)) is None:
        names = list(dict.fromkeys(each.name for each in lists.every(work.db)))
        raise Refusal(say(texts.NO_SUCH_LIST if names else texts.NO_LISTS, typed=name[:40], names=names))
    view = ratings_of(work.settings).list_view(work, found.id)
    subject = say(texts.SUBJECTS[found.kind], name=found.name)
    lead = say(texts.PUBLISHED, subject=subject, players=len(view.rows), events=len(view.events))
    files = [list_file(work, found, format, view)] if format else []
    return Reply(
        subject, [Paragraph(lead), *map(Paragraph, view.notes)], files=files, data=list_data(found, view)
    )
