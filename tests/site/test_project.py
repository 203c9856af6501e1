import ast
from importlib import import_module
from importlib.util import find_spec
from io import StringIO

from django.core.management import call_command

from tests.browser.site import CHECKOUT


def test_the_committed_api_schema_is_current():
    schema = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=schema)
    stale = schema.getvalue() != (CHECKOUT / "docs/openapi.yaml").read_text(encoding="utf-8")
    assert not stale, "Run: python manage.py spectacular --file docs/openapi.yaml"


def test_the_migrations_are_current(db):
    report = StringIO()
    call_command("makemigrations", "--dry-run", stdout=report)
    assert report.getvalue().strip() == "No changes detected"


def test_the_benchmarks_import_only_what_exists():
    # No test runs them, and most import inside functions, once their site is set up.
    scripts = [*CHECKOUT.glob("tests/benchmarks/*.py"), CHECKOUT / "tests/browser/screenshots.py"]
    missing = [
        f"{script.name}: {node.module}.{alias.name}"
        for script in scripts
        for node in ast.walk(ast.parse(script.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] in {"project", "lexicon", "nulls", "tests"}
        for alias in node.names
        if not hasattr(import_module(node.module), alias.name) and not find_spec(f"{node.module}.{alias.name}")
    ]
    assert not missing
