"""An X server of the test's own, and what a desktop does to the windows on it."""
import ctypes
import os
import subprocess
import time
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p

from picture import Picture

CLIENT_MESSAGE, SELECTION_REQUEST, SELECTION_NOTIFY, Z_PIXMAP = 33, 30, 31, 2
Event = c_long * 24  # Xlib's XEvent: every field used here fills one long


class XImage(ctypes.Structure):
    _fields_ = [("size_and_format", c_int * 4), ("data", c_void_p), ("layout", c_int * 5),
                ("bytes_per_line", c_int)]


xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
xlib.XGetImage.restype = POINTER(XImage)
xlib.XDefaultRootWindow.restype = xlib.XInternAtom.restype = c_ulong
xlib.XCreateSimpleWindow.restype = c_ulong


class Display:
    def __init__(self, name=None):
        self.server = None
        if name is None:
            self.server = subprocess.Popen(
                "Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset".split(),
                stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
            name = ":" + self.server.stdout.readline().strip()
        self.name = name
        self.env = {**os.environ, "DISPLAY": name, "LC_ALL": "C.UTF-8"}
        self.x = c_void_p(xlib.XOpenDisplay(name.encode()))
        self.root = c_ulong(xlib.XDefaultRootWindow(self.x))

    def close(self):
        xlib.XCloseDisplay(self.x)
        if self.server:
            self.server.terminate()
            self.server.communicate()

    def tool(self, *words):
        return subprocess.run([str(word) for word in words], env=self.env, capture_output=True,
                              text=True, timeout=60).stdout

    def xdotool(self, *words):
        return self.tool("xdotool", *words)

    def find_window(self, title):
        found = self.xdotool("search", "--onlyvisible", "--name", title).split()
        return int(found[0]) if found else None

    def geometry(self, window):
        values = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split())
        return [int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def capture(self, window):
        left, top, width, height = self.geometry(window)
        image = xlib.XGetImage(self.x, self.root, 0, 0, c_uint(1920), c_uint(1080), c_ulong(-1), Z_PIXMAP)
        stride = image.contents.bytes_per_line
        rows = []
        for y in range(max(top, 0), min(top + height, 1080)):
            row = bytearray(ctypes.string_at(image.contents.data + y * stride, stride)[left * 4:(left + width) * 4])
            del row[3::4]
            rows.append(bytes(row))
        xlib.XDestroyImage(image)
        return Picture(width, height, rows)

    def clipboard(self):
        return self.tool("xclip", "-selection", "clipboard", "-out")

    def set_clipboard(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), env=self.env,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)

    def _atom(self, name):
        return xlib.XInternAtom(self.x, name.encode(), 0)

    def _send(self, window, kind, *rest):
        xlib.XSendEvent(self.x, c_ulong(window), 0, c_long(0), byref(Event(kind, 0, 0, 0, window, *rest)))
        xlib.XFlush(self.x)

    def _message(self, window, name, *data):
        self._send(window, CLIENT_MESSAGE, self._atom(name), 32, *data)

    def click_close_button(self, window):
        self._message(window, "WM_PROTOCOLS", self._atom("WM_DELETE_WINDOW"))

    def drop_file(self, window, path):
        """Plays the file manager's part in the XDND protocol."""
        source = xlib.XCreateSimpleWindow(self.x, self.root, 0, 0, 1, 1, 0, c_ulong(0), c_ulong(0))
        uri_list = self._atom("text/uri-list")
        xlib.XSetSelectionOwner(self.x, c_ulong(self._atom("XdndSelection")), c_ulong(source), c_ulong(0))
        left, top, _, _ = self.geometry(window)
        self._message(window, "XdndEnter", source, 5 << 24, uri_list)
        self._message(window, "XdndPosition", source, 0, (left + 99) << 16 | top + 99, 0,
                      self._atom("XdndActionCopy"))
        self._message(window, "XdndDrop", source)
        event = Event()
        for _ in range(1000):
            if xlib.XCheckTypedEvent(self.x, SELECTION_REQUEST, byref(event)):
                break
            time.sleep(0.02)
        else:
            raise AssertionError("the window never asked for the dropped file")
        requestor, selection, target, name, when = event[5:10]
        uri = (path.as_uri() + "\r\n").encode()
        xlib.XChangeProperty(self.x, c_ulong(requestor), c_ulong(name), c_ulong(target), 8, 0,
                             c_char_p(uri), len(uri))
        self._send(requestor, SELECTION_NOTIFY, selection, target, name, when)
