"""An SMTP server on loopback that prints each mail, decoded, as a line of JSON.

Usage: mailserver.py PORT starttls|tls|plain CERTIFICATE KEY
"""

import email
import email.policy
import json
import logging
import signal
import ssl
import sys

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult


class Printer:
    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 no such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = email.message_from_bytes(envelope.content, policy=email.policy.strict)
        said = {
            "to": ",".join(envelope.rcpt_tos),
            "subject": str(mail["Subject"]),
            "body": mail.get_content(),
            "headers": list(mail.keys()),
        }
        print(json.dumps(said), flush=True)
        return "250 OK"


def check_login(server, session, envelope, mechanism, login):
    is_right = (login.login, login.password) == (b"carillon", b"mail-password")
    return AuthResult(success=is_right, handled=False)


port, mode, certificate, key = sys.argv[1:]
tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
tls.load_cert_chain(certificate, key)
login = {"authenticator": check_login, "auth_required": True}
options = {
    "starttls": {"tls_context": tls, "require_starttls": True, **login},
    "tls": {"ssl_context": tls, "auth_require_tls": False, **login},
    "plain": {},
}[mode]
logging.disable()
Controller(Printer(), hostname="127.0.0.1", port=int(port), **options).start()
print("listening", file=sys.stderr, flush=True)
signal.pause()
