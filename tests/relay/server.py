"""Magic Wormhole's own mailbox server, on a free port of the loopback interface.

usage: server.py [CERTIFICATE KEY]

It prints its URL, speaks TLS if it is given a certificate, and ends with its input.
"""

import sys

from twisted.internet import endpoints, reactor, stdio
from twisted.internet.interfaces import IListeningPort
from twisted.internet.protocol import Protocol
from wormhole_mailbox_server.database import create_or_upgrade_channel_db
from wormhole_mailbox_server.server import make_server
from wormhole_mailbox_server.web import make_web_server


class Input(Protocol):
    def connectionLost(self, reason: object = None) -> None:
        reactor.stop()


def main() -> None:
    scheme, place = "ws", "tcp:0"
    if len(sys.argv) == 3:
        scheme, place = "wss", f"ssl:0:certKey={sys.argv[1]}:privateKey={sys.argv[2]}"

    def announce(port: IListeningPort) -> None:
        print(f"{scheme}://127.0.0.1:{port.getHost().port}/v1", flush=True)
        stdio.StandardIO(Input())

    site = make_web_server(make_server(create_or_upgrade_channel_db(":memory:")), False)
    endpoint = endpoints.serverFromString(reactor, f"{place}:interface=127.0.0.1")
    endpoint.listen(site).addCallback(announce)
    reactor.run()


main()
