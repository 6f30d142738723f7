"""The JSON API."""

from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from disambig.api import Disambiguator
from disambig.queries import named_queries
from disambig.results import Resolution, ResolveMethod, Sense, Tagged, TagMethod
from extract.database import read_metadata
from extract.spelling import normalize

MAX_TEXT_CHARACTERS = 100_000
MAX_WORD_CHARACTERS = 255  # as for a page title
MAX_ROWS = 10_000

_EXAMPLE = "サトウキビから作るラムでカクテルを作った。"
Word = Annotated[str, Field(min_length=1, max_length=MAX_WORD_CHARACTERS, examples=["ラム"])]
Text = Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS, examples=[_EXAMPLE])]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Question(_Request):
    word: Word
    text: Text
    start: int | None = Field(None, ge=0, le=MAX_TEXT_CHARACTERS)


class _ResolveOptions(_Request):
    method: ResolveMethod = "combined"
    explain: bool = False


class ResolveRequest(_ResolveOptions, Question):
    pass


class ResolveManyRequest(_ResolveOptions):
    rows: list[Question] = Field(
        max_length=MAX_ROWS, examples=[[{"word": "ラム", "text": _EXAMPLE}]]
    )


class _TagOptions(_Request):
    method: TagMethod = "combined"
    explain: bool = False
    mentions_only: bool = False
    min_confidence: float = Field(0.0, ge=0, le=1)
    words: list[Word] | None = None


class TagRequest(_TagOptions):
    text: Text


class TagManyRequest(_TagOptions):
    texts: list[Text] = Field(max_length=MAX_ROWS, examples=[[_EXAMPLE]])


class Bullet(TypedDict):
    page: str
    line: int
    parent_line: int | None
    depth: int
    tag: str
    role: str
    text: str


class Inventory(TypedDict):
    word: str
    senses: list[Sense]
    bullets: list[Bullet]
    near_matches: list[str]


class Status(TypedDict):
    database: str
    wiki: str
    trained: bool
    max_text_characters: int


def router(wsd: Disambiguator) -> APIRouter:
    api = APIRouter(prefix="/api")
    about = Status(
        database=wsd.path.name,
        wiki=read_metadata(wsd.connection).get("wiki", ""),
        trained=wsd.trained,
        max_text_characters=MAX_TEXT_CHARACTERS,
    )

    @api.get("/senses")
    def senses(
        word: Annotated[
            str, Query(min_length=1, max_length=MAX_WORD_CHARACTERS, examples=["ラム"])
        ],
    ) -> Inventory:
        """The senses of a word and its page's bullet tree; for an unknown word, near matches."""
        found = wsd.senses(word)
        with wsd.connection.cursor() as cursor:
            cursor.execute(named_queries()["bullet-tree"].sql, {"word": normalize(word)})
            names = [column[0] for column in cursor.description]
            bullets: list[Any] = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
        near = [] if found else wsd.near_matches(word)
        return Inventory(word=word, senses=found, bullets=bullets, near_matches=near)

    @api.post("/resolve", response_model=Resolution)
    def resolve(request: ResolveRequest) -> Response:
        """The sense of a word in a text. An unknown word gets a result with an error."""
        return _json(wsd.resolve(**request.model_dump()))

    @api.post("/resolve-many", response_model=list[Resolution])
    def resolve_many(request: ResolveManyRequest) -> Response:
        """The same for many rows, in order, and far sooner than one by one."""
        return _json(list(wsd.resolve_many(**request.model_dump())))

    @api.post("/tag", response_model=Tagged)
    def tag(request: TagRequest) -> Response:
        """The concepts and senses in a text. Offsets count Unicode code points."""
        return _json(wsd.tag(**request.model_dump()))

    @api.post("/tag-many", response_model=list[Tagged])
    def tag_many(request: TagManyRequest) -> Response:
        """The same for many texts, in order."""
        return _json(list(wsd.tag_many(**request.model_dump())))

    @api.get("/status")
    def status() -> Status:
        """The database that is being served."""
        return about

    return api


def _json(result: object) -> Response:
    """The same bytes as the commands write, with no second pass over every token."""
    return Response(orjson.dumps(result), media_type="application/json")
