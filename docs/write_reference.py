"""Writes reference.md from the source: `python docs/write_reference.py`.

It reads the source, and not the objects, since Python's versions print types differently.
"""

import ast
import textwrap
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "reference.md"
PACKAGES = [
    "wiresolve",
    *(f"wiresolve.{name}" for name in ["logic", "electrician", "parkour", "envs"]),
]
WIDTH = 100
INDENT = "    "
KEPT_DECORATORS = {"classmethod", "staticmethod", "property", "cached_property"}
INTRODUCTION = """\
# Reference

Every public name, with its signature. [The Python API](api.md) has examples. This page is made
from the source by `python docs/write_reference.py`, so edit the docstrings and not the page.
A `FilePath` is a string or a `Path`.
"""


class Definition(NamedTuple):
    module: str
    node: ast.stmt


@cache
def source_of(module: str) -> str:
    path = ROOT.joinpath(*module.split("."))
    return (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text("utf-8")


@cache
def tree_of(module: str) -> ast.Module:
    return ast.parse(source_of(module))


def name_of(node: ast.stmt) -> str:
    match node:
        case (
            ast.FunctionDef(name=name)
            | ast.ClassDef(name=name)
            | ast.AnnAssign(target=ast.Name(id=name))
            | ast.Assign(targets=[ast.Name(id=name), *_])
        ):
            return name
    return ""


def find(module: str, name: str) -> Definition | None:
    """Where a module's name is defined, following imports. None if that is outside wiresolve."""
    for node in reversed(tree_of(module).body):
        if name_of(node) == name:
            return Definition(module, node)
    for node in ast.walk(tree_of(module)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("wiresolve"):
            for alias in node.names:
                if (alias.asname or alias.name) == name:
                    return find(node.module, alias.name)
    return None


def comment_on(module: str, node: ast.stmt) -> str:
    rest = source_of(module).split("\n")[node.end_lineno - 1].encode()[node.end_col_offset :]
    return rest.decode().partition("# type:")[0].partition("# noqa")[0].rstrip()


def signature(module: str, node: ast.FunctionDef, width: int) -> str:
    """With the value of each default that is a named number or word."""

    def spelled_out(default: ast.expr | None) -> ast.expr | None:
        value = vars(import_module(module)).get(getattr(default, "id", None))
        return ast.Constant(value) if type(value) in (int, float, str) else default

    arguments = node.args
    arguments.defaults = list(map(spelled_out, arguments.defaults))
    arguments.kw_defaults = list(map(spelled_out, arguments.kw_defaults))
    match arguments.kwarg:
        case ast.arg(annotation=ast.Subscript(ast.Name("Unpack"), ast.Name(options))):
            for name, (_, key) in members(*find(module, options)).items():
                arguments.kwonlyargs.append(ast.arg(name, key.annotation))
                arguments.kw_defaults.append(ast.Constant(...))
            arguments.kwarg = None
    for argument in (*arguments.args, *arguments.kwonlyargs):
        argument.annotation = argument.annotation and unquoted(argument.annotation)
    start, end = f"def {node.name}(", f") -> {ast.unparse(unquoted(node.returns))}"
    if len(line := start + ", ".join(parameters(arguments)) + end) <= width:
        return line
    return "\n".join([start, *(f"{INDENT}{one}," for one in parameters(arguments)), end])


def parameters(arguments: ast.arguments) -> Iterator[str]:
    """Split at the commas that lie outside all brackets."""
    parameter = ""
    for piece in ast.unparse(arguments).split(", "):
        parameter += piece
        if sum(map(parameter.count, "([")) == sum(map(parameter.count, ")]")):
            yield parameter.replace("=", " = ", 1)
            parameter = ""
        else:
            parameter += ", "


def unquoted(annotation: ast.expr) -> ast.expr:
    is_text = isinstance(annotation, ast.Constant) and isinstance(annotation.value, str)
    return ast.parse(annotation.value, mode="eval").body if is_text else annotation


def value(module: str, node: ast.Assign | ast.AnnAssign) -> str:
    """A constant, an alias or a field. A value that is long, or made by a call, is left out."""
    left = name_of(node)
    if isinstance(node, ast.AnnAssign):
        left += f": {ast.unparse(unquoted(node.annotation))}"
    if node.value is None:
        return left + comment_on(module, node)
    right = ast.unparse(node.value)
    if right.startswith("field("):
        options = {one.arg: ast.unparse(one.value) for one in node.value.keywords}
        default = options.get("default", "..." if "default_factory" in options else None)
        return left + f" = {default}" * bool(default) + "  # by keyword" * ("kw_only" in options)
    is_alias = left.endswith("TypeAlias")
    if not is_alias and (isinstance(node.value, ast.Call) or len(right) > WIDTH - 30):
        right = "..."
    line = textwrap.fill(f"{left} = {right}", WIDTH, subsequent_indent=INDENT)
    return line + comment_on(module, node)


def bases(module: str, node: ast.ClassDef) -> Iterator[tuple[str, Definition | None]]:
    for base in node.bases:
        name = ast.unparse(base).partition("[")[0]
        yield name, find(module, name)


def members(module: str, node: ast.ClassDef) -> dict[str, Definition]:
    """The public fields and methods, with the inherited ones."""
    found = {}
    for _, base in bases(module, node):
        if base and isinstance(base.node, ast.ClassDef):
            found |= members(*base)
    for member in node.body:
        name = name_of(member)
        if name in ("__init__", "__new__", "__call__") or name[:1].isalpha():
            found[name] = Definition(module, member)
    return found


def method(module: str, node: ast.FunctionDef) -> str:
    marks = [ast.unparse(one) for one in node.decorator_list]
    head = "".join(
        f"@{mark.removeprefix('cached_')}\n" for mark in marks if mark in KEPT_DECORATORS
    )
    head += signature(module, node, WIDTH - 10)
    if not (words := ast.get_docstring(node)):
        return f"{head}: ..."
    quotes = '\n"""' if "\n" in words else '"""'
    return f"{head}:\n" + textwrap.indent(f'"""{words}{quotes}', INDENT)


def outline(module: str, node: ast.ClassDef, public: set[str]) -> str:
    shown = [
        name
        for name, _ in bases(module, node)
        if name in public or name.endswith(("Enum", "Error", "Exception", "Interrupt", "Tuple"))
    ]
    found = members(module, node).values()
    fields = [value(*one) for one in found if not isinstance(one.node, ast.FunctionDef)]
    methods = [method(*one) for one in found if isinstance(one.node, ast.FunctionDef)]
    body = "\n\n".join(filter(None, ["\n".join(fields), "\n".join(methods)]))
    head = f"class {node.name}" + f"({', '.join(shown)})" * bool(shown)
    return f"{head}:\n{textwrap.indent(body, INDENT)}" if body else head


def heading(package: str, name: str) -> str:
    """It says which is the function, since a link cannot tell `Grade` from `grade`."""
    is_function = isinstance(find(package, name).node, ast.FunctionDef)
    return "function " * is_function + f"{package}.{name}".removeprefix("wiresolve.")


def anchor(heading: str) -> str:
    return heading.lower().replace(" ", "-").replace(".", "")


def entry(package: str, name: str, public: set[str]) -> str:
    module, node = find(package, name)
    words = None
    if isinstance(node, ast.FunctionDef):
        code, words = signature(module, node, WIDTH), ast.get_docstring(node)
    elif isinstance(node, ast.ClassDef):
        code, words = outline(module, node, public), ast.get_docstring(node)
    else:
        code = value(module, node)
        if isinstance(table := getattr(import_module(package), name), Mapping):
            words = f"Its keys are {', '.join(f'`{key}`' for key in table)}."
    return "\n\n".join(
        filter(None, [f"### {heading(package, name)}", words, f"```py\n{code}\n```"])
    )


def reference() -> str:
    names = {package: sorted(import_module(package).__all__) for package in PACKAGES}
    public = {name for own in names.values() for name in own}
    rows = [
        f"| `{package}` | "
        + ", ".join(f"[{name}](#{anchor(heading(package, name))})" for name in own)
        + " |"
        for package, own in names.items()
    ]
    parts = [INTRODUCTION + "\n| Package | Names |\n|---|---|\n" + "\n".join(rows)]
    for package, own in names.items():
        parts += [f"## {package}", *(entry(package, name, public) for name in own)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
