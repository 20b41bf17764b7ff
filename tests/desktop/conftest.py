import os
import shutil
import subprocess

import pytest
from driver import PATIENCE, SCREEN, Desktop, wait_for
from study_driver import Study

GNOME_SETTINGS = "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n"


@pytest.fixture(scope="session")
def screen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("screen")
    size = f"{SCREEN[0]}x{SCREEN[1]}x24"
    command = f"Xvfb -displayfd 1 -screen 0 {size} -nolisten tcp -noreset -nocursor".split()
    with subprocess.Popen([*command, "-fbdir", folder], stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}", folder / "Xvfb_screen0"
        xvfb.terminate()


@pytest.fixture
def launch(screen, tmp_path):
    """Starts the game. Keywords are preferences; with none it keeps those of the last run.

    `settings` is a file to take them from instead. `style` is the system's, "light" or "dark".
    """
    display, frame_buffer = screen
    started = []
    (tmp_path / "alsa.conf").touch()  # no sound device
    (tmp_path / "gtk-4.0").mkdir()
    (tmp_path / "gtk-4.0/settings.ini").write_text(GNOME_SETTINGS)
    environment = {
        **{key: os.environ[key] for key in ("PATH", "LD_LIBRARY_PATH") if key in os.environ},
        "HOME": str(tmp_path),
        "XDG_CONFIG_HOME": str(tmp_path),
        "XDG_RUNTIME_DIR": str(tmp_path),
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        "GIO_USE_VFS": "local",
        "GSETTINGS_BACKEND": "memory",
        "GSK_RENDERER": "cairo",
        "GDK_DEBUG": "gl-disable",
        "GTK_A11Y": "none",
        "G_DEBUG": "fatal-criticals",
        "G_MESSAGES_DEBUG": "ttt-desktop",
    }

    def start(*arguments, ready=True, settings=None, style="light", **preferences):
        if settings:
            shutil.copyfile(settings, tmp_path / "ttt-desktop.ini")
        elif preferences or not started:
            stored = {"music": "false", "rules": (3, 3, 3, 0), **preferences}
            lines = [f"{key}={value}\n" for key, value in stored.items() if value is not None]
            (tmp_path / "ttt-desktop.ini").write_text("[Preferences]\n" + "".join(lines))
        environment["ADW_DEBUG_COLOR_SCHEME"] = f"prefer-{style}"
        driver = Study if "--study" in arguments else Desktop
        game = driver(arguments, environment, tmp_path, frame_buffer)
        started.append(game)
        game.await_window()
        if ready:
            wait_for(game.find_board, "the board")
        return game

    yield start
    for game in started:
        game.process.terminate()
        try:
            assert game.process.wait(PATIENCE) == game.due_status
        finally:
            game.process.kill()
            print(game.log.read_text(errors="replace"))
