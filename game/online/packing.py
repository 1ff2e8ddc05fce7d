"""A message as bytes: JSON, deflated, and padded so that its length gives no card away."""

import json
import zlib
from typing import Final, TypeVar

from game.codec import decode, encode
from game.online.messages import Message, Sight, Wish
from game.online.validation import validate

M = TypeVar("M", bound=Message)

_MOST_UNPACKED: Final = 16_384
_RAW_DEFLATE: Final = -15
_SIGHT_BYTES, _BYTES_PER_TURN = 256, 5  # with room to spare for any view
_MOVE_BYTES: Final = 128
_BLOCK: Final = 128

# Text that most messages contain, so that it need not be sent. A change is a new version.
_COMMON: Final = (
    b"twenty-eight reverse=suit-reverse second_auction=trump_card=held"
    b"last-trick royals bangladesh contest target=auction=pair=doubling=Rules: Score: NS 0 EW 0"
    b'Dealer: South: West: North: East: Actions: "result":"made","side":0,"game_points":1,"cause"'
    b'{"hosts":[0],"members":[{"key":"04","name":"","seat":0,"has_left":false}],"partner":"expert"'
    b',"opponents":"normal","ending":"","last":{"shuffle":{"serial":1,"number":0,"after":"",'
    b'"commitment":"","pledges":[""]},"secret":"","shares":[""],"stood_in":[]'
    b'{"presence":["here","here","here","here"],"away","long_away","ready":[0],"said":"remark":'
    b'{"has_table":4294967,"has_sight":4294967,"hand_id":"","is_ready":true,"shuffle_id":"",'
    b'"pledge":"","share":"","request":{"state":100,"body":"no-pair"}}'
    b'"trump:??","trump:reverse","lead","follow","14","15",'
    b'"16","17","18","19","20","21","22","23","24","25","26","27","28","double","reveal","single",'
    b'"trump:S","trump:H","trump:D","trump:C","trump:7th","trump:none","phase":"auction",'
    b"[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31]"
    b'{"update":{"state":100,"game":{"kind":"online","players":[],"hand_id":"","hand_number":0,'
    b'"assisted":false,"hint_work":0,"has_undo":false,"lesson":""},"view":{'
    b'"seat":2,"is_private":true,"rules":"last-trick","dealer":0,"score":[0,0],"phase":"play",'
    b'"to_act":1,"legal":[],"hand":[],"first_four":[],"counts":[4,4,4,4],"turns":[{"seat":0,'
    b'"action":"pass"},{"seat":1,"action":"pass"},{"seat":2,"action":"trump:?"},{"seat":3,'
    b'"action":"10S"}],"auction":{"calls":[{"seat":0,"bid":null}],"bidder":null,"bid":16,'
    b'"may_hold":false,"second_calls":[],"is_second":false},'
    b'"contract":{"bidder":0,"bid":16,"points":16,"stake":1,"pair":null},'
    b'"single":null,"trump":{"is_chosen":true,"by_seventh":false,"revealed":false,"suit":null,'
    b'"card":null,"by_card":false,"reverse":false,"chosen_by":null},'
    b'"play":{"trick":[],"tricks":[{"plays":[],"winner":0,"points":0}],'
    b'"points":[0,0],"just_called":false,"lacks":[[],[],[],[]],"barred":[],'
    b'"order":{"trump":4,"reverse":false,"powerless":[]}},"pair_may_come":false,'
    b'"outcome":null},"waiting_for":null,"choices":[],"can_undo":false,"record":"",'
    b'"has_ended":false}}'
)


def pack(message: Message) -> bytes:
    defaults = message._field_defaults
    given = {
        name: value
        for name, value in message._asdict().items()
        if name not in defaults or value != defaults[name]
    }
    text = json.dumps(encode(given), separators=(",", ":"), ensure_ascii=False)
    deflater = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=_RAW_DEFLATE, zdict=_COMMON)
    packed = deflater.compress(text.encode()) + deflater.flush()
    size = _padded_size(message) or len(packed)
    while size < len(packed):
        size += _BLOCK
    return packed.ljust(size, b"\0")


def unpack(kind: type[M], packed: bytes) -> M:
    """Raises ValueError for anything that `pack` could not have given."""
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=_COMMON)
    try:
        text = inflater.decompress(packed, _MOST_UNPACKED)
        if not inflater.eof:
            raise ValueError("the message is cut short, or too long")
        message = decode(kind, json.loads(text))
    except (zlib.error, LookupError, TypeError, RecursionError, OverflowError) as error:
        raise ValueError("the message is malformed") from error
    validate(message)
    return message


def _padded_size(message: Message) -> int | None:
    """For one that holds a secret, a size that follows from what the whole table can see."""
    if isinstance(message, Sight) and not message.update.record:
        return _SIGHT_BYTES + _BYTES_PER_TURN * len(message.update.view.turns)
    if isinstance(message, Wish) and message.request:
        return _MOVE_BYTES
    return None
