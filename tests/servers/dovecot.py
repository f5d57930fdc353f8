"""Debian's Dovecot on loopback, with TLS from a made-up authority."""

import grp
import itertools
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import trustme

from bot.demo.mail_servers import HOST, PASSWORD, START_SECONDS, MailServers, free_port
from mail.account import Account

PROGRAM = "/usr/sbin/dovecot"
FOLDERS = {"INBOX": "", "Junk": ".Junk"}

SETTINGS = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = {host}
ssl = required
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
auth_failure_delay = 0
mail_fsync = never
service imap-login {{
  chroot =
  inet_listener imap {{
    port = 0
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
namespace inbox {{
  inbox = yes
  mailbox Junk {{
    auto = create
    special_use = \\Junk
  }}
}}
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
mail_location = maildir:~/mail
passdb {{
  driver = passwd-file
  args = {folder}/refused/%u
  deny = yes
}}
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/homes/%u
}}
"""


class Dovecot:
    """Every user name has a mailbox of its own, with an inbox and Junk."""

    def __enter__(self):
        assert Path(PROGRAM).exists(), "Dovecot is not installed: apt-get install dovecot-imapd"
        self._folder = folder = Path(tempfile.mkdtemp(prefix="dovecot-"))
        self._port, self._numbers = free_port(), itertools.count(1)
        owner = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")  # it refuses root
        authority = trustme.CA()
        authority.cert_pem.write_to_path(folder / "ca.pem")
        authority.issue_cert(HOST).private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        names = {"user": owner.pw_name, "group": grp.getgrgid(owner.pw_gid).gr_name}
        (folder / "dovecot.conf").write_text(
            SETTINGS.format(folder=folder, host=HOST, port=self._port, password=PASSWORD, **names)
        )
        (folder / "refused").mkdir()
        self._owner = owner.pw_uid, owner.pw_gid
        os.chown(folder, *self._owner)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        self._process = subprocess.Popen([PROGRAM, "-F", "-c", self._folder / "dovecot.conf"])
        for _ in range(START_SECONDS * 20):
            assert self._process.poll() is None, "Dovecot did not start"
            with suppress(ConnectionRefusedError), socket.create_connection((HOST, self._port)):
                return
            time.sleep(0.05)
        raise TimeoutError("Dovecot does not listen")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def new_account(self):
        user = f"desk{next(self._numbers)}"
        (self._folder / "refused" / user).touch()
        for folder, part in itertools.product(FOLDERS, ("tmp", "new", "cur")):
            (self._maildir(user, folder) / part).mkdir(parents=True)
        homes = self._folder / "homes"
        for path in (homes, homes / user, *(homes / user).rglob("*")):
            os.chown(path, *self._owner)
        return Account(HOST, self._port, user, PASSWORD, "tls", ca_file=self._folder / "ca.pem")

    def _maildir(self, user, folder="INBOX"):
        return self._folder / "homes" / user / "mail" / FOLDERS[folder]

    async def deliver(self, account, raw, arrived=None, folder="INBOX"):
        """As a mail server does. APPEND would put the real time in place of a moved clock's future."""
        maildir, name = self._maildir(account.user, folder), f"1.{next(self._numbers):09}.test"
        file, moment = maildir / "tmp" / name, (arrived or datetime.now(UTC)).timestamp()
        file.write_bytes(raw)
        os.chown(file, *self._owner)
        os.utime(file, (moment, moment))
        file.rename(maildir / "new" / name)

    @contextmanager
    def refusing(self, account):
        listed = self._folder / "refused" / account.user
        listed.write_text(f"{account.user}:\n")
        yield
        listed.write_text("")

    def renumber(self, account):
        """Lose the inbox's index, as a migration does, so that it gets another UIDVALIDITY."""
        for file in self._maildir(account.user).glob("dovecot*"):
            if "uidvalidity" not in file.name:
                file.unlink()


class DovecotMailServers(MailServers):
    """With Dovecot in the place of pymap."""

    def __init__(self, dovecot):
        super().__init__()
        self._dovecot = dovecot
        self._folders.add("Junk")

    async def _start_imap(self, stack):
        self.imap = self._dovecot.new_account()

    async def deliver(self, raw, arrived=None, folder="INBOX"):
        await self._dovecot.deliver(self.imap, raw, arrived, folder)
