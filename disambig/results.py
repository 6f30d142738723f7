"""What the API returns: plain dictionaries in the shape of the commands' JSON Lines."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

ResolveMethod = Literal["combined", "staged"]
TagMethod = Literal["combined", "synonym-knn"]


class Sense(TypedDict):
    """One entry of a word's inventory."""

    sense_id: str
    sense_key: str
    headword: str
    source: str
    section: str
    gloss: str
    article: str | None
    link_section: str | None
    link_kind: str | None


class Candidate(TypedDict):
    """How one sense fared in a decision."""

    sense: str
    article: str | None
    gloss: str
    scores: list[float]  # one for each stage that ran
    words: list[str]  # the context's words that spoke for it, strongest first
    evidence: dict[str, float]  # what the last score is made of


class Explanation(TypedDict):
    candidates: list[Candidate]  # best first
    reason: str  # why the decision fell at this stage


class Resolution(TypedDict):
    """The sense of one word in one text. `sense` is None when no listed sense fits."""

    id: NotRequired[Any]
    word: str
    start: int | None  # None when the text does not hold the word
    end: int | None
    sense: str | None
    sense_key: str | None
    article: str | None
    link_section: str | None
    link_kind: str | None
    gloss: str | None
    stage: int | None  # None when nothing was decided: see `error`
    confidence: float | None
    error: NotRequired[str]  # an unknown word, or a `start` where the word is not
    explanation: NotRequired[Explanation]


class ConceptCandidate(TypedDict):
    concept: str
    concept_label: str
    score: float


class Token(TypedDict):
    start: int
    end: int
    surface: str
    lemma: str
    pos: str
    concept: str | None
    concept_label: str | None
    confidence: float | None
    candidates: NotRequired[list[ConceptCandidate]]  # with `explain`, best first


class Tagged(TypedDict):
    id: NotRequired[Any]
    text: str
    tokens: NotRequired[list[Token]]  # left out by `mentions_only`
    mentions: list[Resolution]
