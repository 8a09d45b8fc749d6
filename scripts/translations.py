"""Bring the catalogues in bot/locale into line with the source, and list what is left to translate."""

from pathlib import Path

from babel.messages import pofile
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir

from bot.i18n import CATALOGUES

SOURCES = [("**.py", "python"), ("reports/templates/*.html", "jinja2")]


def extracted() -> Catalog:
    """Every sentence of the source, with the files that use it."""
    found = Catalog()
    # Unless told otherwise, Jinja's extractor passes over a template that it cannot parse.
    options = {"reports/templates/*.html": {"silent": "false"}}
    for file, _line, message, _comments, context in extract_from_dir(CATALOGUES.parent, SOURCES, options):
        found.add(message, locations=[(file, None)], context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return pofile.read_po(source, abort_invalid=True)


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        message.id[0] if message.pluralizable else message.id
        for message in catalogue
        if message.id and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def update(path: Path, source: Catalog) -> Catalog:
    catalogue = read(path)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "95% within" for a placeholder.
    with path.open("wb") as out:
        pofile.write_po(out, catalogue, width=0, sort_output=True, ignore_obsolete=True, include_lineno=False)
    return catalogue


def main() -> None:
    source = extracted()
    for path in sorted(CATALOGUES.glob("*.po")):
        missing = untranslated(update(path, source))
        print(f"{path.name}: {len(source) - len(missing)} of {len(source)} translated.", *missing, sep="\n  ")


if __name__ == "__main__":
    main()
