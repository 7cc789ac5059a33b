"""`battlepad link`"""

from host_sim.commands.arguments import HttpPort, Port, Terminal
from host_sim.live.link import Link
from host_sim.live.show import show


def link(port: Port = None, terminal: Terminal = False, http_port: HttpPort = None) -> None:
    """Mirror a real device in the browser, with keys that work both ways."""
    from host_sim.install.ports import find_port, open_port

    show(Link(lambda: open_port(port or find_port())), terminal, http_port)
