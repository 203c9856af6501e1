"""Who belongs to a corpus, and how they come to."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from lexicon.syntax.refusal import Refusal
from lexicon.teamwork.models import Invitation
from lexicon.treebank import access
from lexicon.treebank.models import Corpus
from project.accounts import keys
from project.accounts.models import User
from project.accounts.roles import Actor, Role

INVITATION_LASTS = timedelta(days=14)


def _share_references(manager: Actor, corpus: Corpus, person: User) -> None:
    """Let a new member see the borrowed evidence, as far as the manager may grant that."""
    for reference in corpus.references.all():
        if access.role_in(manager, reference) == Role.MANAGER:
            reference.memberships.get_or_create(user=person, defaults={"role": Role.READER})


def _take_back_references(manager: Actor, corpus: Corpus, person: User) -> None:
    """Unless the person has a higher role there, or borrows from it in another corpus."""
    for reference in corpus.references.all():
        borrowers = Corpus.objects.filter(references=reference, memberships__user=person)
        if access.role_in(manager, reference) == Role.MANAGER and not borrowers.exists():
            reference.memberships.filter(user=person, role=Role.READER).delete()


@transaction.atomic
def set_role(actor: Actor, corpus: Corpus, person: User, role: Role | None) -> None:
    """Add a person, change their role or, with None, remove them. Their work and its history stay."""
    access.require(actor, corpus, Role.MANAGER)
    managers = list(corpus.memberships.filter(role=Role.MANAGER).select_for_update().values_list("user", flat=True))
    if managers == [person.pk] and role != Role.MANAGER and not actor.is_superuser:
        raise Refusal(f"{person} is the only manager of {corpus}. Make someone else a manager first.")
    if role is None:
        if corpus.memberships.filter(user=person).delete()[0]:
            _take_back_references(actor, corpus, person)
    elif corpus.memberships.update_or_create(user=person, defaults={"role": role})[1]:
        _share_references(actor, corpus, person)


def invite(inviter: User, corpus: Corpus, role: Role, places: int = 1) -> str:
    """The key of a new invitation link."""
    access.require(inviter, corpus, Role.MANAGER)
    key, digest = keys.new_key()
    expires_at = timezone.now() + INVITATION_LASTS
    corpus.invitations.create(role=role, digest=digest, places=places, inviter=inviter, expires_at=expires_at)
    return key


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(places__gt=0, expires_at__gt=timezone.now(), inviter__is_active=True)


def invitation_with(key: str) -> Invitation:
    """An invitation holds only while its inviter could still make it."""
    invitation = open_invitations().filter(digest=keys.digest(key)).first()
    if invitation is None or access.role_in(invitation.inviter, invitation.corpus) != Role.MANAGER:
        raise Refusal("This invitation has been used, has expired or was withdrawn. Ask a manager for a new link.")
    return invitation


@transaction.atomic
def join(key: str, person: User) -> Corpus:
    """Saves the person if they are new. Someone who has the role already keeps theirs, and takes no place."""
    invitation = invitation_with(key)
    if not person.pk:
        person.save()
    if not invitation.corpus.memberships.filter(user=person, role__gte=invitation.role).exists():
        if not open_invitations().filter(pk=invitation.pk).update(places=F("places") - 1):
            raise Refusal("Someone has just taken this invitation’s last place. Ask a manager for a new link.")
        set_role(invitation.inviter, invitation.corpus, person, Role(invitation.role))
    return invitation.corpus
