"""Repairing the Verilog that GHDL writes. GHDL 2.0 has bugs that change the design's meaning."""

import re

__all__ = ["mended"]

#: VHDL's ``mod`` has the sign of the divisor. This computes it from Verilog's remainder R.
_MODULO = r"R + (R != 0 && R < 0 != $signed(\2) < 0 ? $signed(\2) : 0);"
#: A pattern for each wrong form, and its replacement. Later versions of GHDL write none of them.
_FORMS = {
    # A constant of over 32 bits is written as a string.
    r'"([01xz]+)"': lambda found: f"{len(found[1])}'b{found[1]}",
    # A signal with an initial value is written as a variable with two drivers.
    r"(always @\*\n +\w+ = .*// \(isignal\))\n +initial\n.*": r"\1",
    r"(initial\n +\w+) <=": r"\1 =",
    # These operators lose their sign, or are left in VHDL syntax.
    r"(\S+) ([/%]) (\S+); // s(div|rem)": r"$signed(\1) \2 $signed(\3);",
    r"(\S+) % (\S+); // smod": _MODULO.replace("R", r"$signed(\1) % $signed(\2)"),
    r"(\$signed\(\S+\)) >> ": r"\1 >>> ",
    r"(\w+) <= std_logic_vector\(abs (\S+)\);": r"assign \1 = \2 < 0 ? -\2 : \2;",
    r"(\w+) <= (\S+) when (.*) else (\S+);": r"assign \1 = \3 ? \2 : \4;",
}


def mended(verilog: str, vhdl: str) -> str:
    """``vhdl`` is the same netlist in VHDL. It has the default cases, which the Verilog lacks."""
    verilog, vhdl = verilog.lower(), vhdl.lower()
    others = dict(re.findall(r"select (\w+) <=[^;]*\n +([^\n;]*) when others;", vhdl))

    def with_default(last_arm: re.Match[str]) -> str:
        value = others[last_arm[1]].replace("wrap_", "").replace("'", '"')
        value = re.sub(
            r'\((\d+) downto 0 => "(.)"\)', lambda m: f'"{m[2] * (int(m[1]) + 1)}"', value
        )
        return f"{last_arm[0]}\n      default: {last_arm[1]} <= {value};"

    verilog = re.sub(r"'b[01]+: (\w+) <= [^;]*;(?=\n +endcase)", with_default, verilog)
    for faulty, right in _FORMS.items():
        verilog = re.sub(faulty, right, verilog)  # type: ignore[call-overload]
    return _with_places(_with_names_escaped(verilog))


def _with_names_escaped(verilog: str) -> str:
    """Escape every name, because a VHDL name such as ``large`` or ``reg`` is a Verilog keyword.
    A real keyword is recognised by its place: it starts a line, and no assignment follows it."""
    declared = r"^[ (]*(?:module|input|output|wire|reg) +(?:\[.*?\] *)?(\w+)"
    names = set(re.findall(declared, verilog, re.M))

    def escaped(found: re.Match[str]) -> str:
        return f"\\{found[1]} " if found[1] in names else found[0]

    keyword = r"^[ (]*\w+(?= +[^ <=])"
    return re.sub(rf"/\*.*?\*/|{keyword}|'\w+|(\w+)", escaped, verilog, flags=re.M)


def _with_places(verilog: str) -> str:
    """Turn GHDL's comments into line directives, so that messages name the line in the VHDL."""
    return re.sub(r"/\* (part\d+\.\w+):(\d+):\d+ +\*/", r'`line \2 "\1" 0', verilog)
