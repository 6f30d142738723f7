"""The steps of training, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from time import monotonic

import numpy as np

from disambig.concepts.indexing import index
from disambig.concepts.knn import KnnSettings, SynonymKnn
from disambig.concepts.sources import WHERE_TO_GET, read_bunruidb, sudachi_groups
from disambig.concepts.thesaurus import Family, Thesaurus, families
from disambig.concepts.windows import Text
from disambig.model import last_settings, model_folder, write_model
from disambig.senses.build import write_index
from disambig.text.tokens import Tokens
from disambig.training.concept_evidence import concept_centroids, learn_evidence
from disambig.training.corpus import excerpt, sample_articles, sample_lines, tokenize
from disambig.training.vector_files import read_vectors
from disambig.training.word_vectors import learn_vectors
from extract.errors import UserError
from extract.progress import progress_bar
from extract.workers import default_workers

File = str | PathLike[str]

# These samples bound the time and the memory of all steps but the sense index.
ARTICLE_CHARACTERS = 25_000_000
CORPUS_CHARACTERS = 5_000_000
KNN_TOKENS = 500_000  # its time grows with the square of this; the paper had 347,094
TOPICAL_TOKENS = 500_000  # vectors learnt from fewer know too few words to tell topics


@dataclass(frozen=True)
class Summary:
    """What training built. `str` of it is a report for the user."""

    model: Path
    thesaurus: Path | None  # None: Sudachi's synonym groups
    concepts: int
    coverage: float  # the share of the corpus's content words that have a concept
    vectors: int
    tokens: int
    seconds: float

    def __str__(self) -> str:
        name = self.thesaurus.name if self.thesaurus else "Sudachi's synonym groups"
        lines = [
            f"Trained {self.model} in {self.seconds:.0f} s, "
            f"on {self.tokens:,} tokens, with vectors for {self.vectors:,} words.",
            f"Thesaurus: {name}. Its {self.concepts:,} concepts cover "
            f"{self.coverage:.0%} of the content words.",
        ]
        if not self.thesaurus:
            lines.append(
                "分類語彙表 covers far more, and is free for non-commercial use. "
                f"Get bunruidb.txt at {WHERE_TO_GET}, and pass it as --thesaurus."
            )
        return "\n".join(lines)


def train(
    db: File = "jawiki.duckdb",
    *,
    thesaurus: File | None = None,
    vectors: File | None = None,
    corpus: File | Sequence[File] = (),
    again: bool = False,
    workers: int | None = None,
    progress: bool = False,
    seed: int = 0,
) -> Summary:
    """Build the model of a database. With `again`, files not given are those of the last time."""
    began, db = monotonic(), Path(db)
    workers = default_workers() if workers is None else workers
    step = partial(progress_bar, show=progress)
    with write_model(db) as writer:
        files = _files(db, again, thesaurus=thesaurus, vectors=vectors, corpus=corpus)
        writer.settings.update({name: list(map(str, paths)) for name, paths in files.items()})
        source = next(iter(files["thesaurus"]), None)
        with step("Reading the thesaurus and the texts"):
            records = read_bunruidb(source) if source else sudachi_groups()
            book = index(records)
            given = [read_vectors(path) for path in files["vectors"]]
            lines = sample_lines(files["corpus"], CORPUS_CHARACTERS, seed)
            texts = lines + sample_articles(db, ARTICLE_CHARACTERS, seed)
        tokens = tokenize(texts, workers, progress)
        with step("Learning words and concepts"):
            writer.store("thesaurus", book)
            writer.store("vectors", given.pop() if given else learn_vectors(tokens, seed))
            space = writer.model().vectors
            writer.save("centroids", concept_centroids(book, space))
            writer.store("evidence", learn_evidence(book, records, space, tokens))
        with step("Gathering examples for synonym-knn"):
            examples = Text.of(excerpt(tokens, len(lines), KNN_TOKENS, seed), book, space)
            writer.store("corpus", examples)
            passes = SynonymKnn.fit(examples, book, space, KnnSettings(seed=seed)).passes
            for number, each in enumerate(passes):
                writer.store(f"knn.{number}", each)
        topical = bool(files["vectors"]) or len(tokens) >= TOPICAL_TOKENS
        write_index(db, writer, tokens, topical=topical, workers=workers, progress=progress)
    counts = len(book.names), _coverage(book, tokens), len(space.keys), len(tokens)
    return Summary(model_folder(db), source, *counts, monotonic() - began)


def _files(db: Path, again: bool, **given: File | Sequence[File] | None) -> dict[str, list[Path]]:
    """The files of each option, as absolute paths."""
    last = last_settings(db) if again else {}
    if last is None:
        raise UserError(f"{db} has not been trained before. Leave out --again.")
    files = {}
    for option, named in given.items():
        paths = [named] if isinstance(named, str | PathLike) else named or last.get(option, [])
        files[option] = [Path(path).absolute() for path in paths]
        for path in files[option]:
            if not path.is_file():
                advice = "" if named else f" The last training read it: give --{option} anew."
                raise UserError(f"There is no {option} file {path}.{advice}")
    return files


def _coverage(thesaurus: Thesaurus, tokens: Tokens) -> float:
    lexicon = tokens.lexicon
    uses = np.bincount(tokens.numbers, minlength=len(lexicon.lexemes))
    uses *= np.isin(lexicon.column(families), (Family.VERB, Family.OTHER))
    return float(uses[lexicon.column(thesaurus.words_of) >= 0].sum() / max(uses.sum(), 1))
