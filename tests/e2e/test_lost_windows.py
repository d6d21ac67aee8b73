"""On X11 a window can go while a request to it is on its way, which is an error to Xlib."""
import contextlib
import signal
import socket
import threading
import unittest

from desktop import PATIENCE, Desktop, DesktopTest, after, until

SEND_EVENT = 25  # the request's first byte


def address_of(display: str) -> str:
    return f"\0/tmp/.X11-unix/X{display.lstrip(':')}"


class LateServer:
    """Stands before the real one. Once `delays` is set, it holds back an event that a program
    sends until one of the program's connections has ended, as a busy server may."""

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
            while data := program.recv(1 << 16):
                if self.delays and data[0] == SEND_EVENT:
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
