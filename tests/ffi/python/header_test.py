"""The package against include/ttt.h."""

import ctypes
import re
from importlib import metadata
from pathlib import Path

import pytest

import ttt
from ttt import _native, constants, errors

TEXT = (Path(__file__).parents[3] / "include/ttt.h").read_text()
DEFINES = {name: int(n) for name, n in re.findall(r"#define TTT_(\w+) \(?(-?\d+)", TEXT)}
PROTOTYPES = re.findall(r"^TTT_API ([^(]*?)(ttt_\w+)\((.*?)\);", TEXT, re.MULTILINE | re.DOTALL)


def defines(prefix):
    return {name.removeprefix(prefix): n for name, n in DEFINES.items() if name.startswith(prefix)}


@pytest.mark.parametrize(
    ("prefix", "enum"),
    [
        ("RULE_", ttt.Rule),
        ("THREAT_", ttt.Threat),
        ("END_", ttt.Ending),
        ("OUTCOME_", ttt.Outcome),
        ("LEVEL_", ttt.Level),
        ("PROOF_", ttt.Proof),
        ("VERDICT_", ttt.Verdict),
        ("FLAW_", ttt.Flaw),
        ("FORMAT_", ttt.Format),
        ("OPT_", constants.Option),
        ("INFO_", constants.Info),
        ("ACTION_", ttt.Action),
        ("STEP_", ttt.Step),
        ("OPENING_INFO_", constants.OpeningInfo),
    ],
)
def test_enums(prefix, enum):
    expected = defines(prefix)
    assert {"NONE": 0} | dict(enum.__members__) == {"NONE": 0} | expected  # often None in Python


def test_opening_rules():
    rules = {name: n for name, n in defines("OPENING_").items() if not name.startswith("INFO_")}
    assert dict(ttt.OpeningRule.__members__) == rules


def test_single_constants():
    ours = {"NONE": 0, "X": ttt.X, "O": ttt.O, "PASS": ttt.PASS, "UNLIMITED": constants.UNLIMITED}
    assert ours == {name: DEFINES[name] for name in ours}


def test_batch_constants():
    assert defines("BATCH_") == {"WAIT": ttt.Batch.WAIT, "RESIGN": ttt.Batch.RESIGN}


def test_error_codes():
    expected = {"SYNTAX": "ParseError", "BUFFER": "Error", "NOT_STARTED": "Error"}
    for name, code in defines("E_").items():
        usual = name.title().replace("_", "") + "Error"
        assert errors.BY_CODE.get(code, ttt.Error).__name__ == expected.get(name, usual)
    assert set(errors.BY_CODE) <= set(defines("E_").values())


def kind_in_c(declaration):
    if "*" in declaration:
        return "pointer"
    name = declaration.split()[0].removesuffix("_t")
    return (
        None if name == "void" else getattr(ctypes, "c_size_t" if name == "size" else f"c_{name}")
    )


def kind_in_python(kind):
    return "pointer" if kind in (ctypes.c_void_p, ctypes.c_char_p, _native.Callback) else kind


def test_signatures():
    declared = vars(_native._HOLDING_GIL) | vars(_native._RELEASING_GIL)
    declared = {name: function for name, function in declared.items() if name.startswith("ttt_")}
    assert len(declared) > 50
    header = {name: (result, parameters) for result, name, parameters in PROTOTYPES}
    for name, function in declared.items():
        result, parameters = header[name]
        expected = [] if parameters == "void" else [kind_in_c(p) for p in parameters.split(",")]
        assert [kind_in_python(kind) for kind in function.argtypes] == expected, name
        assert kind_in_python(function.restype) == kind_in_c(result), name


@pytest.mark.parametrize(
    ("kind", "own"),
    [
        (ttt.Game, {"is_legal", "winning_lines"}),
        (ttt.Opening, {"due", "game", "rule", "step"}),
        (ttt.Batch, set(defines("BATCH_"))),
        (
            ttt.Engine,
            {"is_done", "min_plies", "ranking", "statistics", *map(str.lower, defines("OPT_"))},
        ),
        (ttt.Record, {"children", "load", "parse", "properties", "save", "to_bytes", "to_text"}),
    ],
)
def test_members_are_named_after_the_functions(kind, own):
    prefix = f"ttt_{kind.__name__.lower()}_"
    in_header = {name.removeprefix(prefix) for _, name, _ in PROTOTYPES}
    assert {name for name in dir(kind) if not name.startswith("_")} - in_header == own


def test_engine_defaults_are_the_library_s():
    bare, ours = _native.Handle("engine"), ttt.Engine()
    for option in set(constants.Option) - {constants.Option.SEED}:
        assert _native.engine_get(ours._handle, option) == _native.engine_get(bare, option), option


def test_version():
    assert ttt.__version__ == metadata.version("libttt")
