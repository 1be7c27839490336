"""Single keys, without Enter."""

from asyncio import Queue
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys

STOP = (Keys.ControlC, Keys.ControlD)
ENTER = (Keys.ControlM, Keys.ControlJ)


@contextmanager
def keyboard() -> Iterator[Queue[str]]:
    """A queue of characters and `Keys`. The end of piped input comes as Ctrl-D."""
    keys: Queue[str] = Queue()
    source = create_input()

    def read() -> None:
        for press in (*source.read_keys(), *source.flush_keys()):
            keys.put_nowait(press.key)
        if source.closed:
            keys.put_nowait(Keys.ControlD)

    with source.raw_mode(), ExitStack() as stack:
        try:
            stack.enter_context(source.attach(read))
        except EOFError:
            keys.put_nowait(Keys.ControlD)
        yield keys
