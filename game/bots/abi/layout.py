"""Every constant, enum and struct that both Python and the kernel use.

This is their one source. `python -m game.bots.kernel` writes kernel/layout.h from it, so a name
here is the same name in C.
"""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import Annotated, Final, NamedTuple

from game.bots.abi.structs import F32, U8, U16, U32, U64, Bool, Int, Scalar
from game.engine import cards, seats

# Cards and moves.

SUITS: Final = len(cards.SUITS)
RANKS: Final = len(cards.RANKS)
PACK: Final = len(cards.PACK)
TRICKS: Final = cards.HAND_SIZE
# A place is a seat, numbered so that the next to play is one higher whichever way the table goes.
PLACES: Final = len(seats.SEATS)

Cards = Annotated[int, Scalar("Cards", "I")]  # a set: a bit for each card, and so a byte a suit

# A move is a card's number, or one of these.
CALL: Final = PACK  # for the trump to be revealed
PAIR: Final = CALL + 1  # plus the place that declares it
WAIT: Final = PAIR + PLACES  # a pass, or a pair kept quiet
MAX_MOVES: Final = TRICKS + 1  # to choose among: a whole hand, and the call
MAX_HISTORY: Final = PACK + 4  # moves in one hand

# A choice of trump is a suit or NO_TRUMP, plus REVERSE if the ranks are reversed.
NO_TRUMP: Final = int(cards.NO_TRUMP)
REVERSE: Final = NO_TRUMP + 1
TRUMP_CHOICES: Final = 2 * REVERSE
UNKNOWN_TRUMP: Final = TRUMP_CHOICES


class Ending(IntEnum):
    """How a hand ends for the bidder's side."""

    MADE = 0
    MADE_ALL_TRICKS = auto()
    SET = auto()
    SET_UNDER_HALF = auto()
    ANNULLED = auto()


ENDINGS: Final = len(Ending)
ByEnding = Annotated[Sequence[F32], ENDINGS]

# The networks.

# Raise it with any change to kernel/networks/features.c or bid_features.py, and train again.
FEATURES_VERSION: Final = 4
NETWORK_MAGIC: Final = int.from_bytes(b"29nn", "little")


class NetworkKind(IntEnum):
    """A network. Each has a file in assets/kernel/, with its name in lower case."""

    POLICY = 0
    VALUE = auto()
    BIDDING = auto()
    BID_LIKELIHOOD = auto()


class NetworkHeader(NamedTuple):
    """The start of a network's file."""

    magic: U32
    version: U16
    kind: U16
    input_bytes: U16
    first: U16  # the units in each hidden layer
    second: U16
    outputs: U16


class ValueOutput(IntEnum):
    """The value network's outputs, for the side on lead. All but the last are logits."""

    WINS = 0
    LOSES = auto()
    IS_ANNULLED = auto()
    POINTS_TO_COME = auto()


NETWORKS: Final = len(NetworkKind)
HAND_BYTES: Final = 11
AUCTION_BYTES: Final = 16
BID_HISTORY_BYTES: Final = 2  # the auction's bytes begin with so many a seat, the viewer first
ACTION_BYTES: Final = 3

POLICY_BYTES: Final = 73
POLICY_OUTPUTS: Final = PACK + 1  # a logit for each card, and for the call
VALUE_BYTES: Final = 51
VALUE_OUTPUTS: Final = len(ValueOutput)
BIDDING_BYTES: Final = HAND_BYTES + AUCTION_BYTES + ACTION_BYTES
BIDDING_OUTPUTS: Final = 29  # a logit for each of bid_features.SCORE_CHANGES
LIKELIHOOD_BYTES: Final = HAND_BYTES + AUCTION_BYTES
# Its outputs are a logit for each choice of trump, and then the log likelihood ratio of the bids.
LOG_LIKELIHOOD_OUTPUT: Final = TRUMP_CHOICES
LIKELIHOOD_OUTPUTS: Final = TRUMP_CHOICES + 1

AuctionBytes = Annotated[bytes, AUCTION_BYTES]

# Talking to the kernel.

BOX_SIZE: Final = 2 << 20  # bytes, of the inbox and of the outbox


class LoadStatus(IntEnum):
    LOADED = 0
    DAMAGED = auto()
    OTHER_VERSION = auto()


class QuestionKind(IntEnum):
    # Tasks take one SeatView.
    SEARCH = 0  # gives a MoveResult for each candidate
    SEARCH_IN_FULL = auto()  # the same, after spending the whole budget
    SINGLE_HAND = auto()  # the same, in a single hand
    GOING_ALONE = auto()  # gives a SweepChance
    BY_HEURISTIC = auto()  # these three give one of the candidates, as a byte
    BY_POLICY = auto()
    YARDSTICK = auto()
    # Batches take a list of rows. The answer is a BatchHeader, and then what each row gave.
    JUDGE_BIDS = auto()  # BidQuery to BidChances
    TRY_TRUMPS = auto()  # TrumpQuery to Estimate
    # For the training.
    HAND_FEATURES = auto()  # BidQuery to HandFeatures
    OPENING_ESTIMATES = auto()  # FullDeal to Estimate
    POLICY_TARGETS = auto()  # FullDeal to several PolicyTargets
    VALUE_TARGETS = auto()  # FullDeal to several ValueTargets
    # For the tests.
    PLAY_AT_RANDOM = auto()  # FullDeal to a Snapshot before each move, and one at the end
    DRAW_DEALS = auto()  # SeatView to DEALS_DRAWN Deals, with a bit in `trump` for each it could be
    WEIGH_DEALS = auto()  # SeatView to DEALS_WEIGHED WeighedDeals
    # For the coach, a task: it gives TwoLines for each likely deal, from its two candidates.
    PLAY_LINES = auto()


QUESTION_KINDS: Final = len(QuestionKind)


class QuestionHeader(NamedTuple):
    seed: U64
    kind: U32
    budget: U32  # in evaluations of the policy; the yardstick's is in iterations


class BatchHeader(NamedTuple):
    """The start of a batch's answer. An empty answer would mean that there is more to do."""

    rows: U32


# Questions about the play.


class Terms(NamedTuple):
    """What was fixed in public before the first lead: the contract, and the rules of play."""

    bidder: U8  # a place
    opener: U8
    bid: U8
    with_own_pair: U8  # the contract, once the bidder's side has declared the pair
    with_their_pair: U8
    alone: Bool  # the bidder plays a single hand
    by_card: Bool  # a card was laid face down
    by_seventh: Bool
    last_point: U8  # what the last trick adds
    forced_reveal: Bool
    must_trump: Bool
    must_overtrump: Bool
    must_play_laid: Bool
    bars_undertrump: Bool
    annuls_unrevealed: Bool
    has_pair: Bool
    pair_needs_win: Bool
    bars_trump_lead: Bool
    early_trumps_powerless: Bool
    under_half: Bool
    all_tricks: Bool
    redeal_pointless: Bool
    redeal_jacks: Bool
    redeal_trumpless: Bool
    may_be_no_trump: Bool
    may_reverse_suit: Bool
    may_reverse_all: Bool
    may_name_suit: Bool
    auction: Annotated[Sequence[AuctionBytes], PLACES]  # as each place saw it end


class Moves(NamedTuple):
    length: Int
    moves: Annotated[bytes, MAX_MOVES]


class SeatView(NamedTuple):
    """One seat's view of the play: all that the kernel is told when it is asked for a move."""

    terms: Terms
    hand: Cards
    trump_card: Cards  # the face-down card, if this seat has seen it
    lacks: Annotated[Sequence[Cards], PLACES]  # what each has shown that it does not hold
    utilities: ByEnding  # to the bidder's side, at this match score
    penalties: Annotated[Sequence[F32], MAX_MOVES]  # the utility that each candidate must make up
    candidates: Moves
    place: U8
    trump: U8  # or UNKNOWN_TRUMP
    history_length: U8
    history: Annotated[bytes, MAX_HISTORY]  # the moves so far


class Estimate(NamedTuple):
    """How a hand is expected to go for the bidder's side."""

    chances: ByEnding
    points: F32


class MoveResult(NamedTuple):
    """What a search found for one move."""

    estimate: Estimate
    gain: F32  # in utility, over the leading move, before any penalty
    std_error: F32  # of the gain


class SweepChance(NamedTuple):
    chance: F32  # that the seat would take all eight tricks alone


class PlayedLine(NamedTuple):
    """The rest of a hand as the policy plays it. Entries for what went before are 0."""

    cards: Annotated[bytes, PACK]  # in the order played
    winners: Annotated[bytes, TRICKS]  # places
    hidden_for: U8  # how many tricks end with the trump still hidden; 0 if it was open already
    pair: U8  # the place that declares it, or PLACES
    ending: U8
    spare: U8  # so that no byte of an answer is padding


class TwoLines(NamedTuple):
    """Two moves, each played out in one deal."""

    weight: F32
    trump: U32
    first: PlayedLine
    second: PlayedLine


# Questions about the bidding.


class BidQuery(NamedTuple):
    """A seat's cards and the auction, with one action that the seat might take."""

    hand: Cards
    trumps: Cards  # the whole suit that it has chosen or is choosing
    laid: Cards  # the card that it lays face down
    auction: AuctionBytes
    action: Annotated[bytes, ACTION_BYTES]


class BidChances(NamedTuple):
    chances: Annotated[Sequence[F32], BIDDING_OUTPUTS]


class TrumpQuery(NamedTuple):
    """One choice of trump, to try in sampled deals."""

    terms: Terms  # as they would be after it
    hand: Cards  # the bidder's four or eight, with any that is laid down
    laid: Cards
    trump: U32


# For the training.


class Deal(NamedTuple):
    """A hand's secrets."""

    hands: Annotated[Sequence[Cards], PLACES]  # without the face-down card
    face_down: Cards
    trump: U32


class FullDeal(NamedTuple):
    """A hand at its first lead, with every card known."""

    terms: Terms
    deal: Deal


class SuitOrder(NamedTuple):
    """Where each suit went, when the suits were sorted for a network."""

    slot_of: Annotated[bytes, SUITS]


class HandFeatures(NamedTuple):
    features: Annotated[bytes, HAND_BYTES]
    order: SuitOrder


NO_OUTPUT: Final = 0xFF


class PolicyTarget(NamedTuple):
    """One decision, with the result of trying each move in the true deal."""

    logits: Annotated[Sequence[F32], MAX_MOVES]
    features: Annotated[bytes, POLICY_BYTES]
    outputs: Annotated[bytes, MAX_MOVES]  # the policy's output for each move, and then NO_OUTPUT


class ValueTarget(NamedTuple):
    outputs: Annotated[Sequence[F32], VALUE_OUTPUTS]
    features: Annotated[bytes, VALUE_BYTES]


# For the tests.

DEALS_DRAWN: Final = 8
DEALS_WEIGHED: Final = 4096
UNSOLVED: Final = ENDINGS


class Snapshot(NamedTuple):
    """A position as the kernel has it, and the move that was made there."""

    playable: Cards
    distinct: Cards
    may_call: Bool
    turn: U8
    move: U8
    contract: U8
    points: Annotated[bytes, 2]  # by side
    ending: U8
    solved: U8  # the ending with perfect play, or UNSOLVED in the first four tricks
    policy_features: Annotated[bytes, POLICY_BYTES]
    value_features: Annotated[bytes, VALUE_BYTES]  # between tricks


class WeighedDeal(NamedTuple):
    deal: Deal
    weight: F32
    inverse_probability: F32  # of drawing it
