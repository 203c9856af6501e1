import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder of other people's corpora, which the repository does not hold."""
    folder = os.environ.get("LACUNA_REFERENCE_DATA")
    if folder and Path(folder).is_dir():
        return Path(folder).resolve()
    reason = "LACUNA_REFERENCE_DATA does not name the folder of reference corpora"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture
def member(db):
    """member(corpus, role) makes a person who has that role."""
    from project.accounts.models import User
    from project.accounts.roles import Role

    def make(corpus, role=Role.ANNOTATOR, name=None):
        user = User.objects.create_user(name or f"{role.label.lower()}{User.objects.count() + 1}")
        corpus.memberships.create(user=user, role=role)
        return user

    return make


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    from django.db import transaction

    from tests.routes.world import World

    with django_db_blocker.unblock(), transaction.atomic():
        yield World()
        transaction.set_rollback(True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`-m database` selects the tests that are worth repeating on another database."""
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db", "database_url"} & set(item.fixturenames):
            item.add_marker("database")


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """The queue of suggestions stops looking after a second, which would let a busy machine change its answer."""
    monkeypatch.setattr("nulls.annotation.queue.PATIENCE", 600)
