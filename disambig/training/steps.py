"""The steps of training, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from time import monotonic

import numpy as np

from disambig.concepts.indexing import index
from disambig.concepts.knn import KnnSettings, SynonymKnn
from disambig.concepts.sources import WHERE_TO_GET, read_bunruidb, sudachi_groups
from disambig.concepts.thesaurus import Family, families
from disambig.concepts.windows import Text
from disambig.model import last_settings, model_folder, write_model
from disambig.senses.build import write_index
from disambig.text.strings import find
from disambig.training.corpus import sample_articles, sample_lines, tokenize
from disambig.training.vector_files import read_vectors
from disambig.training.word_vectors import counted, learn_vectors
from extract.workers import available_cores

File = str | PathLike[str]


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
    corpus: Sequence[File] = (),
    again: bool = False,
    workers: int | None = None,
    progress: bool = False,
) -> Summary:
    """Build the model of a database. With `again`, files not given are those of the last time."""
    began, db, workers = monotonic(), Path(db), workers or available_cores()
    last = (last_settings(db) or {}) if again else {}
    thesaurus, vectors = thesaurus or last.get("thesaurus"), vectors or last.get("vectors")
    files = [Path(path).absolute() for path in corpus or last.get("corpus", ())]
    with write_model(db) as writer:
        writer.settings.update(
            thesaurus=thesaurus and str(Path(thesaurus).absolute()),
            vectors=vectors and str(Path(vectors).absolute()),
            corpus=list(map(str, files)),
        )
        book = index(read_bunruidb(Path(thesaurus)) if thesaurus else sudachi_groups())
        texts = sample_lines(files, 300_000, 0) + sample_articles(
            db, 300_000 if vectors else 15_000_000, 0
        )
        tokens = tokenize(texts, workers, progress)
        space = read_vectors(Path(vectors)) if vectors else learn_vectors(tokens, 0)
        text = Text.of(tokens, book, space)
        places = find(space.keys, book.word_terms)
        own = space.matrix[np.append(space.rows, -1)[places]]
        shape = len(book.names), len(own)
        centroids = counted(book.sense_concepts, book.sense_words, shape) @ own
        centroids /= np.maximum(np.linalg.norm(centroids, axis=1, keepdims=True), 1e-9)
        priors = 10 * np.einsum("ij,ij->i", own[book.sense_words], centroids[book.sense_concepts])
        writer.store("thesaurus", book)
        writer.store("vectors", space)
        writer.save("centroids", centroids)
        writer.save("priors", priors)
        examples = Text(*(column[:400_000] for column in vars(text).values()))
        writer.store("corpus", examples)
        for number, each in enumerate(SynonymKnn.fit(examples, book, space, KnnSettings()).passes):
            writer.store(f"knn.{number}", each)
        write_index(db, writer, tokens, workers=workers, progress=progress)
    content = np.isin(tokens.column(families), (Family.VERB, Family.OTHER))
    coverage = float((text.words[content] >= 0).sum() / max(content.sum(), 1))
    source = Path(thesaurus) if thesaurus else None
    sizes = len(space.keys), len(tokens), monotonic() - began
    return Summary(model_folder(db), source, len(book.names), coverage, *sizes)
