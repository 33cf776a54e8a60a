"""“The Dry Well at Mercy”: an adventure of ours, in five scenes.

Each scene opens the same way however the last one went, so a failure costs but never strands.
"""

from dataclasses import dataclass

from gloaming.games.texarkana.cards import Suit
from gloaming.games.texarkana.state import Violence


@dataclass(frozen=True, slots=True)
class Villain:
    name: str
    grit: int
    damage: int
    ratings: dict[Suit, int]


@dataclass(frozen=True, slots=True)
class Beat:
    """One test."""

    aim: str
    stakes: str
    trumps: tuple[Suit, ...]
    difficulty: int = 0
    omen: str = ""
    """How a Presence shows itself in it."""
    knacks: tuple[str, ...] = ()
    """The Traits that fit it, by how they begin."""
    horror: bool = False
    encounter: bool = False
    """Without the Woe for one, it is a test against horror."""
    violence: Violence | None = None
    foe: Villain | None = None


@dataclass(frozen=True, slots=True)
class Act:
    title: str
    words: str
    beats: tuple[Beat, ...]


TITLE = "The Dry Well at Mercy"
CONTINUED = f"{TITLE}, continued"
VICTORY = (
    "The bargain is unsaid. Far down, something lets go of the rope. By dawn the well is full of "
    "plain cold water, and eleven people climb out of it, coughing, asking what year it is. Mercy "
    "will have to learn to live on rain like everybody else."
)
DEFEAT = (
    "The well at Mercy is full again, and sweeter than ever. The town paints the church, and puts "
    "up a sign on the trail: GOOD WATER. STRANGERS WELCOME."
)

_DROWNED = Villain("the Drowned", 8, 2, {"clubs": 1, "pistols": 0, "spades": -1})
_DEACON = Villain("Deacon Sallow", 5, 2, {"pistols": 1, "hearts": 1, "masks": 2})

ACTS = (
    Act(
        "The road to Mercy",
        "Two days out of water, you top a rise and see it: one green town in a hundred miles of "
        "dust. Then a wagon comes tearing up the road with nobody at the reins, and a small girl "
        "clinging to the seat.",
        (
            Beat(
                "Catch the runaway wagon",
                "The wagon goes over, and the girl is thrown into the thorns",
                ("horns",),
                -1,
                "The team’s flanks run with water, not sweat, and it is as cold as a cellar.",
                ("Born in the saddle",),
            ),
            Beat(
                "Get the girl to say what she is running from",
                "She only stares at your canteen, and will not be touched",
                ("hearts",),
                0,
                "When she opens her mouth you hear a bucket drop, a long way down.",
                ("Voice of command",),
            ),
            Beat(
                "Read the tracks that followed her out of town",
                "You are still casting about when the light goes",
                ("horns", "pistols"),
                0,
                "The prints are bare, and wet, and one more appears while you watch.",
                ("Reads the ground",),
            ),
        ),
    ),
    Act(
        "Supper with the Deacon",
        "The girl’s name is Wren, and she will not pass the town sign. Inside it, Mercy is all "
        "roses and wet paint. Deacon Sallow insists that you dine. The well ran dry on Sunday, he "
        "says, as it does once a year. It always comes back. He is so glad that you have come.",
        (
            Beat(
                "Keep the Deacon talking, and only pretend to drink",
                "You swallow a mouthful, and it moves on the way down",
                ("masks", "diamonds"),
                0,
                "In every glass on the table, the water leans toward you.",
                ("Knows when to stop",),
            ),
            Beat(
                "Slip away and search the parish register",
                "A floorboard speaks, and the talk downstairs stops",
                ("tomes", "masks"),
                1,
                "The ink on the last page is still wet. It is spelling your name.",
                ("Steady hands",),
            ),
            Beat(
                "You wake at midnight with the room full of black water, and someone that you "
                "failed to save floats by the bed, holding out a hand",
                "You take the hand, and part of you does not come up again",
                ("hearts",),
                0,
                "In the morning the ceiling is dripping.",
                encounter=True,
            ),
        ),
    ),
    Act(
        "Down the well",
        "The register told it plainly: eleven years of water, and eleven strangers buried with no "
        "graves. This year no stranger came, so they drew lots, and Wren’s name came up. While the "
        "town is at prayer you stand at the well with a lantern. The rope is already swinging.",
        (
            Beat(
                "Rig the rotten windlass to bear your weight",
                "It lets go ten feet from the bottom",
                ("spades",),
                -1,
                "Something below takes up the slack, gently, like an angler.",
                ("Steady hands",),
            ),
            Beat(
                "Read what is carved inside the well",
                "The words read you back",
                ("tomes",),
                1,
                "The letters were cut from the inside of the stone.",
                horror=True,
            ),
            Beat(
                "Break through the bricked-up arch at the bottom",
                "It comes down all at once, and the noise goes on for miles",
                ("spades", "clubs"),
                0,
                "Each time that you strike, something on the far side knocks back, helping.",
                ("Short fuse",),
            ),
        ),
    ),
    Act(
        "The eleven",
        "The carving is a bargain: water for the town, a guest for the well, until a guest refuses "
        "it to its face. Past the arch lies a dry lake under the earth. Eleven people stand on its "
        "bed in their travelling clothes, streaming wet. They turn round together.",
        (
            Beat(
                "Hold them off at the arch",
                "Cold hands drag you over the stones",
                ("pistols", "clubs"),
                violence="free-for-all",
                foe=_DROWNED,
            ),
            Beat(
                "Cut a way through to the far shore",
                "One of them holds you close, and your lungs begin to fill",
                ("clubs", "spades"),
                violence="free-for-all",
                foe=_DROWNED,
            ),
            Beat(
                "Call the last of them by the name in the register",
                "She almost remembers, and screams until the lantern cracks",
                ("hearts", "tomes"),
                0,
                "All eleven mouths answer, in the Deacon’s voice.",
                ("Voice of command",),
            ),
        ),
    ),
    Act(
        "What the water wants",
        "On the far shore is a pool no wider than a hat, and Deacon Sallow is there before you, "
        "with Wren by the wrist and a pistol in his other hand. “Three hundred souls,” he says, "
        "“for one a year. Show me a town that pays less.” Behind him the pool stands up.",
        (
            Beat(
                "Draw before the Deacon does",
                "He is quicker than a man of God should be, but the girl tears loose",
                ("pistols",),
                violence="shootout",
                foe=_DEACON,
            ),
            Beat(
                "The water takes the shape of all that you ever thirsted for, and asks only that "
                "you name somebody else",
                "A name is on your lips before you can bite it back",
                ("hearts", "diamonds"),
                0,
                "You have never been so thirsty. Your tongue clicks like a stone.",
                encounter=True,
            ),
            Beat(
                "Look it in the face, and refuse the bargain",
                "Your voice drowns in your throat, and the water rises. Somebody must try again",
                ("hearts", "tomes"),
                1,
                "It has your face now, and it says “yes” for you.",
                horror=True,
            ),
        ),
    ),
)
