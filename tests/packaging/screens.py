"""Finds another program's windows by their titles, and presses keys in them."""

import ctypes
import re
import subprocess
import sys
import time
from ctypes import wintypes

PATIENCE = 120


def wait_until(found, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.2)
    return result


class X11Screen:
    def wait_for(self, title):
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", title]
        for _ in range(3):  # xdotool fails if any window closes while it looks
            if found := subprocess.run(search, stdout=subprocess.PIPE, text=True, timeout=PATIENCE).stdout.split():
                return found[0]
        raise AssertionError(f"no window is called {title}")

    def press(self, window, keys):
        command = ["xdotool", "windowfocus", "--sync", window, "sleep", "1", "key", keys]
        subprocess.check_call(command, timeout=PATIENCE)


class WindowsScreen:
    def __init__(self):
        self._user = ctypes.windll.user32

    def wait_for(self, title):
        return wait_until(lambda: self._find(title), f"a window called {title}")

    def press(self, window, keys):
        named = {"ctrl": 0x11, "Escape": 0x1B, "F1": 0x70}
        codes = [named.get(key) or ord(key.upper()) for key in keys.split("+")]
        self._user.SetForegroundWindow(window)
        time.sleep(1)
        pressed, released = 0, 2
        for code in codes:
            self._user.keybd_event(code, self._user.MapVirtualKeyW(code, 0), pressed, 0)
        time.sleep(0.5)  # Qt asks whether Ctrl is down when it gets round to the letter
        for code in reversed(codes):
            self._user.keybd_event(code, self._user.MapVirtualKeyW(code, 0), released, 0)

    def _find(self, title):
        window, text = None, ctypes.create_unicode_buffer(500)
        while handle := self._user.FindWindowExW(None, window, None, None):
            window = wintypes.HWND(handle)
            self._user.GetWindowTextW(window, text, len(text))
            if self._user.IsWindowVisible(window) and re.search(title, text.value):
                return window
        return None


def this_screen():
    """None on macOS, where a script may not press keys without the user's leave."""
    kind = {"linux": X11Screen, "win32": WindowsScreen}.get(sys.platform)
    return kind and kind()
