"""The part of `train` that compiles the whole sense inventory."""

from collections import defaultdict
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from disambig.concepts.tagger import Concepts
from disambig.model import Model, ModelWriter
from disambig.senses.answers import answer
from disambig.senses.index.catalog import Spellings, TrainedCatalog, frequencies_of, runs_of
from disambig.senses.index.compiler import Compiler, Field
from disambig.senses.index.frequencies import Frequencies
from disambig.senses.index.senses import SenseIndex
from disambig.senses.index.topics import SHARES, Topics, to_bytes, unit
from disambig.senses.inventory import Entry, Inventory
from disambig.senses.methods.params import Params
from disambig.senses.resolver import Resolver
from disambig.text.arrays import flatten
from disambig.text.ragged import Array
from disambig.text.tokens import Analyzer, Tokens
from extract.database import connect
from extract.progress import progress_bar
from extract.workers import ordered_map, process_pool

# The senses' articles are gigabytes on a full dump. DuckDB sorts what does not fit on disk.
_QUERY_LIMITS = "SET memory_limit = '1GB'; SET threads = 2"
_MOST_TEXTS = 16_000  # that search expansion looks through
_TOKENS_AT_ONCE = 50_000
_LEAST_SURE, _SURENESS = 0.5, 5  # a use counts by this power of its probability
_MOST_PULL = 1.2  # of all uses together, where the sense's own texts count 1

_compilers: dict[Path, Compiler] = {}  # each worker's, for the model that it is working on


def write_index(
    db: Path, writer: ModelWriter, corpus: Tokens, *, topical: bool, workers: int, progress: bool
) -> None:
    """Add every entry of the database to a model that already holds its vectors and concepts.

    Unless the vectors are `topical`, that is good enough to tell topics, senses do without them.
    """
    with process_pool(workers) as pool, connect(db) as connection:
        connection.execute(_QUERY_LIMITS)
        inventory = Inventory(connection)
        spellings, headwords = Spellings.of(inventory.spellings())
        frequencies = frequencies_of(inventory, Analyzer())
        model = writer.model()
        concepts = model.array("centroids")
        topics = Topics.of(model.vectors, concepts) if topical else Topics.none(len(concepts))
        writer.store("spellings", spellings)
        writer.store("frequencies", frequencies)
        writer.store("topics", topics)
        writer.save("text_topics", _text_topics(corpus, frequencies, topics))
        runs = chain([[]], runs_of(inventory.entries(headwords, related=True)))
        with progress_bar("Indexing", len(headwords), show=progress, unit="words") as advance:
            for index in ordered_map(pool, partial(_compile, writer.model()), runs, 2 * workers):
                for name, array in flatten(index, "senses"):
                    writer.append(name, array)
                advance(len(index.sizes))
    _compilers.clear()
    if topical:
        _add_uses(writer, _uses(Resolver(TrainedCatalog(writer.model())), corpus, progress))


def _add_uses(writer: ModelWriter, pulls: dict[int, Array]) -> None:
    vectors, scales = writer.reopen("senses.topics"), writer.reopen("senses.topic_scales")
    for sense, pull in pulls.items():
        pull /= max(np.linalg.norm(pull) / _MOST_PULL, 1)
        vectors[sense], scales[sense] = to_bytes(unit(vectors[sense]) + pull)


def compiler_of(model: Model) -> Compiler:
    frequencies, topics = model.load("frequencies", Frequencies), model.load("topics", Topics)
    return Compiler(Analyzer(), frequencies, topics, model.array("text_topics"), Concepts(model))


def _compile(model: Model, entries: list[Entry]) -> SenseIndex:
    if model.file not in _compilers:
        _compilers[model.file] = compiler_of(model)
    return _compilers[model.file].compile(entries)


def _text_topics(corpus: Tokens, frequencies: Frequencies, topics: Topics) -> Array:
    """The topics of a sample of the corpus's texts, shuffled."""
    chosen = np.random.default_rng(0).permutation(len(corpus.texts))[:_MOST_TEXTS]
    found = np.zeros((len(chosen), topics.matrix.shape[1]), np.float32)
    for first in range(0, len(chosen), 100):
        texts = corpus.take(chosen[first : first + 100])
        found[first : first + 100] = Field(texts, frequencies).topic(topics)
    return found


def _uses(resolver: Resolver, corpus: Tokens, progress: bool) -> dict[int, Array]:
    """Tag the corpus, and add up for each sense the topics of the contexts that it surely won."""
    method, topics = Params.load().combined, resolver.catalog.topics
    pulls: dict[int, Array] = defaultdict(lambda: np.zeros(topics.matrix.shape[1], np.float32))
    cuts = np.flatnonzero(np.diff(corpus.offsets[:-1] // _TOKENS_AT_ONCE)) + 1
    with progress_bar("Reading uses", len(corpus.texts), show=progress, unit="texts") as advance:
        for texts in np.split(np.arange(len(corpus.texts)), cuts):
            questions = resolver.running_text(method, corpus.take(texts)).questions
            answers = answer(method, questions)
            sure = (answers.senses >= 0) & (answers.confidence >= _LEAST_SURE)
            won = questions.keep(sure)
            contexts = topics.centroids(won.context, won.topic_rows, won.weights)
            shares = SHARES["uses"] * answers.confidence[sure, None] ** _SURENESS
            for sense, pull in zip(answers.senses[sure].tolist(), shares * contexts, strict=True):
                pulls[sense] += pull
            advance(len(texts))
    return pulls
