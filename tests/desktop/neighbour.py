"""Another program on the screen, which offers a file or a text: `neighbour.py drag|copy WHAT`."""

import os
import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk


def main(how, what):
    Gtk.init()
    if os.path.exists(what):
        uris = GLib.Bytes(f"{Gio.File.new_for_path(what).get_uri()}\r\n".encode())
        content = Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)
    else:
        content = Gdk.ContentProvider.new_for_value(what)
    window = Gtk.Window(title="Neighbour", default_width=80, default_height=60)
    window.add_controller(Gtk.DragSource(content=content, actions=Gdk.DragAction.COPY))
    if how == "copy":
        window.get_clipboard().set_content(content)
    window.present()
    GLib.MainLoop().run()


main(*sys.argv[1:])
