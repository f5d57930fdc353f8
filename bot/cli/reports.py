from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import shell
from bot.messages import terminal as texts
from bot.messages.reply import Reply

if TYPE_CHECKING:
    from bot.desk.work import Work

app = typer.Typer()

Files = Annotated[list[Path], typer.Argument(help="The report's files, or an archive of them.")]
Sent = Annotated[
    str | None, typer.Option(help="When it was sent; now by default. With no zone, the federation's time.")
]
Declare = Annotated[list[str] | None, typer.Option(help='A line such as "tipo: irt". May be repeated.')]


@app.command()
def inspect(file: Path) -> None:
    """Say what is read in one file: a TRF, a PGN, a receipt, a mail or an archive."""
    from bot.messages.inspection import files_inspected, mail_inspected
    from mail.incoming import looks_like_mail, read_mail

    (upload,) = shell.uploads([file])
    if looks_like_mail(upload.data):
        shell.show(mail_inspected(shell.voice(), upload.name, read_mail(upload.data)))
    shell.show(files_inspected(shell.voice(), shell.documents([upload])), failure=shell.BAD_USAGE)


@app.command()
def check(files: Files, sent: Sent = None, declare: Declare = None) -> None:
    """Give a report's verdict, storing nothing."""
    from bot.desk.fecodaz.cases.checking import check_files

    sent_at, documents = shell.moment(sent), shell.documents(shell.uploads(files))
    with shell.reading() as work:
        reply = check_files(work, documents, "\n".join(declare or ()), sent_at)
    shell.show(reply)


@app.command()
def submit(
    sender: Annotated[str, typer.Option("--from", help="The arbiter's address, for which you vouch.")] = "",
    files: Annotated[
        list[Path] | None, typer.Argument(help="The report's files, or an archive of them.")
    ] = None,
    sent: Sent = None,
    declare: Declare = None,
    case: Annotated[str, typer.Option(help="The number of their case, where the rulebook has cases.")] = "",
) -> None:
    """File a report, or answer a case with --declare. The service mails the verdict to the arbiter."""
    from bot.desk.arrivals import store_vouched
    from bot.desk.requests import asker_of
    from bot.desk.rulebook import Submission, rulebook_of
    from bot.sheets.arbiters import normal_address
    from storage.cases import by_number

    if sender and not normal_address(sender):
        shell.fail(shell.voice()(texts.BAD_ADDRESS, typed=sender))
    if not (files or declare):
        shell.fail(shell.voice()(texts.NOTHING_TO_SUBMIT))
    sent_at, uploads = shell.moment(sent), shell.uploads(files or ())
    documents = shell.documents(uploads)

    def file(work: "Work") -> Reply:
        found = by_number(work.db, case)
        address = (
            normal_address(sender) or (found and found.owner) or shell.fail(shell.voice()(texts.FROM_WHOM))
        )
        message = store_vouched(work, address, uploads, "\n".join([case, *(declare or ())]), sent_at)
        return rulebook_of(work.settings).take(work, Submission(message, asker_of(work, message), documents))

    shell.show(shell.transact(file))


@app.command()
def do(
    text: Annotated[list[str], typer.Argument(help='Such as "/quien 3 nuevo" or "/anular 12".')],
    out: Annotated[
        Path | None, typer.Option(help="Where to write a file that comes with the answer.")
    ] = None,
) -> None:
    """Give a director's or an officer's chat command."""
    from bot.desk.router import read_call
    from bot.desk.rulebook import rulebook_of
    from bot.messages.aeac.events import NO_SUCH_COMMAND

    call, commands = read_call(shell.settings(), " ".join(text)), rulebook_of(shell.settings()).commands
    if call is None or call.command not in commands:
        shell.fail(shell.voice()(NO_SUCH_COMMAND, commands=[f"/{each.name}" for each in commands]))
    shell.show(shell.ask(call.command.name, call.args), out=out)


@app.command()
def deadline(
    end_date: Annotated[str, typer.Argument(help="The tournament's last day.")], sent: Sent = None
) -> None:
    """Give a tournament's due date, cut-off and fine."""
    from bot.messages.deadline import deadline_reply

    def wages() -> dict[int, int]:
        from bot.desk.fecodaz.policy import policy_of

        with shell.reading() as work:
            return policy_of(work.db).wages_for(shell.moment(sent))

    shell.show(deadline_reply(shell.voice(), shell.day(end_date), shell.moment(sent), wages))
