from typing import Any

from lexicon.parser.engine import availability, encoder_files
from project.commands import LacunaCommand


class Command(LacunaCommand):
    help = "Download the pretrained encoder that models of the profile “best” read with. LACUNA_ENCODER names it."

    def handle(self, *args: Any, **options: Any) -> None:
        availability.require_installed()
        name, digest = encoder_files.fetch()
        self.say(f"{name} is in {encoder_files.folder_of(name, digest)}.")
