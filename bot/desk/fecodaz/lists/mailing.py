"""Each list goes by mail to arbiters, Ligas and officers. A job of its own, so that a failure here stops no list."""

from bot.desk import post
from bot.desk.fecodaz.lists.publishing import TO_MAIL, summary
from bot.desk.fecodaz.lists.views import events_on, list_notes
from bot.desk.players.downloads import LIST_FILES
from bot.desk.work import Work
from bot.messages import cycle as texts
from bot.messages.reply import Block, Bullets, Heading, Paragraph, Reply
from storage import ligas, people, state
from storage.lists import ListKind, RatingList


def _announcement(work: Work, published: RatingList) -> Reply:
    say, lead = work.say, summary(work, published)
    blocks: list[Block] = [*lead.blocks, *map(Paragraph, list_notes(work, published))]
    blocks.append(
        Paragraph(say(texts.HOW_TO_OBJECT if published.kind == ListKind.PROVISIONAL else texts.FOR_PAIRING))
    )
    if events := events_on(work, published.id):
        lines = [say(texts.EVENT, case=each.key, name=each.name, end=each.end) for each in events]
        blocks += [Heading(say(texts.EVENTS)), Bullets(lines)]
    return Reply(lead.subject, blocks, files=[LIST_FILES["xlsx"].get(work, published)])


def mail_lists(work: Work) -> None:
    db = work.db
    if not (waiting := state.get(db, TO_MAIL)):
        return
    addresses = {person.address for person in (*people.arbiters(db), *people.officers(db))}
    for list_id in waiting:
        reply = _announcement(work, db.get_one(RatingList, list_id))
        for address in sorted(addresses.union(ligas.contacts(db))):
            post.mail(work, address, reply)
    state.put(db, TO_MAIL, [])
