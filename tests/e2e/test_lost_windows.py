"""On X11 a window can go while a request to it is on its way, which is an error to Xlib."""
import contextlib
import signal
import socket
import struct
import threading
import unittest
from collections.abc import Iterator

from desktop import PATIENCE, Desktop, DesktopTest, after, until

SEND_EVENT = 25  # the request's first byte


def address_of(display: str) -> str:
    return f"\0/tmp/.X11-unix/X{display.lstrip(':')}"


def requests_from(program: socket.socket) -> Iterator[bytes]:
    """The greeting, and then each request whole, or a pixel could pass for a request's first byte."""
    with program.makefile("rb") as stream:
        head = stream.read(12)
        yield head + stream.read(sum(size + -size % 4 for size in struct.unpack_from("=HH", head, 6)))
        while head := stream.read(4):
            words = struct.unpack_from("=H", head, 2)[0]
            if words == 0:  # a big request, whose length follows
                head += stream.read(4)
                words = struct.unpack_from("=I", head, 4)[0]
            yield head + stream.read(4 * words - len(head))


class LateServer:
    """Stands before the real one. Once `delays` is set, it holds back the next event that a
    program sends until one of the program's connections has ended, as a busy server may."""

    def __init__(self, desktop: Desktop) -> None:
        self.display = f":{1000 + int(desktop.env['DISPLAY'][1:])}"
        self.real = address_of(desktop.env["DISPLAY"])
        self.delays = self.has_delayed = False
        self.ended = threading.Event()
        self.listener = socket.socket(socket.AF_UNIX)
        self.listener.bind(address_of(self.display))
        self.listener.listen()
        threading.Thread(target=self.accept, daemon=True).start()

    def close(self) -> None:
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                program, server = self.listener.accept()[0], socket.socket(socket.AF_UNIX)
                server.connect(self.real)
                threading.Thread(target=self.pass_requests, args=(program, server), daemon=True).start()
                threading.Thread(target=self.pass_answers, args=(program, server), daemon=True).start()

    def pass_requests(self, program: socket.socket, server: socket.socket) -> None:
        with program, server, contextlib.suppress(OSError):
            for data in requests_from(program):
                if self.delays and not self.has_delayed and data[0] == SEND_EVENT:
                    self.has_delayed = True
                    self.ended.wait(PATIENCE)
                server.sendall(data)
            server.shutdown(socket.SHUT_RDWR)
        if self.delays:
            self.ended.set()

    def pass_answers(self, program: socket.socket, server: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while data := server.recv(1 << 16):
                program.sendall(data)


class LostWindows(DesktopTest):
    def test_a_program_that_asks_for_the_clipboard_and_ends_does_no_harm(self) -> None:
        desktop = self.desktop
        program = desktop.start("R U")
        self.assertEqual(desktop.state(), after("R U"))
        program.send_signal(signal.SIGSTOP)
        self.assertEqual(desktop.run("timeout", 1, "xclip", "-o", "-selection", "clipboard"), "")
        program.send_signal(signal.SIGCONT)
        desktop.press("b")
        desktop.quit()
        desktop.start()
        self.assertEqual(desktop.state(), after("R U F"))

    def test_a_wake_up_may_arrive_after_the_window_has_closed(self) -> None:
        desktop = self.desktop
        server = LateServer(desktop)
        self.addCleanup(server.close)
        desktop.start(env=desktop.env | {"DISPLAY": server.display})
        desktop.rest()
        server.delays = True

        def wake() -> bool:  # SDL sends one for input that comes while it sleeps
            desktop.press("shift")
            return server.has_delayed
        until(wake, "a wake-up")
        desktop.quit()
        self.assertEqual(desktop.warnings(), "")

    def test_the_program_ends_if_its_own_window_is_destroyed(self) -> None:
        program = self.desktop.start()
        self.desktop.run("xdotool", "windowclose", self.desktop.window)
        self.assertEqual(program.wait(PATIENCE), 1)


if __name__ == "__main__":
    unittest.main()
