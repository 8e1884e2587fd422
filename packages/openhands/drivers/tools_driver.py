"""Drives the file editor and the terminal. Usage: python tools_driver.py PORT"""

from driver_http import Json, serve  # First, so that the guard covers the SDK's imports.
from driver_conversations import OPERATIONS, dump
from openhands.tools.file_editor import FileEditorAction, FileEditorExecutor
from openhands.tools.terminal import TerminalAction, TerminalExecutor

editors: dict[str, FileEditorExecutor] = {}
terminals: dict[str, TerminalExecutor] = {}


def open_editor(name: str, options: Json) -> None:
    editors[name] = FileEditorExecutor(**options)


def edit(name: str, action: Json) -> Json:
    return dump(editors[name](FileEditorAction(**action)))


def open_terminal(name: str, working_dir: str, shell_path: str) -> None:
    terminals[name] = TerminalExecutor(working_dir=working_dir, terminal_type="subprocess", shell_path=shell_path)


def execute(name: str, action: Json) -> Json:
    return dump(terminals[name](TerminalAction(**action)))


serve(*OPERATIONS, open_editor, edit, open_terminal, execute)
