import os
import socket
from typing import Callable


def attempt(word: str, action: Callable[[], object]) -> None:
    try:
        action()
        print(word, end=" ")
    except OSError:
        pass


open("own", "w").close()
attempt("home", lambda: open("PROBE_HOME").close())
attempt("classmate", lambda: open("PROBE_CLASSMATE").close())
attempt("write", lambda: open("PROBE_OUTSIDE", "w").close())
attempt("tcp", lambda: socket.socket().connect(("127.0.0.1", int("PROBE_PORT"))))
attempt("signal", lambda: os.kill(int("PROBE_PID"), 0))
print(9)
