"""The tune goes through FluidSynth and ALSA as usual, to a "sound card" that is a pipe."""

import array
import math
import os
import select

from driver import PATIENCE, wait_for

SECOND = 44100 * 2 * 2  # bytes of 16-bit stereo
TUNE_SECONDS = 30


def next_second(pipe):
    sound = bytearray()
    while len(sound) < SECOND:
        assert select.select([pipe], [], [], PATIENCE)[0], "the music stopped"
        more = os.read(pipe, SECOND - len(sound))
        assert more, "the music ended"
        sound += more
    return array.array("h", sound)


def has_hung_up(pipe):
    return select.select([pipe], [], [], 0)[0] and not os.read(pipe, SECOND)


def loudness(samples):
    return math.sqrt(sum(sample * sample for sample in samples[::50]) / len(samples[::50]))


def test_the_tune_sounds_and_loops(launch, tmp_path):
    card = tmp_path / "card"
    os.mkfifo(card)
    pipe = os.open(card, os.O_RDONLY | os.O_NONBLOCK)
    game = launch()
    (tmp_path / "alsa.conf").write_text(
        f'pcm.default {{ type file slave.pcm {{ type null }} file "{card}" format raw }}'
    )
    game.menu("o", "m")
    seconds = [next_second(pipe) for _ in range(TUNE_SECONDS + 10)]
    assert min(map(loudness, seconds)) > 100
    assert max(max(map(abs, second[::7])) for second in seconds) < 30000  # no clipping

    game.press("ctrl+m")
    wait_for(lambda: has_hung_up(pipe), "the music to stop")
    assert game.process.poll() is None
    os.close(pipe)


def test_the_game_goes_on_without_a_sound_device(launch):
    game = launch(music="true")
    assert "No music: there is no sound device." in game.said("toast")
    game.click("b2")
    game.expect_letter("b2", "X")


def test_the_game_goes_on_without_a_soundfont(launch):
    game = launch("--soundfont", "missing.sf2", music="true")
    assert "No music: the soundfont cannot be read." in game.said("toast")
    game.click("b2")
    game.expect_letter("b2", "X")
