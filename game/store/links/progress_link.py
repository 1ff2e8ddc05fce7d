"""A player's progress as a link, for a home-screen app or a site that cannot see these saves."""

from hashlib import sha256
from typing import Final

from game.store.backup import MAX_BYTES, Backup, BackupError, BackupProblem, read_backup
from game.store.links.fragment import LinkError, LinkProblem, link_body, packed, unpacked

MARK: Final = "#progress="
_VERSION: Final = 1
_LONGEST: Final = 500_000  # ten years of play take under a tenth of this


def fragment_for(progress: Backup) -> str:
    return f"{MARK}{_VERSION}.{packed(progress.text)}"


def read_link(address: str) -> Backup:
    try:
        return read_backup(unpacked(link_body(address, MARK, _VERSION, _LONGEST), MAX_BYTES))
    except BackupError as error:
        is_newer = error.problem is BackupProblem.NEWER
        raise LinkError(LinkProblem.NEWER if is_newer else LinkProblem.DAMAGED) from None


def fingerprint(address: str) -> str:
    """A short hash of the link, which a home-screen app opens again at every start."""
    return sha256(address.partition(MARK)[2].encode(errors="replace")).hexdigest()[:16]
